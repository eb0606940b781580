"""A command's help."""

from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.view import Object, View


class HelpView(View):
    def __init__(self, command: str | None, text: str) -> None:
        self._command = command
        self._text = text

    def data(self) -> Object:
        return {"command": self._command, "text": self._text}

    def facts(self) -> Blocks:
        return map(Message, self._text.splitlines())
