"""The few shapes that every report is shown in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.hints import Row
from wordle_cli.domain.reports import Share

Tone = Literal["normal", "title", "good", "bad", "warning", "quiet"]

NOTHING = "---"


class Message(NamedTuple):
    text: str
    tone: Tone = "normal"


class Legend(NamedTuple):
    """It explains a drawing, so a format with no drawings leaves it out."""

    text: str


class Tip(NamedTuple):
    """The next thing to type."""

    purpose: str
    command: str
    arguments: Sequence[str] = ()  # Users' text, which may need quoting.
    options: Mapping[str, str] = {}  # Each is left out where it goes without saying.


class KeyValues(NamedTuple):
    pairs: Mapping[str, object]


class Column(NamedTuple):
    key: str  # Its name for programs,
    heading: str  # and for people.
    numeric: bool = False
    blank: str = NOTHING  # Stands for None.
    labelled: bool = False  # Away from its heading, a value makes no sense without it,
    unit: str = ""  # or without this after it.

    def text(self, value: object) -> str:
        return self.blank if value is None else str(value)


class RecentResults(NamedTuple):
    """How some games went, oldest first. A missed one has no outcome."""

    outcomes: tuple[Outcome | None, ...]


class Table(NamedTuple):
    """A cell is a value that JSON can hold or, in a story, a Row or a RecentResults."""

    columns: Sequence[Column]
    rows: Sequence[Sequence[object]]
    notes: Sequence[str] = ()  # In a story, one to stand under each row. It may be empty.

    def records(self) -> list[dict[str, object]]:
        keys = [column.key for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]

    def with_column(self, column: Column, values: Iterable[object]) -> "Table":
        rows = [(*row, value) for row, value in zip(self.rows, values, strict=True)]
        return self._replace(columns=(*self.columns, column), rows=rows)

    def without(self, key: str) -> "Table":
        kept = [at for at, column in enumerate(self.columns) if column.key != key]
        return Table([self.columns[at] for at in kept], [[r[at] for at in kept] for r in self.rows])


class Tiles(NamedTuple):
    rows: Sequence[Row]


class BarChart(NamedTuple):
    title: str
    counts: Mapping[int, int]
    marked: int | None = None  # The only one to stand out.


class Month(NamedTuple):
    """Some days of one month. A missed day has no outcome."""

    days: Mapping[date, Outcome | None]


class ShareGrid(NamedTuple):
    share: Share
    high_contrast: bool


class ShareLink(NamedTuple):
    """To a post on X."""

    squares: ShareGrid
    instead: Tip | None = None  # Makes it a short label, and stands in where none can be clicked.


Simple = (
    Message | Legend | Tip | KeyValues | Table | Tiles | BarChart | Month | ShareGrid | ShareLink
)

# Blocks that arrange others


class SideBySide(NamedTuple):
    """As far as there is room."""

    blocks: Sequence[Simple]


class Droppable(NamedTuple):
    """A FitToScreen can do without it."""

    block: Simple


class FitToScreen(NamedTuple):
    """To be seen all at once."""

    blocks: Sequence[Simple | SideBySide | Droppable]


Block = Simple | SideBySide | Droppable | FitToScreen
Blocks = Iterable[Block]


def flattened(blocks: Blocks) -> Iterator[Simple]:
    """One after another, however they were arranged."""
    for block in blocks:
        match block:
            case SideBySide(inner) | FitToScreen(inner):
                yield from flattened(inner)
            case Droppable(only):
                yield only
            case _:
                yield block
