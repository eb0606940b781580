"""The format for scripts: stable lines and no decoration."""

from collections.abc import Iterable

from wordle_cli.domain.reports import Imported
from wordle_cli.errors import Refusal, WordleError
from wordle_cli.views import blocks
from wordle_cli.views.facts import facts
from wordle_cli.views.text import printable, share_text, share_url


class PlainView:
    def __init__(self, high_contrast: bool, encoding: str) -> None:
        self._high_contrast = high_contrast
        self._encoding = encoding

    def render(self, report: object) -> str:
        lines: list[str] = []
        for block in facts(report):
            lines += self._lines(block)
        return "\n".join(lines) + "\n" if lines else ""

    def reply(self, report: object, line: int) -> str:
        return f"{report.message}\n" if isinstance(report, Refusal) else self.render(report)

    def is_aside(self, report: object) -> bool:
        return isinstance(report, WordleError | Imported)

    def _lines(self, block: blocks.Block) -> Iterable[str]:
        match block:
            case blocks.Tiles():
                return [" ".join(row.hints) for row in block.rows]
            case blocks.Message():
                return [printable(block.text)]
            case blocks.Facts():
                return [f"{name} = {value}" for name, value in block.pairs.items()]
            case blocks.Table():
                return [block.line.format(*row) for row in block.rows]
            case blocks.Bars():
                return [f"{block.title} {key} = {value}" for key, value in block.counts.items()]
            case blocks.Squares():
                return share_text(block.share, self._high_contrast, self._encoding).split("\n")
            case blocks.Link():
                return [share_url(block.share, self._high_contrast)]
        raise NotImplementedError(type(block))
