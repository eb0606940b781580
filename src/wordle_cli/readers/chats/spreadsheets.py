"""Reads CSV files: a chat with one message in each row, or a sheet with one score in each row."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.chat_league import Series
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import ChatApp, ClaimedResult, Message, Share, iso_day
from wordle_cli.readers.chats.discord import Summary, author_named
from wordle_cli.readers.chats.shares import OUTCOMES, has_share, puzzle_number
from wordle_cli.readers.chats.whatsapp import starts_with_stamp

# The headings that each column may have. If a file has several of them, the first here is used.
_HEADINGS = {
    "name": ("name", "player", "user", "author", "sender"),
    "text": ("text", "message", "content"),
    "attempts": ("attempts_used", "guesses", "attempts", "score"),
    "puzzle": ("puzzle", "puzzle_number", "wordle"),
    "date": ("date",),
    "time": ("timestamp", "datetime", "time"),
    "status": ("status",),
    "won": ("won", "solved"),
    "account": ("authorid",),
}
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_SAMPLE_SIZE = 1 << 14  # The header must be within this many characters of the start.

_LINE = re.compile(r".+|(?<=\n)(?=\n)|\A(?=\n)")
_ATTEMPTS = re.compile(r"0?([1-7X])(?:[.,]0+| ?/ ?6)?\*?", re.IGNORECASE)
_PUZZLE = re.compile(r"(?:wordle)? ?#? ?(.*?)(?:[.,]00?)?", re.IGNORECASE | re.DOTALL)
_LOST = ("lost", "loss", "lose", "fail", "failed")
_NO = ("false", "no", "0")
_NOT_FINISHED = ("playing", "unfinished", "missed", "in progress", "not started")
# The apostrophes that our own CSV format adds, so that a spreadsheet takes a name as text.
_FORMULA_GUARD = re.compile(r"""(^|;)'(?=['"\s]*[-=+@＝＋－＠])""")
_MISPLACED_CELLS = "Its row does not match the header. Put quotes round a cell that has a comma."

csv.field_size_limit(1 << 30)  # The limit on the file's size is the only one.


@dataclass(frozen=True)
class Header:
    """The row that names the columns."""

    delimiter: str
    cells: Sequence[str]
    last_line: int
    columns: Mapping[str, int]  # The position of each column of _HEADINGS that the file has.

    @classmethod
    def find(cls, text: str) -> "Header | None":
        """Find the first row that names enough columns, or else a first row that names a few."""
        candidates = [it for delimiter in _DELIMITERS for it in cls._first_rows(text, delimiter)]
        complete = [it for it in candidates if not it.missing_column()]
        partial = [it for it in candidates if it.last_line == 1 and len(it.columns) > 1]
        return min(complete or partial, key=lambda it: it.last_line, default=None)

    @classmethod
    def _first_rows(cls, text: str, delimiter: str) -> Iterator["Header"]:
        """Yield each row that could be the header. Titles may come before it, but no messages."""
        rows = csv.reader(_lines(text[:_SAMPLE_SIZE]), delimiter=delimiter, skipinitialspace=True)
        for cells in islice(rows, _MOST_TITLE_ROWS):
            line = delimiter.join(cells)
            if has_share(line) or starts_with_stamp(line):
                return
            names = ["_".join(re.findall(r"[^\W_]+", cell.lower())) for cell in cells]
            columns = {
                column: names.index(found[0])
                for column, headings in _HEADINGS.items()
                if (found := [heading for heading in headings if heading in names])
            }
            yield cls(delimiter, cells, rows.line_num, columns)

    def missing_column(self) -> str | None:
        """Describe a column that the file needs and does not have."""
        needed = [("name",), ("text", "attempts"), ("text", "puzzle", "date")]
        for choices in needed:
            if self.columns.keys().isdisjoint(choices):
                *others, last = (heading for column in choices for heading in _HEADINGS[column])
                return f"{', '.join(others)} or {last}"
        return None

    def cell(self, row: Sequence[str], column: str) -> str:
        """Return a row's cell in one column, or an empty string if there is none."""
        position = self.columns.get(column, len(row))
        return row[position].strip() if position < len(row) else ""

    def name(self, row: Sequence[str]) -> str:
        name = self.cell(row, "name")
        return _FORMULA_GUARD.sub(r"\1", name) if "'" in name else name

    def is_overrun_by(self, row: Sequence[str]) -> bool:
        """Tell whether a row has too many cells, as when a comma in a cell was not quoted."""
        return any(map(str.strip, row[len(self.cells) :]))


class _Sheet(ChatApp):
    """What both kinds of CSV file have in common."""

    @cached_property
    def _found_header(self) -> Header | None:
        return Header.find(self.export.text)

    @cached_property
    def _header(self) -> Header:
        header = self._found_header
        assert header, "Only a file that was recognised is read."
        if missing := header.missing_column():
            raise BadInput(
                f"{self.export.name} is a CSV file, but it has no column named {missing}. It needs "
                "a name and the text of a message, or a name, the attempts and a puzzle or date."
            )
        return header

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield the rows under the header, each with the line on which it starts."""
        header = self._header
        lines = islice(_lines(self.export.text), header.last_line, None)
        rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        line = header.last_line + 1
        try:
            for row in rows:
                # Files that were joined together each bring their own header.
                if row != header.cells and any(map(str.strip, row)):
                    yield line, row
                line = header.last_line + rows.line_num + 1
        except csv.Error:
            raise BadInput(
                f"Line {line} of {self.export.name} has a double quote that is left open, or that "
                "does not end its cell. Correct it, or save the file as CSV again."
            ) from None


class MessageSheet(_Sheet):
    """A CSV file with a name and a text in each row, such as DiscordChatExporter's."""

    description = "a CSV of messages (name and text columns)"

    def recognises(self) -> bool:
        return self._found_header is not None and "text" in self._found_header.columns

    def read(self) -> Iterator[Message | Share]:
        header = self._header
        has_shares = has_summaries = False
        for line, row in self._rows():
            message = self._message(line, row)
            if summary := Summary.find(message):
                has_summaries = True
                posted = iso_day(header.cell(row, "date")) or iso_day(header.cell(row, "time"))
                yield from summary.shares(posted, self._names if "<@" in message.text else {})
            has_shares = has_shares or has_share(message.text)
            yield message
        if has_shares and has_summaries:
            self.warnings.append(
                f"{self.export.name} has both shares and summaries from Discord's Wordle app. "
                "Its shares carry usernames and its summaries carry nicknames, so one person may "
                "be listed twice. Join the two with --alias USERNAME=NICKNAME, or export as JSON."
            )

    def _message(self, line: int, row: Sequence[str]) -> Message:
        header = self._header
        author, position = author_named(header.name(row)), header.columns["text"]
        text = row[position] if position < len(row) else ""
        is_short = len(row) < len(header.cells) and not has_share(text)
        if is_short or header.is_overrun_by(row):
            # A share may be in the wrong cell, or split over two. It must not go unreported.
            return Message(line, author, header.delimiter.join(row), _MISPLACED_CELLS)
        line += "".join(row[:position]).count("\n")
        return Message(line, author, text, account=header.cell(row, "account"))

    @cached_property
    def _names(self) -> dict[str, str]:
        """The name for the id of everyone who wrote."""
        return {
            self._header.cell(row, "account"): self._header.name(row) for _, row in self._rows()
        }


class ScoreSheet(_Sheet):
    """A CSV file with a name, the attempts, and a puzzle number or a date in each row."""

    description = "a CSV of scores (name, attempts, and puzzle or date columns)"

    def recognises(self) -> bool:
        return self._found_header is not None and "text" not in self._found_header.columns

    def read(self) -> Iterator[Share]:
        for line, row in self._rows():
            series, puzzle = self._puzzle(row)
            outcome = self._outcome(row)
            claim: ClaimedResult | str
            if self._header.is_overrun_by(row):
                claim = _MISPLACED_CELLS
            elif isinstance(puzzle, str):
                claim = puzzle
            else:
                claim = outcome if isinstance(outcome, str) else ClaimedResult(puzzle, outcome)
            yield Share(line, self._header.name(row) or None, series, claim)

    def _puzzle(self, row: Sequence[str]) -> tuple[Series, int | str]:
        """Return a row's game, and its puzzle number or else the reason why it has none."""
        written, written_date = self._header.cell(row, "puzzle"), self._header.cell(row, "date")
        day, series = iso_day(written_date), self.export.game or Series.TIMES
        if any(map(str.isdigit, written)):
            digits = _PUZZLE.fullmatch(written)
            number = puzzle_number(digits[1]) if digits else None
            if number is None:
                return series, f"Its puzzle, {quoted(written)}, is not a whole number."
            if not self.export.game and day and Series.DAILY.puzzle_on(day) == number:
                series = Series.DAILY  # Our own table of the daily reads back as the daily.
            return series, number
        if day:
            return series, series.puzzle_on(day)
        if written_date:
            return series, f"Its date, {quoted(written_date)}, is not written as YYYY-MM-DD."
        return series, "It has no puzzle number or date."

    def _outcome(self, row: Sequence[str]) -> Outcome | str:
        """Return how a row's game ended, or else the reason why that is not known."""
        status, written = (
            self._header.cell(row, "status").lower(),
            self._header.cell(row, "attempts"),
        )
        if status in _LOST or self._header.cell(row, "won").lower() in _NO:
            return OUTCOMES["X"]
        if status in _NOT_FINISHED:
            return "Its game is not finished."
        attempts = _ATTEMPTS.fullmatch(unicodedata.normalize("NFKC", written))  # Wide digits too.
        if not attempts:
            return f"Its attempts, {quoted(written)}, are not 1 to 6, or 7 or X for a loss."
        outcome = OUTCOMES.get(attempts[1], OUTCOMES["X"])
        if status == Status.WON and outcome.status is Status.LOST:
            return f"Its status is won, but its attempts are {quoted(written)}."
        return outcome


def _lines(text: str) -> Iterator[str]:
    """Yield the lines one at a time, because a list of them all would take far more memory."""
    return (line[0].rstrip(" ") + "\n" for line in _LINE.finditer(text))
