"""Finds the table in a file of a tally, and reads one that has a message in each row."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property

from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, Doubt, FoundShare
from wordle_cli.readers.chats.shares import has_share, outcome_of
from wordle_cli.readers.chats.stamps import STAMP, pattern
from wordle_cli.readers.tables.headers import FoundTable, NoTable
from wordle_cli.readers.tables.questions import ask_about_columns, column_advice
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import Advice, UnclearFile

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
_LAYOUTS = {
    "each row is one game": ("name", "attempts"),
    "each player has a column": ("player",),
    "each row is a message": ("name", "text"),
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
            if rule.chosen_headings or self.sheet.header or _has_headings(table)
            if not any(_is_message(row) for row in table.top if row.line <= table.line)
        ]
        if rule.choices and not (tables or rule.chosen_headings) and self.looks_like_table:
            return [rule.without_header(self.sheet)]
        return tables

    def name_in(self, row: TableRow) -> str:
        name = self.table.cell(row, "name").replace("\n", " ").replace("\t", " ")
        return _FORMULA_GUARD.sub(r"\1", name) if "'" in name else name

    def question(self, kind: type[UnclearFile] = NoTable) -> UnclearFile:
        """Ask for the roles that each layout still needs."""
        table = max(self.tables, key=lambda it: len(it.usual), default=None)
        table = table or self.export.rule.without_header(self.sheet)
        known = table.positions.keys()
        day: list[Advice] = []
        if known.isdisjoint(("date", "puzzle")):
            day = ["Scores also need", column_advice("date"), "or", column_advice("puzzle"), "."]
        advice: list[Advice] = []
        for layout, roles in _LAYOUTS.items():
            if lacking := [role for role in roles if role not in known]:
                each = "for each player." if "player" in roles else "."
                advice += [f"If {layout}, add", column_advice(*lacking), each]
        unnamed = [role for role in ("name", "attempts") if role not in known]
        unnamed += ["date", "puzzle"] if day else []
        problem = f"No column is named {' or '.join(unnamed or ['text'])}."
        return ask_about_columns(table, problem, *advice, *day, kind=kind)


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
            sent = f"{table.cell(row, 'date')} {table.cell(row, 'time')}".strip()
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
            raise ask_about_columns(
                table,
                "It has both messages and scores.",
                *("Add", column_advice("attempts"), "to count the scores, or"),
                *(column_advice("text"), "to count the shares in the messages."),
                kind=UnclearFile,
            )
