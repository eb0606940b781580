"""The format for scripts: lines that stay the same between releases, with no decoration."""

from wordle_cli.domain.wording import printable
from wordle_cli.views import blocks
from wordle_cli.views.blocks import Audience
from wordle_cli.views.formats.base import Format
from wordle_cli.views.text import share_text, share_url
from wordle_cli.views.view import View


class PlainFormat(Format):
    """Shows the `plain` part of each view."""

    def result(self, view: View) -> str:
        return self.render(view.plain())

    def render(self, blocks: blocks.Blocks) -> str:
        lines: list[str] = []
        for block in blocks:
            lines += self._lines(block)
        return "\n".join(lines) + "\n" if lines else ""

    def _lines(self, block: blocks.Block) -> list[str]:
        match block:
            case blocks.Tiles():
                return [" ".join(row.hints) for row in block.rows]
            case blocks.Message():
                return [printable(block.text)]
            case blocks.Tip():
                line = self._preferences.command_line(block)
                return [printable(f"{block.purpose}: {line}")] if line else []
            case blocks.KeyValues():
                return key_value_lines(block)
            case blocks.Table():
                return table_lines(block.shown_to(Audience.SCRIPTS))
            case blocks.BarChart():
                return [f"{block.title} {key} = {value}" for key, value in block.counts.items()]
            case blocks.ShareGrid():
                return share_text(block, self._preferences.encoding).split("\n")
            case blocks.ShareLink():
                return [share_url(block.squares)]
        raise NotImplementedError(f"{type(block).__name__} is only for people")


def key_value_lines(block: blocks.KeyValues) -> list[str]:
    """Return lines such as "Round = 3"."""
    return [f"{name} = {value}" for name, value in block.pairs.items()]


def table_lines(table: blocks.Table) -> list[str]:
    """Return a line for each row, such as "1 - Ada - Score = 2"."""
    columns = table.columns
    line = " - ".join(
        f"{it.heading} = {{}}" if it.labelled else f"{{}} {it.unit}".rstrip() for it in columns
    )
    return [line.format(*map(blocks.Column.text, columns, row)) for row in table.rows]
