"""Asks about a table whose columns are not known, and suggests those whose cells look right."""

from collections import Counter
from collections.abc import Iterator

from wordle_cli.readers.chats.chat_app import FoundShare
from wordle_cli.readers.chats.dates import readings
from wordle_cli.readers.chats.message_sheets import SheetApp
from wordle_cli.readers.chats.shares import has_share, outcome_of, puzzle_number
from wordle_cli.readers.tables.headers import FoundTable, NoTable, shown, without_title
from wordle_cli.readers.unclear import OptionAdvice

_MOST_COLUMNS = 99


class UnknownSheet(SheetApp):
    """A table that no other reader could use."""

    description = ""

    def has_roles(self, table: FoundTable) -> bool:
        return False

    def recognises(self) -> bool:
        return self.looks_like_table

    def read(self) -> Iterator[FoundShare]:
        raise question_about(self)


def question_about(app: SheetApp) -> NoTable:
    sheet = app.export.sheet
    if not (top := sheet.tops[sheet.separator]):
        return NoTable.of(f"{sheet.name} is empty.")
    first = without_title(top)[0]
    is_header = all(_role_of(cell) == "name" for cell in first.filled)
    guess = FoundTable(sheet, sheet.separator, first if is_header else None, top, ())
    if app.rule.chosen_headings and not app.tables:
        app.rule.without_header(sheet, sheet.separator)  # This names the missing heading.
    table = max(app.tables, key=lambda it: len(it.usual), default=guess)
    roles = _likely_roles(table)
    needed = _needed_roles(table, roles)
    lacking = [role for role in needed if role not in table.positions] or needed
    cause = (
        f"{shown(sheet, table.header or first)} It is not clear which of them to use for: "
        f"{', '.join(lacking)}. A table needs a name and the text of a message, or a name, the "
        "attempts and a puzzle or date. Or it needs a date, and a column for each player."
    )
    if absent := [role for role in lacking if role not in roles]:
        advice = OptionAdvice("--column", "columns", [(role, "HEADING") for role in absent])
        return NoTable.of(cause, "Add what is missing. Or, if it has another heading, add", advice)
    advice = table.advice((role, roles[role]) for role in lacking)
    return NoTable.of(cause, "Add", advice, "if those are the right columns.")


def _likely_roles(table: FoundTable) -> dict[str, int]:
    """Give each role that is not known to the first column where most rows have such a cell."""
    roles = {role: at for role, at in table.positions.items() if role != "time"}
    for at in range(min(table.width, _MOST_COLUMNS)):
        for role, rows in Counter(_role_of(row.cell(at)) for row in table.sample).items():
            if role and 2 * rows > len(table.sample) and at not in roles.values():
                roles.setdefault("player" if role == "attempts" and role in roles else role, at)
    return roles


def _needed_roles(table: FoundTable, roles: dict[str, int]) -> list[str]:
    if "text" in roles and "attempts" not in roles:
        return ["name", "text"]
    day = "date" if "date" in roles and "puzzle" not in roles else "puzzle"
    # With several columns of scores and no names, it is probably a row for each day.
    is_wide = "player" in roles and table.positions.keys().isdisjoint(("name", "date", "puzzle"))
    return [day] if is_wide and table.header else ["name", "attempts", day]


def _role_of(cell: str) -> str | None:
    if has_share(cell):
        return "text"
    if outcome_of(cell):
        return "attempts"
    if readings(cell):
        return "date"
    if puzzle_number(cell) is not None:
        return "puzzle"
    return "name" if any(map(str.isalpha, cell)) else None
