"""What all the tables in a tally have in common, and the tables with a message in each row."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, Doubt, FoundShare
from wordle_cli.readers.chats.shares import has_share, outcome_of
from wordle_cli.readers.chats.stamps import STAMP, pattern
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, shown
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import UnclearFile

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
    def rule(self) -> HeaderRule:
        return HeaderRule(HEADINGS, self.export.columns)

    @cached_property
    def tables(self) -> list[FoundTable]:
        """A table for each row that could be the header. Titles may come first, but no message."""
        sheet, rule = self.export.sheet, self.rule
        tops = {it: list(takewhile(_is_no_message, top)) for it, top in sheet.tops.items()}
        tables = [it for it in rule.tables(sheet, tops) if rule.chosen_headings or _is_header(it)]
        if rule.choices and not (tables or rule.chosen_headings) and self.looks_like_table:
            return [rule.without_header(sheet, sheet.separator)]
        return tables

    @cached_property
    def looks_like_table(self) -> bool:
        sheet = self.export.sheet
        rows = sheet.tops[sheet.separator]
        split = [row for row in rows if row.cells[1:] and not _TALK.match(row.text)]
        return 2 * len(split) > len(rows) or not sheet.cells_can_spill

    def rows(self) -> Iterator[TableRow]:
        for row in self.table.rows():
            if row.has_open_quote:
                raise BadInput(
                    f"{self.export.sheet.place(row.line)} has a double quote that is left open. "
                    "Correct it, or save the file as CSV again."
                )
            yield row

    def name_in(self, row: TableRow) -> str:
        name = self.table.cell(row, "name").replace("\n", " ").replace("\t", " ")
        return _FORMULA_GUARD.sub(r"\1", name) if "'" in name else name


def _is_no_message(row: TableRow) -> bool:
    return not has_share(row.text) and not _STAMPED.match(row.text)


def _is_header(table: FoundTable) -> bool:
    """A row of data may hold a usual heading, such as Wordle in a column of games."""
    cells = table.header.filled if table.header else []
    return len(cells) > 1 and (len(table.usual) > 2 or not any(map(str.isdigit, cells)))


class MessageSheet(SheetApp):
    """A table with a name and a text in each row."""

    description = "a table of messages (name and text columns)"

    def has_roles(self, table: FoundTable) -> bool:
        is_for_scores = any(role in ("attempts", "player") for role, _ in table.chosen)
        return {"name", "text"} <= table.positions.keys() and not is_for_scores

    def read(self) -> Iterator[ChatMessage | FoundShare]:
        return self.messages()

    def messages(self) -> Iterator[ChatMessage]:
        self._check_scores()
        table, position = self.table, self.table.positions["text"]
        for row in self.rows():
            author, text = self.name_in(row) or None, "".join(row.cells[position : position + 1])
            is_short = len(row.cells) <= position and table.sheet.cells_can_spill
            if is_short or table.is_overrun_by(row):
                # A share may be in the wrong cell, or split over two. It must not go unreported.
                yield ChatMessage(row.line, author, row.text, Doubt.MISPLACED)
                continue
            line = row.line
            if table.sheet.unit == "line":
                line += "".join(row.cells[:position]).count("\n")
            sent = table.cell(row, "date") or table.cell(row, "time")
            yield ChatMessage(line, author, text, account=table.cell(row, "account"), sent=sent)

    def _check_scores(self) -> None:
        """Ask if the table has scores too, and few of its texts are shares."""
        table, positions = self.table, self.table.positions
        if "attempts" not in positions or "text" in dict(table.chosen) or not table.header:
            return
        scored = [row for row in self.rows() if outcome_of(table.cell(row, "attempts"))]
        if 2 * sum(has_share(table.cell(row, "text")) for row in scored) < len(scored):
            raise UnclearFile.of(
                f"{shown(table.sheet, table.header)} It has both messages and scores.",
                "Add",
                table.advice([("attempts", positions["attempts"])]),
                "to count the scores, or",
                table.advice([("text", positions["text"])]),
                "to count the shares in the messages.",
            )
