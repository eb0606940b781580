"""The format for people."""

from rich.console import Console

from wordle_cli.views.blocks import Blocks, Tip
from wordle_cli.views.format import Format, Preferences
from wordle_cli.views.formats.rich.painter import Painter
from wordle_cli.views.view import View


class RichFormat(Format):
    draws = True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._stdout = Painter(Console(), preferences.high_contrast, self.command_of)
        self._stderr = Painter(Console(stderr=True), preferences.high_contrast, self.command_of)

    def result(self, view: View) -> str:
        return self.chat(view.story())

    def talk(self, blocks: Blocks) -> str:
        return self._stderr.paint(blocks)

    def remarks(self, view: View) -> str:
        return ""  # They are in the story.

    def reply(self, view: View, line: int) -> str:
        return self.chat(block for block in view.story() if not isinstance(block, Tip))

    def echo(self, command: str) -> str:
        return f"\n> {command}\n"

    def chat(self, blocks: Blocks) -> str:
        return self._stdout.paint(blocks)
