"""The format for people."""

from rich.console import Console

from wordle_cli.views.blocks import Blocks
from wordle_cli.views.formats.base import HumanFormat, PlayMode, Preferences
from wordle_cli.views.formats.rich.layout import Layout
from wordle_cli.views.formats.rich.painter import Painter


class RichFormat(HumanFormat):
    is_slow = True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._console = Console()
        self._stdout, self._stderr = (
            Layout(console, Painter(console, preferences.high_contrast, self.command_of))
            for console in (self._console, Console(stderr=True))
        )

    def play_mode(self, at_keyboard: bool, at_screen: bool) -> PlayMode:
        if not at_keyboard:
            return PlayMode.LINES
        console = self._console  # A variable can set each of these apart from the others.
        draws = console.is_terminal and console.is_interactive and not console.is_dumb_terminal
        return PlayMode.SCREEN if at_screen and draws else PlayMode.PROMPTS

    def render(self, blocks: Blocks) -> str:
        return self._stderr.lay_out(blocks)

    def human_text(self, blocks: Blocks) -> str:
        return self._stdout.lay_out(blocks)

    def echo(self, command: str) -> str:
        return f"\n> {command}\n"
