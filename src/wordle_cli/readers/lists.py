"""What lists of words and lists of names have in common."""

import re
from collections.abc import Iterator

from wordle_cli.domain.lists import ListFile
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.archives import opened_zip
from wordle_cli.readers.source import Limit, Line, Source
from wordle_cli.readers.tables.headers import FoundTable
from wordle_cli.readers.tables.questions import advice
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.tables.workbooks import worksheets
from wordle_cli.readers.unclear import UnclearFile

_SIGNS_OF_A_TITLE = (re.compile(r"\d").search, lambda line: line != line.lower())


def list_sheets(source: Source, limit: Limit) -> list[Sheet]:
    """Return the sheets of a workbook, or the text of any other file as one sheet."""
    if not source.is_zip():
        return [Sheet(source.name, source.text(limit))]
    with opened_zip(source) as archive:
        if sheets := worksheets(source.name, archive):
            return sheets
    raise BadInput(f"{source.name} is a ZIP or a document. Save its list as .xlsx, CSV or text.")


def note_header(file: ListFile, table: FoundTable) -> None:
    if table.header:
        file.header = file.header or table.header.text.strip()
        file.title += [row.text.strip() for row in table.title]


def has_only_a_title_above(table: FoundTable) -> bool:
    """A heading such as "word" or "Student" may be an entry, and then so are the rows above it."""
    if table.sheet.is_markdown(table.separator):
        return not any("|" in row.text for row in table.title)
    width, has_columns = len(table.first_row.filled), any(it.cells[1:] for it in table.sample[:1])
    return all(has_columns and len(row.filled) < width for row in table.title)


def check_first_line(sheet: Sheet, lines: Iterator[Line], role: str) -> None:
    """Ask if the first of three or more lines is the only one with a number, or with a capital."""
    (number, first), others = next(lines, (0, "")), 0
    signs = [sign for sign in _SIGNS_OF_A_TITLE if sign(first)]
    while signs and (other := next(lines, None)):
        signs, others = [sign for sign in signs if not sign(other[1])], others + 1
    if signs and others > 1:
        row = next(row for row in sheet.rows(sheet.separators[0]) if row.line >= number)
        raise ask_about_title(sheet, row, role, row.filled[0])


def ask_about_title(sheet: Sheet, row: TableRow, role: str, heading: str) -> UnclearFile:
    return UnclearFile.of(
        f"{sheet.place(row.line)}, {quoted(row.text.strip())}, may be a title or a heading.",
        *("Add", advice({role: row.cells.index(heading)}, row), "if the list starts below it, or"),
        *(advice({role: row.cells.index(row.filled[0])}), "if it belongs in the list."),
    )
