"""Reading a list of players' names, as a person types it or a spreadsheet saves it."""

import re
from collections.abc import Iterator, Sequence

from wordle_cli.domain.lists import NameList
from wordle_cli.domain.names import DOUBLE_QUOTES, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers import lists
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import Choices, FoundTable, HeaderRule
from wordle_cli.readers.tables.questions import ask_about_columns, column_advice
from wordle_cli.readers.tables.sheet_choice import SheetChoice
from wordle_cli.readers.tables.sheets import Sheet, TableRow

NAME_LIST_LIMIT = Limit("a list of names", 1)

_HEADINGS = (
    *("name", "names", "full_name", "player_name", "student_name", "first_name"),
    *("player", "players", "student", "students"),
)
_COMMENT = re.compile(r"\s*(#|//)(\s+[^\s|]|\s*$)")  # It needs its space, as "#1 Fan" is a name.
_BULLET = re.compile(r"^\s*(\d{1,3}[.)]|[-*•])\s+")
_TOTAL = re.compile(r"totals?\b[\W\d]*", re.IGNORECASE)
_QUOTED = re.compile(f"[{DOUBLE_QUOTES}]([^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]")
_ONE_CELL = re.compile(r"[^,;\t|]*(, [^,;\t|]*)?")  # People put a space after "Smith," in a name.


def read_names(source: Source, columns: Choices = (), titles: Sequence[str] = ()) -> NameList:
    """Read one name from each row of the sheets with these titles. A bad row refuses the file."""
    rule, choice = HeaderRule({"name": _HEADINGS}, columns, repeatable="name"), SheetChoice(titles)
    sheets, hidden = lists.list_sheets(source, NAME_LIST_LIMIT, choice, rule)
    choice.check_all_found()
    tables, unused = lists.tables_of(sheets, rule, lambda sheet: _with_header(sheet, rule))
    found = NameList(unused_sheets=unused, hidden_sheets=list(hidden))
    for table in tables:
        lists.note_header(found, table)
        found.names += _names_in(table)
    if not found.names:
        raise BadInput(f"{source.name} has no names. Give a list with one on each line.")
    return found


def _with_header(sheet: Sheet, rule: HeaderRule) -> FoundTable | None:
    for table in rule.tables(sheet):
        row, heading = table.first_row, table.cell(table.first_row, "name")
        others = (table.cell(it, "name") for it in table.top if it.cells != row.cells)
        if sheet.header:
            return table
        is_comment = _COMMENT.match(row.text) and not table.may_be_header(row)
        if is_comment or heading in others:  # As in a column that says "student".
            continue
        # Someone may be called Student, or "Player, Gary".
        is_pair = len(row.filled) > 1 and _whole_line(row) is not None
        may_be_name = is_pair or not lists.has_only_a_title_above(table)
        if rule.chosen_headings or "name" in heading.lower() or not may_be_name:
            return table
        if not rule.choices:
            raise lists.ask_about_title(sheet, row, "name", heading)
    return None


def _names_in(table: FoundTable) -> Iterator[str]:
    sheet, position = table.sheet, table.positions.get("name")
    rows = [row for row in table.rows() if not _COMMENT.match(row.text)]
    has_columns = bool(sheet.header) or any(_whole_line(row) is None for row in rows)
    if position is None and has_columns:
        problem = "No column is named name. A list with no header needs one name on each line."
        advice = "Add", column_advice("name"), ", and repeat it if a name is in several columns."
        raise ask_about_columns(table, problem, *advice)
    if position is None:
        lists.check_first_line(sheet, ((it.line, _BULLET.sub("", it.text)) for it in rows), "name")
    parts = [at for _, at in table.chosen] or list(table.positions.values())
    is_typed = not (has_columns or any(parts) or any(table.headings[1:]))
    for row in rows:
        if table.header and not is_typed and table.is_overrun_by(row):
            raise BadInput(
                f"{sheet.place(row.line)}, {quoted(row.text)}, has more cells than the header. "
                "Give each column a heading, and put double quotes around a name that has a comma."
            )
        if table.header and _TOTAL.fullmatch(" ".join(row.filled)):
            raise BadInput(f"{sheet.place(row.line)} is a total, and not a name. Delete it.")
        try:
            if (
                text := _whole_line(row)
                if is_typed
                else " ".join(filter(None, map(row.cell, parts)))
            ):
                yield parse_name(text)
        except InvalidName as refusal:
            raise InvalidName(f"{sheet.place(row.line)}: {refusal.detail}") from None


def _whole_line(row: TableRow) -> str | None:
    """Return the name that fills a row, or None if the row has several columns."""
    text = _BULLET.sub("", row.text).strip().strip(",;\t |")
    if in_quotes := _QUOTED.fullmatch(text):
        return in_quotes[1]
    if len(row.filled) == 1 and (len(row.cells) > 1 or "|" in row.text):
        return row.filled[0]
    return text if _ONE_CELL.fullmatch(text) else None
