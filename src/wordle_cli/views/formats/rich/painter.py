"""Blocks as drawings. All text is wrapped in Text, so that none is ever read as markup."""

from calendar import Calendar
from collections.abc import Callable, Iterable
from typing import Literal

from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wordle_cli.domain.hints import CORRECT, Row
from wordle_cli.views import blocks
from wordle_cli.views.formats.plain import table_lines
from wordle_cli.views.formats.rich.tiles import LEGEND, Tiler
from wordle_cli.views.text import at_a_glance, printable, share_text, share_url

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


class Painter:
    """Draws blocks to suit one stream."""

    def __init__(
        self, console: Console, high_contrast: bool, command_of: Callable[[blocks.Tip], str]
    ) -> None:
        self._console = console
        self._tiler = Tiler(console, high_contrast)
        self._command_of = command_of

    def paint(self, shown: blocks.Blocks) -> str:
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
                command = printable(self._command_of(block))
                return Text.assemble((f"{block.purpose}: ", "dim"), (command, "bold cyan"))
            case blocks.Facts(pairs):
                return _grid((Text(name), Text(str(pairs[name]), "bold")) for name in pairs)
            case blocks.Table(notes=notes) if notes:
                return self._annotated(block)
            case blocks.Table():
                return self._table(block)
            case blocks.Tiles(rows):
                width = self._console.width
                return Group(*[line for row in rows for line in self._tiler.small(row, width)])
            case blocks.Bars():
                return self._bars(block)
            case blocks.Month():
                return self._month(block)
            case blocks.Squares():
                return Text(share_text(block, self._console.encoding))
            case blocks.Link(squares):
                url = share_url(squares)
                return Text.assemble("Post on X: ", (url, Style(dim=True, link=url)))
            case blocks.SideBySide(columns):
                return Columns([Group(*map(self._draw, c)) for c in columns], padding=(0, 3))

    def _table(self, block: blocks.Table) -> RenderableType:
        if len(block.rows) > _MOST_ROWS_TO_LAY_OUT:
            return Segments(Segment(f"{line}\n") for line in table_lines(block))
        if not block.rows:
            return Group()
        if self._console.width < _NARROW:
            table = Table(box=None, pad_edge=False, collapse_padding=True)
        else:
            table = Table(box=box.ROUNDED, border_style="dim")
        for column in block.columns:
            table.add_column(column.heading, justify=_justified(column), overflow="fold")
        for row in block.rows:
            table.add_row(*map(self._cell, block.columns, row))
        return table

    def _annotated(self, block: blocks.Table) -> RenderableType:
        """No cell of rich's spans its row, so each row is a table, with the widths of them all."""
        headings: list[RenderableType] = [Text(it.heading, "bold") for it in block.columns]
        rows = [headings, *([*map(self._cell, block.columns, row)] for row in block.rows)]
        widths = [
            max(self._console.measure(cell).maximum for cell in cells)
            for cells in zip(*rows, strict=True)
        ]
        drawn: list[RenderableType] = []
        for row, note in zip(rows, ["", *block.notes], strict=True):
            line = Table.grid(padding=(0, 1 if self._console.width < _NARROW else 2))
            for column, width in zip(block.columns, widths, strict=True):
                line.add_column(justify=_justified(column), width=width, overflow="fold")
            line.add_row(*row)
            drawn += [line, Padding.indent(Text(note, "dim"), 2)] if note else [line]
        return Group(*drawn)

    def _cell(self, column: blocks.Column, value: object) -> RenderableType:
        if isinstance(value, Row):
            return Group(*self._tiler.small(value, self._console.width // 4))
        return Text(column.text(value))

    def _month(self, block: blocks.Month) -> RenderableType:
        first = min(block.days)
        lines = [Text(f"{first:%B %Y}", "bold")]
        for week in Calendar().monthdatescalendar(first.year, first.month):
            marks = [at_a_glance(block.days[day]) if day in block.days else " " for day in week]
            lines.append(Text("  ".join(marks)))
        return Group(*lines)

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


def _justified(column: blocks.Column) -> Literal["right", "left"]:
    return "right" if column.numeric else "left"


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
