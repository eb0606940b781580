"""Lining up a table's cells in a fixed-width font."""

from rich.cells import cell_len

from wordle_cli.views.blocks import Column


def padded(text: str, width: int, column: Column) -> str:
    space = " " * (width - cell_len(text))
    return space + text if column.numeric else text + space
