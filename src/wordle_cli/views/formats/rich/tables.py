"""Drawing tables. A short one is fitted to the screen by rich, and a long one is only lined up."""

from collections.abc import Callable
from typing import Literal

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.constrain import Constrain
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from wordle_cli.views import blocks
from wordle_cli.views.text import cell_text, padded

MOST_ROWS_TO_FIT = 400  # rich takes about a second for every thousand.
_WIDEST_NOTE = 90  # Longer lines are hard to read.
_TALL = 36  # A window of this height has room for an empty line after each note.

DrawCell = Callable[[blocks.Column, object], RenderableType]


def fitted(block: blocks.Table, console: Console, draw_cell: DrawCell) -> Table:
    """Draw a table whose cells wrap to fit the screen. It has borders if they force no wrapping."""
    table = Table(box=box.ROUNDED, border_style="dim")
    for column in block.columns:
        table.add_column(Text(column.heading), justify=_justified(column), overflow="fold")
    for row in _even_rows(block):
        table.add_row(*map(draw_cell, block.columns, row))
    roomier = console.options.update_width(console.width + 1)
    if console.measure(table, options=roomier).maximum > console.width:
        table.box, table.pad_edge = None, False
        # Two spaces part the columns if there is room, and otherwise one.
        table.collapse_padding = console.measure(table, options=roomier).maximum > console.width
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
            drawn.append(Constrain(Padding.indent(Text(note), 2), _WIDEST_NOTE))
        # Two rows of tiles must not touch. In a short window, a note is enough to part them.
        if note is not None and row is not rows[-1] and (not note or console.height >= _TALL):
            drawn.append(Text())
    return Group(*drawn)


def lined_up(block: blocks.Table) -> str:
    """Return a long table as padded text with no borders.

    A column has few different values, so each value is padded only once.
    """
    columns, rows = [], _even_rows(block)
    for column, values in zip(block.columns, zip(*rows, strict=True), strict=True):
        texts = {value: cell_text(column, value) for value in set(values)}
        width = max(map(cell_len, [column.heading, *texts.values()]))
        cells = {value: padded(text, width, column) for value, text in texts.items()}
        columns.append([padded(column.heading, width, column), *map(cells.__getitem__, values)])
    return "".join(["  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True)])


def _even_rows(block: blocks.Table) -> list[tuple[object, ...]]:
    """Return the rows, with the same number of decimals all down a column, so that they line up."""
    columns = [*zip(*block.rows, strict=True)]
    for index, values in enumerate(columns):
        if fractions := {it for it in values if isinstance(it, float)}:
            decimals = max(len(str(value).partition(".")[2]) for value in fractions)
            columns[index] = tuple(
                f"{it:.{decimals}f}" if isinstance(it, int | float) else it for it in values
            )
    return [*zip(*columns, strict=True)]


def _justified(column: blocks.Column) -> Literal["right", "left"]:
    return "right" if column.numeric else "left"
