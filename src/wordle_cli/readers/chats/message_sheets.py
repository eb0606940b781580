"""Finds the table in a file of a tally, and reads one that has a message in each row."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, Doubt, FoundShare
from wordle_cli.readers.chats.shares import has_share, outcome_of, puzzle_number
from wordle_cli.readers.chats.stamps import STAMP, pattern
from wordle_cli.readers.dates import readings
from wordle_cli.readers.tables.headers import FoundTable, NoTable
from wordle_cli.readers.tables.questions import advice, ask_about_columns, likely_columns
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

HEADINGS = {
    "name": ("name", "player", "user", "author", "sender"),
    "text": ("text", "message", "content"),
    "attempts": ("attempts_used", "guesses", "attempts", "score"),
    "puzzle": ("puzzle", "puzzle_number", "wordle"),
    "date": ("date",),
    "game": ("game",),
    "time": ("timestamp", "datetime", "time"),
    "status": ("status",),
    "won": ("won", "solved"),
    "account": ("authorid",),
}
ROLES = ("name", "text", "attempts", "puzzle", "date", "game", "player")  # Those that users choose.
_LIKELY_CELLS: dict[str, Callable[[str], int]] = {
    "text": has_share,
    "attempts": lambda cell: bool(outcome_of(cell)),
    "player": lambda cell: bool(outcome_of(cell)),  # A second column of scores.
    "date": lambda cell: bool(readings(cell)),
    "puzzle": lambda cell: puzzle_number(cell) is not None,
    "name": lambda cell: any(map(str.isalpha, cell)),
}

_STAMPED = pattern(rf"\W{{0,2}} {STAMP}")
_TALK = re.compile(  # A line that may have a comma, but is not the row of a table.
    r"""[^"\t]*? [:：] (\s | (?i:wordle))   # Name: text
      | [^,;\t|]*? (?i:wordle) \W+ \d      # Wordle 1,234
      | [^,;\t|]* ,[ ] (?! .* (?<=[ ]) \d+ (,|$) )  # A sentence""",
    re.VERBOSE,
)
# The apostrophes that our own CSV format adds, so that a spreadsheet takes a name as text.
_FORMULA_GUARD = re.compile(r"""(^|;)'(?=['"\s]*[-=+@＝＋－＠])""")


class SheetApp(ChatApp):
    """Reads the first table whose columns have the roles that it needs."""

    @abstractmethod
    def has_roles(self, table: FoundTable) -> bool:
        """Tell whether the table is of this kind."""

    def recognises(self) -> bool:
        return any(map(self.has_roles, self.tables))

    @cached_property
    def table(self) -> FoundTable:
        return next(filter(self.has_roles, self.tables))

    @cached_property
    def looks_like_table(self) -> bool:
        rows = self.sheet.top(self.sheet.separators[0])
        split = [row for row in rows if row.cells[1:] and not _TALK.match(row.text)]
        return 2 * len(split) > len(rows) or not self.sheet.is_text

    @cached_property
    def tables(self) -> list[FoundTable]:
        """A table for each row that could be the header. Titles may come first, but no message."""
        rule = self.export.rule
        tables = [
            table
            for table in self.export.tables
            if rule.chosen_headings or _has_headings(table)
            if not any(_is_message(row) for row in table.top if row.line <= table.line)
        ]
        if rule.choices and not (tables or rule.chosen_headings) and self.looks_like_table:
            return [rule.without_header(self.sheet)]
        return tables

    def name_in(self, row: TableRow) -> str:
        name = self.table.cell(row, "name").replace("\n", " ").replace("\t", " ")
        return _FORMULA_GUARD.sub(r"\1", name) if "'" in name else name

    def question(self) -> NoTable:
        """Ask for the columns that are lacking, and suggest those whose cells look right."""
        table = max(self.tables, key=lambda it: len(it.usual), default=None)
        table = table or self.export.rule.without_header(self.sheet)
        # A form's time stamp may serve as its date.
        usual = {role: at for role, at in table.usual.items() if role != "time"}
        likely = likely_columns(replace(table, usual=usual), _LIKELY_CELLS)
        day = "date" if "date" in likely and "puzzle" not in likely else "puzzle"
        if "text" in likely and "attempts" not in likely:
            needed = ["name", "text"]
        elif "player" in likely and table.positions.keys().isdisjoint(("name", "date", "puzzle")):
            needed = [day]
        else:
            needed = ["name", "attempts", day]
        lacking = [role for role in needed if role not in table.positions] or needed
        problem = (
            f"It is not clear which of them to use for: {', '.join(lacking)}. A table needs a name "
            "and the text of a message, or a name, the attempts and a puzzle or date. Or it needs "
            "a date, and a column for each player."
        )
        if absent := [(role, "HEADING") for role in lacking if role not in likely]:
            return NoTable.of(
                f"{self.sheet.shown(table.first_row)} {problem}",
                "Add what is missing. Or, if it has another heading, add",
                OptionAdvice("--column", "columns", absent),
            )
        return ask_about_columns(table, problem, {role: likely[role] for role in lacking})


def _is_message(row: TableRow) -> bool:
    return has_share(row.text) or bool(_STAMPED.match(row.text))


def _has_headings(table: FoundTable) -> bool:
    """A row of data may hold a usual heading, such as Wordle in a column of games."""
    cells = table.first_row.filled
    return len(cells) > 1 and (len(table.usual) > 2 or not any(map(str.isdigit, cells)))


class UnknownSheet(SheetApp):
    """A table that no other reader could use."""

    def has_roles(self, table: FoundTable) -> bool:
        return False

    def recognises(self) -> bool:
        return self.looks_like_table

    def read(self) -> Iterator[FoundShare]:
        raise self.question()


class MessageSheet(SheetApp):
    """A table with a name and a text in each row."""

    def has_roles(self, table: FoundTable) -> bool:
        is_for_scores = any(role in ("attempts", "player") for role, _ in table.chosen)
        return {"name", "text"} <= table.positions.keys() and not is_for_scores

    def read(self) -> Iterator[ChatMessage | FoundShare]:
        return self.messages()

    def messages(self) -> Iterator[ChatMessage]:
        self._check_scores()
        table, position = self.table, self.table.positions["text"]
        for row in table.rows():
            author = self.name_in(row) or None
            if table.is_overrun_by(row) or (len(row.cells) <= position and self.sheet.is_text):
                # A share may be in the wrong cell, or split over two. It must not go unreported.
                yield ChatMessage(row.line, author, row.text, Doubt.MISPLACED)
                continue
            line = row.line + (
                "".join(row.cells[:position]).count("\n") if self.sheet.is_text else 0
            )
            sent = table.cell(row, "date") or table.cell(row, "time")
            yield ChatMessage(
                line, author, row.cell(position), None, table.cell(row, "account"), sent
            )

    def _check_scores(self) -> None:
        """Ask if the table has scores too, and few of its texts are shares."""
        table, positions = self.table, self.table.positions
        if "attempts" not in positions or "text" in dict(table.chosen):
            return
        scored = [row for row in table.rows() if outcome_of(table.cell(row, "attempts"))]
        if 2 * sum(has_share(table.cell(row, "text")) for row in scored) < len(scored):
            raise UnclearFile.of(
                f"{self.sheet.shown(table.first_row)} It has both messages and scores.",
                "Add",
                advice({"attempts": positions["attempts"]}, table.header),
                "to count the scores, or",
                advice({"text": positions["text"]}, table.header),
                "to count the shares in the messages.",
            )
