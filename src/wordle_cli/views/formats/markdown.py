"""The format for a chat or a wiki: a command's table alone, padded to read well as text too."""

import re
from collections.abc import Iterable

from rich.cells import cell_len

from wordle_cli.views.blocks import Column
from wordle_cli.views.formats.plain import PlainFormat
from wordle_cli.views.text import padded
from wordle_cli.views.view import View

_MARKUP = re.compile(r"[\\`*_~\[\]<>|&$:@#]")  # The last four make maths, emoji and mentions.
_LEAST_RULE = 3


class MarkdownFormat(PlainFormat):
    def result(self, view: View) -> str:
        table = view.table()
        if table is None:
            return super().result(view)
        columns = [
            _column(it, (row[n] for row in table.rows)) for n, it in enumerate(table.columns)
        ]
        return "".join(f"| {' | '.join(cells)} |\n" for cells in zip(*columns, strict=True))


def _column(column: Column, values: Iterable[object]) -> list[str]:
    """Its heading, its rule and its cells, all of one width."""
    texts = [column.heading, *(_MARKUP.sub(r"\\\g<0>", column.text(it)) for it in values)]
    width = max(_LEAST_RULE, *map(cell_len, texts))
    heading, *cells = [padded(text, width, column) for text in texts]
    return [heading, "-" * (width - 1) + (":" if column.numeric else "-"), *cells]
