"""Drawing tables. A short one is fitted to the screen by rich, and a long one is only lined up."""

from collections.abc import Callable
from typing import Literal

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from wordle_cli.views import blocks
from wordle_cli.views.text import cell_text, padded

MOST_ROWS_TO_FIT = 400  # rich takes about a second for every thousand.

DrawCell = Callable[[blocks.Column, object], RenderableType]


def fitted(block: blocks.Table, console: Console, draw_cell: DrawCell) -> Table:
    """Draw a table whose cells wrap to fit the screen. It has borders if they force no wrapping."""
    table = Table(box=box.ROUNDED, border_style="dim")
    for column in block.columns:
        table.add_column(Text(column.heading), justify=_justified(column), overflow="fold")
    for row in block.rows:
        table.add_row(*map(draw_cell, block.columns, row))
    roomier = console.options.update_width(console.width + 1)
    if console.measure(table, options=roomier).maximum > console.width:
        table.box, table.pad_edge, table.collapse_padding = None, False, True
    return table


def annotated(block: blocks.Table, console: Console, draw_cell: DrawCell) -> Group:
    """Draw a table with a note under each row.

    rich has no cell that spans a row. So each row is a table of its own, and all share one set of
    column widths.
    """
    headings: list[RenderableType] = [Text(it.heading, "bold") for it in block.columns]
    rows = [headings, *([*map(draw_cell, block.columns, row)] for row in block.rows)]
    widths = [
        max(console.measure(cell).maximum for cell in cells) for cells in zip(*rows, strict=True)
    ]
    gutter = 2 if sum(widths) + 2 * (len(widths) - 1) <= console.width else 1
    drawn: list[RenderableType] = []
    for row, note in zip(rows, [None, *block.notes], strict=True):
        line = Table.grid(padding=(0, gutter))
        for column, width in zip(block.columns, widths, strict=True):
            line.add_column(justify=_justified(column), width=width, overflow="fold")
        line.add_row(*row)
        drawn.append(line)
        if note:
            drawn.append(Padding.indent(Text(note), 2))
        elif note is not None and row is not rows[-1]:
            drawn.append(Text())  # Without a note between them, two rows of tiles would touch.
    return Group(*drawn)


def lined_up(block: blocks.Table) -> str:
    """Return a long table as padded text with no borders.

    A column has few different values, so each value is padded only once.
    """
    columns = []
    for column, values in zip(block.columns, zip(*block.rows, strict=True), strict=True):
        texts = {value: cell_text(column, value) for value in set(values)}
        width = max(map(cell_len, [column.heading, *texts.values()]))
        cells = {value: padded(text, width, column) for value, text in texts.items()}
        columns.append([padded(column.heading, width, column), *map(cells.__getitem__, values)])
    return "".join(["  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True)])


def _justified(column: blocks.Column) -> Literal["right", "left"]:
    return "right" if column.numeric else "left"
