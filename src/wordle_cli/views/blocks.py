"""The few shapes that every report is shown in."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from wordle_cli.domain.hints import Row
from wordle_cli.domain.reports import Share

Tone = Literal["normal", "title", "good", "bad", "warning", "quiet"]


class Message(NamedTuple):
    text: str
    tone: Tone = "normal"


class Tip(NamedTuple):
    """The next thing to type."""

    purpose: str
    command: str
    options: Mapping[str, str] = {}  # Each is left out where it is the default.


class Facts(NamedTuple):
    pairs: Mapping[str, object]


class Table(NamedTuple):
    """A column whose heading starts with ">" holds numbers. A Row in a cell is drawn as tiles."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    line: str  # The plain form of one row, for str.format.


class Tiles(NamedTuple):
    rows: Sequence[Row]


class Bars(NamedTuple):
    title: str
    counts: Mapping[int, int]


class Squares(NamedTuple):
    share: Share


class Link(NamedTuple):
    share: Share


class SideBySide(NamedTuple):
    columns: Sequence[Sequence["Block"]]


Block = Message | Tip | Facts | Table | Tiles | Bars | Squares | Link | SideBySide
