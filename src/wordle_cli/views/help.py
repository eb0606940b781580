"""The help for a command, and for the verbs of a script."""

from collections.abc import Sequence

from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import View, ViewOf


class HelpView(View):
    """The help of one command or, if `command` is None, the list of all the commands."""

    def __init__(self, command: str | None, text: str) -> None:
        self._command = command
        self._text = text

    def json(self) -> JsonObject:
        return {"command": self._command, "text": self._text}

    def plain(self) -> Blocks:
        return map(Message, self._text.splitlines())


class VerbsView(ViewOf[Sequence[str]]):
    """The reply to a script's HELP: how each verb is written."""

    def json(self) -> JsonObject:
        return {"verbs": self.report}

    def plain(self) -> Blocks:
        return map(Message, self.report)
