"""What all the tables in a tally have in common, and the tables with a message in each row."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, Doubt, FoundShare
from wordle_cli.readers.chats.dates import readings
from wordle_cli.readers.chats.shares import has_share, outcome_of, puzzle_number
from wordle_cli.readers.chats.stamps import STAMP, pattern
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, NoTable, shown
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
# A line with a separator that is not a table's row: `Name: text`, a share, or a short sentence.
_TALK = re.compile(r'[^"\t]*?[:：](\s|(?i:wordle))|[^,;\t|]*?(?i:wordle)\W+\d|[^,;\t|]*, [^,]*$')
# The apostrophes that our own CSV format adds, so that a spreadsheet takes a name as text.
_FORMULA_GUARD = re.compile(r"""(^|;)'(?=['"\s]*[-=+@＝＋－＠])""")


class SheetApp(ChatApp):
    """Reads the first table whose columns have the roles that it needs."""

    def has_roles(self, table: FoundTable) -> bool:
        raise NotImplementedError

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
        if rule.choices and not tables and self.looks_like_table:
            return [rule.without_header(sheet, sheet.separator)]
        return tables

    @cached_property
    def looks_like_table(self) -> bool:
        sheet = self.export.sheet
        rows = sheet.tops[sheet.separator]
        return not sheet.cells_can_spill or 2 * sum(
            bool(it.cells[1:]) and not _TALK.match(it.text) for it in rows
        ) > len(rows)

    def rows(self) -> Iterator[TableRow]:
        for row in self.table.rows():
            if row.has_open_quote:
                raise BadInput(
                    f"{self.export.sheet.place(row.line)} has a double quote that is left open. "
                    "Correct it, or save the file as CSV again."
                )
            yield row

    def name_in(self, row: TableRow) -> str:
        name = self.table.cell(row, "name")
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
            line = (
                row.line + "".join(row.cells[:position]).count("\n") * table.sheet.cells_can_spill
            )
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


class UnknownSheet(SheetApp):
    """A table that no other reader could use. It is never read: the user is asked about it."""

    description = ""

    def recognises(self) -> bool:
        return self.looks_like_table

    def read(self) -> Iterator[FoundShare]:
        raise ask_about_columns(self)


def ask_about_columns(app: SheetApp) -> NoTable:
    """Say what a table lacks, and suggest the columns whose cells look right."""
    sheet = app.export.sheet
    top = sheet.tops[sheet.separator]
    first = max(top, key=lambda row: len(row.filled), default=TableRow(1, "", []))
    is_header = not any(
        map(_likely_role, (it for it in first.filled if not it[0].isalpha()))
    ) and not has_share(first.text)
    bare = FoundTable(sheet, sheet.separator, first if is_header else None, top, ())
    table = max(app.tables, key=lambda it: len(it.usual), default=bare)
    roles = dict(table.positions)
    for at in range(min(table.width, 99)):
        cells = Counter(_likely_role(row.cell(at)) for row in table.sample if row.cell(at))
        if at not in table.positions.values() and cells and (role := cells.most_common(1)[0][0]):
            roles.setdefault(role, at)
    needed = (
        ["name", "text"]
        if "text" in roles and "attempts" not in roles
        else ["name", "attempts", "puzzle" if "puzzle" in roles or "date" not in roles else "date"]
    )
    lacking = [role for role in needed if role not in table.positions]
    cause = (
        f"{shown(sheet, table.header or first)} It has no column for the {' or the '.join(lacking) or 'players'}. "
        "A table needs a name and the text of a message, or a name, the attempts and a puzzle or date."
    )
    if not lacking or any(role not in roles for role in lacking):
        roles = {role: roles.get(role, table.width) for role in needed}
        return NoTable.of(
            cause,
            "Add any column that is missing, and name them as in",
            table.advice((it, roles[it]) for it in lacking or needed),
            "or by their usual headings.",
        )
    chosen = [
        (role, roles[role]) for role in needed if role in lacking or role in dict(table.chosen)
    ]
    return NoTable.of(cause, "Add", table.advice(chosen), "if those are the right columns.")


def _likely_role(cell: str) -> str | None:
    if has_share(cell):
        return "text"
    if outcome_of(cell):
        return "attempts"
    if readings(cell):
        return "date"
    return "puzzle" if puzzle_number(cell) is not None else "name" if cell[:1].isalpha() else None
