"""What lists of words, names and games have in common."""

import re
from collections.abc import Callable, Iterator, Sequence

from wordle_cli.domain.lists import ListFile
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.archives import opened_zip
from wordle_cli.readers.source import Limit, Line, Source
from wordle_cli.readers.tables.headers import COLUMN_NUMBER, LONGEST_HEADING, FoundTable, HeaderRule
from wordle_cli.readers.tables.json_arrays import JsonArray
from wordle_cli.readers.tables.sheet_choice import FileSheets, SheetChoice
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.unclear import Advice, OptionAdvice, UnclearFile

_SIGNS_OF_A_TITLE = (re.compile(r"\d").search, lambda line: line != line.lower())


def list_sheets(source: Source, limit: Limit, choice: SheetChoice, rule: HeaderRule) -> FileSheets:
    """Return the sheets of a workbook, or any other file as one sheet."""
    if not source.is_zip():
        sheet = Sheet(source.name, source.text(limit))
        return FileSheets([JsonArray.found_in(sheet) or sheet])
    with opened_zip(source) as archive:
        if sheets := choice.sheets_in(source.name, archive, rule):
            return sheets
    raise BadInput(f"{source.name} is a ZIP or a document. Save its list as .xlsx, CSV or text.")


def tables_of(
    sheets: Sequence[Sheet], rule: HeaderRule, with_header: Callable[[Sheet], FoundTable | None]
) -> tuple[list[FoundTable], list[str]]:
    """Return the tables, and the names of the sheets that are taken for notes.

    If any sheet has a header, those that have none are notes, unless the user chose them.
    """
    headed = {sheet: table for sheet in sheets if (table := with_header(sheet))}
    used = [sheet for sheet in sheets if sheet in headed or sheet.was_chosen or not headed]
    tables = [headed.get(sheet) or rule.without_header(sheet) for sheet in used]
    return tables, [sheet.name for sheet in sheets if sheet not in used]


def note_header(file: ListFile, table: FoundTable) -> None:
    if table.header and not table.sheet.header:
        file.header = file.header or table.header.text.strip()
        file.title += [row.text.strip() for row in table.title]


def skip_or_refuse(
    file: ListFile, sheet: Sheet, line: int, cause: str, *, keep_going: bool
) -> None:
    """Deal with a bad line."""
    if not keep_going:
        raise BadInput(
            f"{sheet.place(line)}: {cause} Nothing was taken from the file; --keep-going skips "
            "what is bad and takes the rest."
        )
    file.skipped.append(f"{f'Line {line}' if sheet.is_text else sheet.place(line)}: {cause}")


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
    """Offer both readings. To name a heading says that its row is not an entry."""

    def option(column: str) -> OptionAdvice:
        return OptionAdvice("--column", "columns", [(role, column)])

    name = " ".join(heading.split())
    is_clear = name.isprintable() and len(name) < LONGEST_HEADING
    as_title: list[Advice] = ["Add", option(name)]
    if not is_clear or COLUMN_NUMBER.fullmatch(name):
        as_title = ["Delete it"]
    return UnclearFile.of(
        f"{sheet.place(row.line)}, {quoted(row.text.strip())}, may be a title or a heading.",
        *(*as_title, "if the list starts below it, or add"),
        *(option(str(row.cells.index(row.filled[0]) + 1)), "if it belongs in the list."),
    )
