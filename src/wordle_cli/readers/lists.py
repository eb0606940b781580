"""What lists of words and lists of names have in common."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordle_cli.domain.lists import ListFile
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import FoundTable, NoTable, shown
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.unclear import UnclearFile

_DIGIT = re.compile(r"\d")
_LONGEST_HEADING = 30


def list_sheets(source: Source, limit: Limit) -> list[Sheet]:
    """Return the sheets of a workbook, or the text of any other file as one sheet."""
    if not source.is_zip():
        return [Sheet(source.name, source.text(limit))]
    from wordle_cli.readers.archives import opened_zip  # Most commands never need zipfile.
    from wordle_cli.readers.tables.workbooks import worksheets

    with opened_zip(source) as archive:
        if sheets := worksheets(source.name, archive):
            return sheets
    raise BadInput(f"{source.name} is a ZIP or a document. Save its list as .xlsx, CSV or text.")


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//"))


def title_of(table: FoundTable) -> list[TableRow]:
    return [row for row in table.top if row.line < table.line and not is_comment(row.text)]


def note_header(file: ListFile, table: FoundTable) -> None:
    if table.header:
        file.header = file.header or table.header.text.strip()
        file.title += [row.text.strip() for row in title_of(table)]


def looks_like_title(lines: Iterable[str]) -> bool:
    """Tell whether the first of several lines is the only one with a number, or with a capital."""
    rest = iter(lines)
    first, others = next(rest, ""), 0
    signs = _signs_of_a_title(first)
    while signs and (line := next(rest, None)) is not None:
        signs, others = signs - _signs_of_a_title(line), others + 1
    return bool(signs) and others > 1


def _signs_of_a_title(line: str) -> set[str]:
    return {
        sign
        for sign, has in (("number", _DIGIT.search(line)), ("capital", line != line.lower()))
        if has
    }


def ask_about_title(sheet: Sheet, line: int, role: str) -> UnclearFile:
    row = next(row for row in sheet.rows(sheet.separator) if row.line >= line)
    table = FoundTable(sheet, sheet.separator, row, [row], ())
    column = [(role, next(at for at, cell in enumerate(row.cells) if cell.strip()))]
    return UnclearFile.of(
        f"{sheet.place(line)}, {quoted(row.text.strip())}, is unlike the other lines, so it may "
        "be a title.",
        *("Add", table.advice(column), "if it is a title, or"),
        *(replace(table, header=None).advice(column), "if it belongs in the list."),
    )


def ask_about_columns(
    table: FoundTable, row: TableRow, columns: Sequence[tuple[str, int]], more: str = ""
) -> NoTable:
    """Ask about a table that has no known header. `columns` is the likeliest answer."""
    role = columns[0][0]
    cause = f"{shown(table.sheet, row)} No column is named {role}.{more}"
    question, by_number = f"Say which column has the {role}s, as in", table.advice(columns)
    if any(len(cell) > _LONGEST_HEADING for cell in row.cells):
        return NoTable.of(cause, question, by_number)
    by_heading = replace(table, header=row).advice(columns)
    return NoTable.of(
        cause, question, by_heading, "if that row is a header, or", by_number, "if it is not."
    )
