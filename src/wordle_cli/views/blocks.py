"""The building blocks of all output, such as a message, a table or rows of tiles.

A view describes a report as a list of blocks, and each format knows how to show each kind of
block. So a new report needs no change to any format.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Flag, auto
from typing import Literal, NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.hints import Row
from wordle_cli.domain.reports import Share
from wordle_cli.views.data import JsonObject, as_data

Tone = Literal["normal", "title", "good", "bad", "warning", "highlight", "quiet"]

NOTHING = "---"  # Shown in place of a missing value.


class Message(NamedTuple):
    """A line of text. A format with colour chooses its style from the tone."""

    text: str
    tone: Tone = "normal"


class Legend(NamedTuple):
    """Text that explains a drawing. A format with no drawings leaves it out."""

    text: str


class Tip(NamedTuple):
    """A command that the user may want to type next."""

    purpose: str
    command: str
    arguments: Sequence[str] = ()  # Users' text, which the format quotes for the shell.
    options: Mapping[str, str] = {}  # An option that has its default value is not shown.


class Link(NamedTuple):
    """A web page. It is shown as its label, or with its address where links can't be clicked."""

    label: str
    url: str


class KeyValues(NamedTuple):
    """Named values, shown one to a line."""

    pairs: Mapping[str, object]


class Audience(Flag):
    """Who is shown a column of a table."""

    SCRIPTS = auto()  # Plain lines, which must never gain or lose a column.
    PROGRAMS = auto()  # JSON and CSV.
    PEOPLE = auto()  # Every other format.
    ALL = SCRIPTS | PROGRAMS | PEOPLE


@dataclass(frozen=True)
class Column:
    """How to name and show one column of a table."""

    key: str  # The name for programs, in JSON and CSV.
    heading: str  # The name for people.
    numeric: bool = False
    blank: str = NOTHING  # Shown in place of None.
    # Plain lines have no headings, so these two say what a value is: "Score = 2", or "3 used".
    labelled: bool = False
    unit: str = ""
    audience: Audience = Audience.ALL

    def text(self, value: object) -> str:
        return self.blank if value is None else str(value)


class RecentResults(NamedTuple):
    """A table cell with the outcomes of several games, oldest first. None is a missed game."""

    outcomes: tuple[Outcome | None, ...]


@dataclass(frozen=True)
class Table:
    """Rows of cells under columns.

    A cell is any value that JSON can hold. In output for people, it may also be a `Row` or a
    `RecentResults`.
    """

    columns: Sequence[Column]
    rows: Sequence[Sequence[object]]
    notes: Sequence[str] = ()  # For people: one note under each row. A note may be empty.
    ranked_by: str = "score"  # The key of the column that the ranks follow, if there are ranks.

    @classmethod
    def of(cls, columns: Sequence[Column], reports: Iterable[object]) -> "Table":
        """Make a row from each report. A column shows the attribute that its key names."""
        return cls(columns, [[as_data(getattr(it, c.key)) for c in columns] for it in reports])

    def records(self, audience: Audience = Audience.PROGRAMS) -> list[JsonObject]:
        """Return each row as a mapping from the columns' keys."""
        table = self.shown_to(audience)
        keys = [column.key for column in table.columns]
        return [dict(zip(keys, row, strict=True)) for row in table.rows]

    def shown_to(self, audience: Audience) -> "Table":
        """Return the table with only the columns that this audience is shown."""
        return self.only(lambda column: audience in column.audience)

    def only(self, is_wanted: Callable[[Column], bool]) -> "Table":
        kept = [n for n, column in enumerate(self.columns) if is_wanted(column)]
        rows = [[row[n] for n in kept] for row in self.rows]
        return replace(self, columns=[self.columns[n] for n in kept], rows=rows)

    def with_column(self, column: Column, values: Iterable[object]) -> "Table":
        """Return a copy with one more column, on the right."""
        rows = [(*row, value) for row, value in zip(self.rows, values, strict=True)]
        return replace(self, columns=(*self.columns, column), rows=rows)


class Tiles(NamedTuple):
    """Guesses with their hints."""

    rows: Sequence[Row]


class BarChart(NamedTuple):
    """How many games were won in each number of attempts."""

    title: str
    counts: Mapping[int, int]
    marked: int | None = None  # If this is given, only that bar is in colour.


class Meters(NamedTuple):
    """A chart with one bar to a line. Each row has a label, a value and the text after its bar."""

    rows: Sequence[tuple[str, int, str]]
    full: int  # The value of a bar of full length.


class Month(NamedTuple):
    """The outcomes of the dailies on some days of one month. None is a missed day."""

    days: Mapping[date, Outcome | None]


class ShareGrid(NamedTuple):
    """A share: its heading, and a row of coloured squares for each guess."""

    share: Share
    high_contrast: bool


class ShareLink(NamedTuple):
    """A link that posts a share on X.

    Without `instead`, the whole address is shown. With it, the link is a short label, and that
    tip takes its place where links can't be clicked.
    """

    squares: ShareGrid
    instead: Tip | None = None


Simple = (
    Message
    | Legend
    | Tip
    | Link
    | KeyValues
    | Table
    | Tiles
    | BarChart
    | Meters
    | Month
    | ShareGrid
    | ShareLink
)

# Blocks that arrange other blocks


class Stack(NamedTuple):
    """Blocks that are shown one under another, as one column of a `SideBySide`."""

    blocks: Sequence[Simple]


class SideBySide(NamedTuple):
    """Blocks that are shown next to each other, as far as there is room."""

    blocks: Sequence[Simple | Stack]


class OmitIfCrowded(NamedTuple):
    """A block that a `FitToScreen` may leave out when the screen is too small."""

    block: Simple


class FitToScreen(NamedTuple):
    """Blocks that should all be visible at once, without scrolling.

    `compact` is another arrangement of the same blocks. It is drawn with small tiles, and only
    when the first arrangement does not fit.
    """

    blocks: Sequence["Block"]
    compact: Sequence["Block"] = ()


Block = Simple | Stack | SideBySide | OmitIfCrowded | FitToScreen
Blocks = Iterable[Block]


def flattened(blocks: Blocks) -> Iterator[Simple]:
    """Yield the simple blocks in order, without their arrangement."""
    for block in blocks:
        match block:
            case Stack() | SideBySide() | FitToScreen():
                yield from flattened(block.blocks)
            case OmitIfCrowded():
                yield block.block
            case _:
                yield block
