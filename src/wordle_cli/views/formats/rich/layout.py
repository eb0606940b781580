"""Drawings as the text for one stream: one under another, abreast, or fitted to the screen."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from wordle_cli.views import blocks
from wordle_cli.views.formats.rich import tables
from wordle_cli.views.formats.rich.painter import Painter
from wordle_cli.views.formats.rich.tiles import LEGEND, MEDIUM, SMALL, Size

_GUTTER = 2
_LINES_KEPT_FREE = 3  # For a notice, and the shell's prompt.


class Layout:
    def __init__(self, console: Console, painter: Painter) -> None:
        self._console = console
        self._painter = painter

    def lay_out(self, shown: blocks.Blocks, size: Size = MEDIUM) -> str:
        return "".join(self._place(block, size) + self._legend(block) for block in shown)

    def _place(self, block: blocks.Block, size: Size) -> str:
        match block:
            case blocks.FitToScreen():
                return self._screenful(block)
            case blocks.Droppable(inner):
                return self._place(inner, size)
            case blocks.SideBySide(columns):
                return "".join(self._abreast(run, size) for run in self._runs(columns, size))
            case blocks.Table() if len(block.rows) > tables.MOST_ROWS_TO_FIT:
                return tables.lined_up(block)
        # A link or a command must come out whole when it is copied.
        return self._text(
            self._painter.draw(block, size), isinstance(block, blocks.ShareLink | blocks.Tip)
        )

    def _text(self, drawing: RenderableType, whole: bool = False) -> str:
        with self._console.capture() as capture:
            self._console.print(drawing, soft_wrap=whole)
        return capture.get()

    def _legend(self, block: blocks.Block) -> str:
        if not self._painter.needs_legend or isinstance(block, blocks.FitToScreen):
            return ""
        has_tiles = any(
            isinstance(it, blocks.Tiles) and it.rows for it in blocks.flattened([block])
        )
        return self._text(Text(LEGEND)) if has_tiles else ""

    def _screenful(self, block: blocks.FitToScreen) -> str:
        """The roomiest form that fits, or else the most compact."""
        for text in self._forms(block):
            if text.count("\n") + _LINES_KEPT_FREE <= self._console.height:
                break
        return text

    def _forms(self, block: blocks.FitToScreen) -> Iterator[str]:
        """Droppable blocks give way from the top."""
        spares = [n for n, it in enumerate(block.blocks) if isinstance(it, blocks.Droppable)]
        for size in (MEDIUM, SMALL):
            parts = [self.lay_out([it], size) for it in block.blocks]
            for spare in spares:
                yield "".join(parts)
                parts[spare] = ""
        yield "".join(self._place(it, SMALL) for n, it in enumerate(block.blocks) if parts[n])

    def _runs(self, columns: Iterable[blocks.Simple], size: Size) -> list[list[blocks.Simple]]:
        """As many abreast as there is room for."""
        runs: list[list[blocks.Simple]] = []
        room = 0
        for column in columns:
            width = self._console.measure(self._painter.draw(column, size)).maximum
            if width > room or not runs:
                runs.append([])
                room = self._console.width
            runs[-1].append(column)
            room -= width + _GUTTER
        return runs

    def _abreast(self, run: Sequence[blocks.Simple], size: Size) -> str:
        if len(run) == 1:
            return self._place(run[0], size)
        grid = Table.grid(padding=(0, _GUTTER))
        grid.add_row(*[self._painter.draw(column, size) for column in run])
        return self._text(grid)
