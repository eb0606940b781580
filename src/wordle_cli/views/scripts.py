"""What a script is told about itself."""

from collections.abc import Sequence

from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.view import Object, ViewOf


class VerbsView(ViewOf[Sequence[str]]):
    def data(self) -> Object:
        return {"verbs": self.report}

    def facts(self) -> Blocks:
        return map(Message, self.report)
