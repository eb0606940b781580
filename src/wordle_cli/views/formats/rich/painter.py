"""Blocks as drawings. All text is wrapped in Text, so that none is ever read as markup."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil

from rich.console import Console, Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wordle_cli.domain.hints import CORRECT, Row
from wordle_cli.views import blocks
from wordle_cli.views.formats.rich import tables
from wordle_cli.views.formats.rich.outcomes import Marker
from wordle_cli.views.formats.rich.tiles import EMPTY, SMALL, Size, Tiler
from wordle_cli.views.text import printable, share_text, share_url

_TONES: dict[blocks.Tone, str] = {
    "normal": "",
    "title": "bold",
    "good": "bold green",
    "bad": "bold red",
    "warning": "bold magenta",
    "quiet": "dim",
}
_LONG_BAR, _SHORT_BAR, _WIDTH_FOR_LONG_BARS = 16, 10, 70
_BARS_ALWAYS_SHOWN = range(1, 7)
_BESIDE_TILES = 36  # What a table keeps for its other columns.


def styled(message: blocks.Message) -> Text:
    return Text(printable(message.text), _TONES[message.tone])


class Painter:
    """Draws simple blocks to suit one stream."""

    def __init__(
        self, console: Console, high_contrast: bool, command_of: Callable[[blocks.Tip], str]
    ) -> None:
        self._console = console
        self._tiler = Tiler(console, high_contrast)
        self._marker = Marker(high_contrast)
        self._command_of = command_of

    @property
    def needs_legend(self) -> bool:
        return not self._tiler.coloured

    def draw(self, block: blocks.Simple, size: Size) -> RenderableType:
        width = self._console.width
        match block:
            case blocks.Message():
                return styled(block)
            case blocks.Legend(text):
                return Text(text, "dim")
            case blocks.Tip():
                command = printable(self._command_of(block))
                return Text.assemble((f"{block.purpose}: ", "dim"), (command, "bold cyan"))
            case blocks.KeyValues(pairs):
                return _grid((Text(name), Text(str(pairs[name]), "bold")) for name in pairs)
            case blocks.Table(notes=notes) if notes:
                return tables.annotated(block, self._console, self._cell)
            case blocks.Table():
                return tables.fitted(block, width, self._cell) if block.rows else Group()
            case blocks.Tiles(rows):
                return self._tiles(rows, size)
            case blocks.BarChart():
                return self._bars(block)
            case blocks.Month():
                return self._marker.month(block)
            case blocks.ShareGrid():
                return Text(share_text(block, self._console.encoding))
            case blocks.ShareLink():
                return self._link(block)

    def _tiles(self, rows: Sequence[Row], size: Size) -> RenderableType:
        """Larger ones stand apart, but may take only half of the screen."""
        width, height = self._console.size
        fits = all(self._tiler.can_draw(size, len(row.word), width) for row in rows)
        fits = fits and len(rows) * size.lines <= height // 2
        return Group(*self._tiler.rows(rows, size if fits else SMALL, width))

    def _cell(self, column: blocks.Column, value: object) -> RenderableType:
        if isinstance(value, Row):
            width = self._console.width
            return Group(*self._tiler.rows([value], SMALL, max(width // 4, width - _BESIDE_TILES)))
        if isinstance(value, blocks.RecentResults):
            return self._marker.glance(value)
        return Text(column.text(value))

    def _link(self, link: blocks.ShareLink) -> RenderableType:
        url, console = share_url(link.squares), self._console
        if link.instead is None:
            return Text.assemble("Post on X: ", (url, Style(dim=True, link=url)))
        if console.color_system is None or console.legacy_windows:  # There rich makes no links.
            return self.draw(link.instead, SMALL)
        return Text.assemble(("Post on X", Style(color="cyan", underline=True, link=url)))

    def _bars(self, block: blocks.BarChart) -> RenderableType:
        if not block.counts:
            return Group()
        most, width = max(block.counts.values()), self._console.width
        room = _LONG_BAR if width >= _WIDTH_FOR_LONG_BARS else max(1, min(_SHORT_BAR, width - 20))
        brick = "#" if self._console.options.ascii_only else "▇"
        lit, unlit = Style(color=self._tiler.styles[CORRECT].bgcolor), self._tiler.styles[EMPTY]
        rows = []
        for key in sorted({*_BARS_ALWAYS_SHOWN, *block.counts}):
            value = block.counts.get(key, 0)
            bar = brick * ceil(value * room / most) + " " * bool(value)
            colour = lit if block.marked in (None, key) else unlit
            rows.append((Text(f"{block.title} {key}"), Text.assemble((bar, colour), f"{value:,}")))
        return _grid(rows)


def _grid(rows: Iterable[tuple[Text, Text]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid
