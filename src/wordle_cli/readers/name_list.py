"""Reading a list of players' names, as a person types it or a spreadsheet saves it."""

import re
from collections.abc import Iterator

from wordle_cli.domain.lists import NameList
from wordle_cli.domain.names import DOUBLE_QUOTES, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.errors import BadInput
from wordle_cli.readers import lists
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import (
    Choices,
    FoundTable,
    HeaderRule,
    checked_choices,
    shown,
    without_title,
)
from wordle_cli.readers.tables.sheets import Sheet, TableRow

NAME_LIST_LIMIT = Limit("a list of names", 1)

_HEADINGS = (
    *("name", "names", "full_name", "player_name", "student_name", "first_name"),
    *("player", "players", "student", "students"),
)
_COMMENT = re.compile(r"\s*(#|//)(\s+[^\s|]|\s*$)")  # It needs its space, as "#1 Fan" is a name.
_QUOTED = re.compile(f"[{DOUBLE_QUOTES}]([^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]")
_ONE_CELL = re.compile(r"[^,;\t|]*(, [^,;\t|]*)?")  # People put a space after "Smith," in a name.


def read_names(source: Source, columns: Choices = ()) -> NameList:
    """Read one name from each row. The first bad row refuses the whole file."""
    rule = HeaderRule({"name": _HEADINGS}, checked_choices(columns, ["name"]))
    sheets = lists.list_sheets(source, NAME_LIST_LIMIT)
    # Any text is a name, so beside a sheet with a header, one without is taken for notes.
    tables = [table for sheet in sheets if (table := _with_header(sheet, rule))]
    tables = tables or [rule.without_header(sheet, sheet.separator) for sheet in sheets]
    used = [table.sheet for table in tables]
    found = NameList(unused_sheets=[sheet.name for sheet in sheets if sheet not in used])
    for table in tables:
        lists.note_header(found, table)
        found.names += _names_in(table)
    if not found.names:
        raise BadInput(f"{source.name} has no names. Give a list with one on each line.")
    return found


def _with_header(sheet: Sheet, rule: HeaderRule) -> FoundTable | None:
    return next(filter(_is_header, rule.tables(sheet, sheet.tops)), None)


def _is_header(table: FoundTable) -> bool:
    """A cell such as "student" is no heading if other rows have it in the same column."""
    if not (header := table.header) or _COMMENT.match(header.text):
        return False
    heading = table.cell(header, "name")
    return not any(
        table.cell(it, "name") == heading for it in table.top if it.cells != header.cells
    )


def _names_in(table: FoundTable) -> Iterator[str]:
    sheet, position = table.sheet, table.positions.get("name")
    rows = [row for row in table.rows() if not _COMMENT.match(row.text)]
    wide = [row for row in rows if _whole_line(row) is None]
    if position is None and wide:
        # Suggest a column that has text both in the last row and in what may be the header.
        first = without_title(wide)[0]
        both = enumerate(zip(first.cells, wide[-1].cells, strict=False))
        likely = (at for at, cells in both if all(it.strip()[:1].isalpha() for it in cells))
        more = " If these are all names, put one on each line." if len(wide) == 1 else ""
        raise lists.ask_about_columns(table, first, [("name", next(likely, 0))], more)
    if position is None and lists.looks_like_title(row.text for row in rows):
        raise lists.ask_about_title(sheet, rows[0].line, "name")
    is_typed = not (wide or position or (table.header and len(table.header.filled) > 1))
    for row in rows:
        if table.header and not is_typed and table.is_overrun_by(row):
            raise BadInput(
                f"{shown(sheet, row)} The header has fewer. Give each column a heading, and put "
                "double quotes around a name that has a comma."
            )
        try:
            if text := _whole_line(row) if is_typed else row.cell(position):
                yield parse_name(text)
        except InvalidName as refusal:
            raise InvalidName(f"{sheet.place(row.line)}: {refusal.detail}") from None


def _whole_line(row: TableRow) -> str | None:
    """Return the name that fills a row, or None if the row has several columns."""
    text = row.text.strip().strip(",;\t |")
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    if len(row.filled) == 1 and (len(row.cells) > 1 or "|" in row.text):
        return row.filled[0]
    return text if _ONE_CELL.fullmatch(text) else None
