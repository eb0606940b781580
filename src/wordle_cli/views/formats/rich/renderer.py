"""Drawing each kind of simple block with rich.

Every string is wrapped in a `Text`, so that users' text is never read as rich's markup.
"""

from calendar import Calendar
from collections.abc import Iterable, Sequence
from math import ceil

from rich.console import Console, Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.hints import CORRECT, Row
from wordle_cli.domain.wording import ordinal, printable
from wordle_cli.views import blocks
from wordle_cli.views.formats.base import Preferences
from wordle_cli.views.formats.rich import tables
from wordle_cli.views.formats.rich.tiles import EMPTY, SMALL, TileRenderer, TileSize
from wordle_cli.views.text import result_symbol, share_text, share_url

_TONES: dict[blocks.Tone, str] = {
    "normal": "",
    "title": "bold",
    "good": "bold green",
    "bad": "bold red",
    "warning": "bold color(166)",  # This orange is readable on both light and dark themes.
    "highlight": "bold reverse",
    "quiet": "dim",
}
_WEEKDAYS = "     Mo Tu We Th Fr Sa Su"
_NARROW_BELOW = 70  # A narrow window has shorter bars, and fewer of each player's latest results.
_LONG_BAR, _SHORT_BAR, _FEW_RESULTS = 16, 10, 3
_BARS_ALWAYS_SHOWN = range(1, 7)
_LINES_ROUND_TILES = 6  # The lines that a board leaves for its title, its verdict and a tip.
_BESIDE_TILES = 36  # The width that a table with tiles keeps for its other columns.


def styled(message: blocks.Message) -> Text:
    """Return a message in the style of its tone."""
    return Text(printable(message.text), _TONES[message.tone])


class BlockRenderer:
    """Draws simple blocks to suit one console's size, colours and encoding."""

    def __init__(self, console: Console, preferences: Preferences) -> None:
        self._console = console
        self._tile_renderer = TileRenderer(console, high_contrast=preferences.high_contrast)
        self._palette = self._tile_renderer.palette
        self._command_line = preferences.command_line
        self._is_narrow = console.width < _NARROW_BELOW

    @property
    def needs_legend(self) -> bool:
        """Whether hints are shown by marks, which need explaining, and not by colours."""
        return not self._tile_renderer.coloured

    def draw(self, block: blocks.Simple | blocks.Stack, size: TileSize) -> RenderableType:
        match block:
            case blocks.Stack():
                return Group(*[self.draw(inner, size) for inner in block.blocks])
            case blocks.Message():
                return styled(block)
            case blocks.Legend():
                return Text(block.text, "dim")
            case blocks.Tip():
                return self._tip(block)
            case blocks.Link():
                return self._link(block)
            case blocks.KeyValues(pairs=pairs):
                return _grid((Text(name), Text(str(pairs[name]), "bold")) for name in pairs)
            case blocks.Table() if not block.rows:
                return Group()
            case blocks.Table():
                draw = tables.annotated if block.notes else tables.fitted
                return draw(block.shown_to(blocks.Audience.PEOPLE), self._console, self._cell)
            case blocks.Tiles():
                return self._tiles(block.rows, size)
            case blocks.BarChart():
                return self._bar_chart(block)
            case blocks.Meters():
                return self._meters(block)
            case blocks.Month():
                return self._month(block)
            case blocks.ShareGrid():
                return Text(share_text(block, self._console.encoding))
            case blocks.ShareLink():
                return self._share_link(block)

    def _tip(self, tip: blocks.Tip) -> RenderableType:
        if (line := self._command_line(tip)) is None:
            return Group()
        return Text.assemble((f"{printable(tip.purpose)}: ", "dim"), (printable(line), "bold cyan"))

    def _tiles(self, rows: Sequence[Row], size: TileSize) -> RenderableType:
        """Draw tiles of this size if they fit the screen, or else small ones."""
        width, height = self._console.size
        fits = all(self._tile_renderer.can_draw(size, len(row.word), width) for row in rows)
        fits = fits and len(rows) * size.lines <= height - _LINES_ROUND_TILES
        return Group(*self._tile_renderer.rows(rows, size if fits else SMALL, width))

    def _cell(self, column: blocks.Column, value: object) -> RenderableType:
        if isinstance(value, Row):
            width = self._console.width
            return Group(
                *self._tile_renderer.rows([value], SMALL, max(width // 4, width - _BESIDE_TILES))
            )
        if isinstance(value, blocks.RecentResults):
            shown = value.outcomes[-_FEW_RESULTS:] if self._is_narrow else value.outcomes
            return Text(" ").join(map(self._outcome, shown))
        return Text(column.text(value))

    def _month(self, month: blocks.Month) -> Group:
        """Draw a calendar with a line for each week, labelled with the week's first date.

        That is written as 3rd, so that it does not look like a win in three attempts.
        """
        days, first = month.days, min(month.days)
        lines = [Text(f"     {first:%B %Y}", "bold"), Text(_WEEKDAYS, "dim")]
        for week in Calendar().monthdatescalendar(first.year, first.month):
            if any(day in days for day in week):
                start = next(day.day for day in week if day.month == first.month)
                marks = [self._outcome(days[day]) if day in days else Text(" ") for day in week]
                lines.append(Text("  ").join([Text(ordinal(start).rjust(4), "dim"), *marks]))
        return Group(Text(), *lines)

    def _outcome(self, outcome: Outcome | None) -> Text:
        style = self._palette.outcomes[outcome.status] if outcome else "dim"
        return Text(result_symbol(outcome), style)

    @property
    def _has_links(self) -> bool:
        return self._console.color_system is not None and not self._console.legacy_windows

    def _link(self, link: blocks.Link) -> Text:
        if not self._has_links:
            return Text(f"{link.label}: {link.url}")
        return Text.assemble((link.label, Style(color="cyan", underline=True, link=link.url)))

    def _share_link(self, link: blocks.ShareLink) -> RenderableType:
        url = share_url(link.squares)
        if link.instead is None:
            return Text.assemble("Post on X: ", (url, Style(dim=True, link=url)))
        return self.draw(blocks.Link("Post on X", url) if self._has_links else link.instead, SMALL)

    def _bar_chart(self, chart: blocks.BarChart) -> RenderableType:
        if not chart.counts:
            return Group()
        most, rows = max(chart.counts.values()), []
        for key in sorted({*_BARS_ALWAYS_SHOWN, *chart.counts}):
            value = chart.counts.get(key, 0)
            bar = self._bar(value / most, in_colour=chart.marked in (None, key))
            rows.append((Text(f"{chart.title} {key}"), Text.assemble(bar, f"{value:,}")))
        return _grid(rows)

    def _meters(self, meters: blocks.Meters) -> RenderableType:
        bars = [self._bar(value / meters.full) for _, value, _ in meters.rows]
        widest = max(map(len, bars), default=0)
        return _grid(
            (Text(label), Text.assemble(bar, " " * (widest - len(bar)), text))
            for (label, _, text), bar in zip(meters.rows, bars, strict=True)
        )

    def _bar(self, fraction: float, *, in_colour: bool = True) -> Text:
        """Draw this fraction of a full bar, with a space after it unless it is empty."""
        width, styles = self._console.width, self._palette.tiles
        full = max(1, min(_SHORT_BAR, width - 20)) if self._is_narrow else _LONG_BAR
        brick = "#" if self._console.options.ascii_only else "▇"
        style = Style(color=styles[CORRECT].bgcolor) if in_colour else styles[EMPTY]
        return Text(brick * ceil(fraction * full) + " " * bool(fraction), style)


def _grid(rows: Iterable[tuple[Text, Text]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid
