"""The help for a command, and for the verbs of a script."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.view import ViewOf


class Help(NamedTuple):
    command: str | None  # None for the list of all the commands.
    text: str


class HelpView(ViewOf[Help]):
    """The help of one command, or of the program."""

    def plain(self) -> Blocks:
        return map(Message, self.report.text.splitlines())


class VerbsView(ViewOf[Sequence[str]]):
    """The reply to a script's HELP: how each verb is written."""

    json_key = "verbs"

    def plain(self) -> Blocks:
        return map(Message, self.report)
