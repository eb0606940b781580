"""Arranging drawn blocks: one under another, side by side, or fitted to the screen."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from wordle_cli.views import blocks
from wordle_cli.views.formats.rich import tables
from wordle_cli.views.formats.rich.renderer import BlockRenderer
from wordle_cli.views.formats.rich.tiles import LEGEND, MEDIUM, SMALL, TileSize

_GUTTER = 2
_WIDTH_OF_A_NOTICE = 80

_Column = blocks.Simple | blocks.Stack


class Layout:
    """Turns blocks into the text for one console."""

    def __init__(self, console: Console, renderer: BlockRenderer) -> None:
        self._console = console
        self._renderer = renderer

    def lay_out(self, shown: blocks.Blocks, size: TileSize = MEDIUM) -> str:
        """Return the blocks one under another, with tiles no larger than `size`."""
        return "".join(self._place(block, size) + self._legend(block) for block in shown)

    def _place(self, block: blocks.Block, size: TileSize) -> str:
        match block:
            case blocks.FitToScreen():
                return self._fitted(block)
            case blocks.OmitIfCrowded():
                return self._place(block.block, size)
            case blocks.Stack():
                return "".join(self._place(inner, size) for inner in block.blocks)
            case blocks.SideBySide(blocks=columns):
                return "".join(
                    self._side_by_side(group, size) for group in self._groups(columns, size)
                )
            case blocks.Table() if len(block.rows) > tables.MOST_ROWS_TO_FIT:
                return tables.lined_up(block.shown_to(blocks.Audience.PEOPLE))
        # A link or a command is not wrapped, so that it can be copied in one piece.
        return self._text(
            self._renderer.draw(block, size),
            whole=isinstance(block, blocks.Link | blocks.ShareLink | blocks.Tip),
        )

    def _text(self, drawing: RenderableType, *, whole: bool = False) -> str:
        with self._console.capture() as capture:
            self._console.print(drawing, soft_wrap=whole)
        return capture.get()

    def _legend(self, block: blocks.Block) -> str:
        """Explain the marks round the letters, if the block has tiles and there is no colour."""
        if not self._renderer.needs_legend or isinstance(block, blocks.FitToScreen):
            return ""
        has_tiles = any(
            isinstance(it, blocks.Tiles) and it.rows for it in blocks.flattened([block])
        )
        return self._text(Text(LEGEND)) if has_tiles else ""

    def _fitted(self, block: blocks.FitToScreen) -> str:
        """Return the largest version that fits the screen.

        If none does, a block with a compact form is made as small as it can be. Any other is shown
        in full, because it has to be scrolled anyway.
        """
        width, height = self._console.size
        # Leave room for the shell's prompt and a notice, which wraps in a narrow window.
        room = height - (2 if width >= _WIDTH_OF_A_NOTICE else 3)
        for text in self._versions(block):
            if text.count("\n") <= room:
                return text
        return text if block.compact else self.lay_out(block.blocks)

    def _versions(self, block: blocks.FitToScreen) -> Iterator[str]:
        """Yield smaller and smaller versions. The last does not even explain the tiles' marks."""
        yield from self._shortened(block.blocks, MEDIUM)
        if block.compact:
            yield from self._shortened(block.compact, SMALL)
            kept = (it for it in block.compact if not isinstance(it, blocks.OmitIfCrowded))
            yield "".join(self._place(it, SMALL) for it in kept)

    def _shortened(self, shown: Sequence[blocks.Block], size: TileSize) -> Iterator[str]:
        """Yield the whole text, and then drop one more droppable block each time, from the top."""
        parts = [self.lay_out([block], size) for block in shown]
        yield "".join(parts)
        for index, block in enumerate(shown):
            if isinstance(block, blocks.OmitIfCrowded):
                parts[index] = ""
                yield "".join(parts)

    def _groups(self, columns: Iterable[_Column], size: TileSize) -> list[list[_Column]]:
        """Split the blocks into groups, each of which fits across the screen."""
        groups: list[list[_Column]] = []
        room = 0
        for column in columns:
            width = self._console.measure(self._renderer.draw(column, size)).maximum
            if width > room or not groups:
                groups.append([])
                room = self._console.width
            groups[-1].append(column)
            room -= width + _GUTTER
        return groups

    def _side_by_side(self, group: Sequence[_Column], size: TileSize) -> str:
        if len(group) == 1:
            return self._place(group[0], size)
        grid = Table.grid(padding=(0, _GUTTER))
        grid.add_row(*[self._renderer.draw(column, size) for column in group])
        return self._text(grid)
