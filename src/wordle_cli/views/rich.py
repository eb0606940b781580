"""The format for people. All text is wrapped in Text, so that none is ever read as markup."""

import shlex
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wordle_cli.domain.hints import CORRECT, Row
from wordle_cli.errors import Refusal, WordleError
from wordle_cli.views import blocks
from wordle_cli.views.story import story
from wordle_cli.views.text import printable, share_text, share_url
from wordle_cli.views.tiles import LEGEND, Tiler

_TONES: dict[blocks.Tone, str] = {
    "normal": "",
    "title": "bold",
    "good": "bold green",
    "bad": "bold red",
    "warning": "bold magenta",
    "quiet": "dim",
}
_LONGEST_BAR = 16
_NARROW = 60  # Below this, a table has no room for borders.
_BARS_ALWAYS_SHOWN = range(1, 7)
_MOST_ROWS_TO_LAY_OUT = 2000  # rich would take minutes to measure a whole dictionary.


def styled(message: blocks.Message) -> Text:
    return Text(printable(message.text), _TONES[message.tone])


class Habits(NamedTuple):
    """What a tip's command needs in order to reach the same game."""

    defaults: Mapping[str, str]  # Options that go without saying.
    session: str | None  # The --session that was typed.


class RichView:
    def __init__(self, high_contrast: bool, habits: Habits, stderr: bool) -> None:
        self._habits = habits
        self._console = Console(stderr=stderr)
        self._tiler = Tiler(self._console, high_contrast)
        self._high_contrast = high_contrast

    def render(self, report: object) -> str:
        return self._text(story(report))

    def reply(self, report: object, line: int) -> str:
        if isinstance(report, Refusal):
            return self._text([blocks.Message(report.message, "bad")])
        return self._text(block for block in story(report) if not isinstance(block, blocks.Tip))

    def is_aside(self, report: object) -> bool:
        return isinstance(report, WordleError)

    def _text(self, shown: Iterable[blocks.Block]) -> str:
        with self._console.capture() as capture:
            for block in shown:
                # A link or a command must come out whole when it is copied.
                whole = isinstance(block, blocks.Link | blocks.Tip)
                self._console.print(self._draw(block), soft_wrap=whole)
                if not self._tiler.coloured and _has_tiles(block):
                    self._console.print(Text(LEGEND))
        return capture.get()

    def _draw(self, block: blocks.Block) -> RenderableType:
        match block:
            case blocks.Message():
                return styled(block)
            case blocks.Tip():
                return self._tip(block)
            case blocks.Facts(pairs):
                return _grid((Text(name), Text(str(pairs[name]), "bold")) for name in pairs)
            case blocks.Table():
                return self._table(block)
            case blocks.Tiles(rows):
                width = self._console.width
                return Group(*[line for row in rows for line in self._tiler.small(row, width)])
            case blocks.Bars():
                return self._bars(block)
            case blocks.Squares(share):
                return Text(share_text(share, self._high_contrast, self._console.encoding))
            case blocks.Link(share):
                url = share_url(share, self._high_contrast)
                return Text.assemble("Post on X: ", (url, Style(dim=True, link=url)))
            case blocks.SideBySide(columns):
                return Columns([Group(*map(self._draw, c)) for c in columns], padding=(0, 3))

    def _tip(self, tip: blocks.Tip) -> Text:
        defaults, session = self._habits
        options = {**tip.options, "--session": session} if session else tip.options
        needed = [shlex.join(pair) for pair in options.items() if pair not in defaults.items()]
        command = " ".join((tip.command, *needed))
        return Text.assemble((f"{tip.purpose}: ", "dim"), (command, "bold cyan"))

    def _table(self, block: blocks.Table) -> RenderableType:
        if len(block.rows) > _MOST_ROWS_TO_LAY_OUT:
            return Segments(Segment(block.line.format(*row) + "\n") for row in block.rows)
        if not block.rows:
            return Group()
        if self._console.width < _NARROW:
            table = Table(box=None, pad_edge=False, collapse_padding=True)
        else:
            table = Table(box=box.ROUNDED, border_style="dim")
        for heading in block.headings:
            table.add_column(
                heading.lstrip(">"),
                justify="right" if heading.startswith(">") else "left",
                overflow="fold",
            )
        for row in block.rows:
            table.add_row(*map(self._cell, row))
        return table

    def _cell(self, value: object) -> RenderableType:
        if isinstance(value, Row):
            return Group(*self._tiler.small(value, self._console.width // 4))
        return Text(str(value))

    def _bars(self, block: blocks.Bars) -> RenderableType:
        if not block.counts:
            return Group()
        most = max(block.counts.values())
        room = max(1, min(_LONGEST_BAR, self._console.width - 20))
        brick = "#" if self._console.options.ascii_only else "▇"
        colour = Style(color=self._tiler.styles[CORRECT].bgcolor)
        rows = []
        for key in sorted({*_BARS_ALWAYS_SHOWN, *block.counts}):
            value = block.counts.get(key, 0)
            bar = brick * -(-value * room // most) + " " * bool(value)
            rows.append((Text(f"{block.title} {key}"), Text.assemble((bar, colour), f"{value:,}")))
        return _grid(rows)


def _has_tiles(block: blocks.Block) -> bool:
    if isinstance(block, blocks.SideBySide):
        return any(_has_tiles(inner) for column in block.columns for inner in column)
    return isinstance(block, blocks.Tiles) and bool(block.rows)


def _grid(rows: Iterable[tuple[Text, Text]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid
