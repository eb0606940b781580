"""The format for a wiki or a web page: a command's table alone, as a Markdown table."""

import re
from collections.abc import Iterable

from rich.cells import cell_len

from wordle_cli.views.blocks import Audience, Column, Message
from wordle_cli.views.formats.chat import PostedFormat
from wordle_cli.views.text import padded
from wordle_cli.views.view import View

_MARKUP = re.compile(r"[\\`*_~\[\]<>|&$:@#]")  # The last four make maths, emoji and mentions.
_LEAST_WIDTH = 3  # The line under a heading needs three characters.


class MarkdownFormat(PostedFormat):
    """Pads the table so that it also reads well as text. Other replies are as in plain."""

    def result(self, view: View) -> str:
        table = view.table()
        if table is None:
            return super().result(view)
        table = table.shown_to(Audience.PEOPLE)
        columns = [
            _column(it, (row[n] for row in table.rows)) for n, it in enumerate(table.columns)
        ]
        return self.render(Message(f"| {' | '.join(it)} |") for it in zip(*columns, strict=True))


def _column(column: Column, values: Iterable[object]) -> list[str]:
    """Return a column's heading, the line under it and its cells, all of one width."""
    texts = [column.heading, *(_as_text(column.text(it)) for it in values)]
    width = max(_LEAST_WIDTH, *map(cell_len, texts))
    heading, *cells = [padded(text, width, column) for text in texts]
    return [heading, "-" * (width - 1) + (":" if column.numeric else "-"), *cells]


def _as_text(cell: str) -> str:
    """Stop anything in a user's text from being read as markup."""
    return _MARKUP.sub(r"\\\g<0>", cell)
