"""The format for a person at a terminal: colours, tiles, tables and charts, drawn with rich."""

from rich.console import Console

from wordle_cli.views.blocks import Blocks
from wordle_cli.views.formats.base import HumanFormat, PlayMode, Preferences
from wordle_cli.views.formats.rich.layout import Layout
from wordle_cli.views.formats.rich.renderer import BlockRenderer


class RichFormat(HumanFormat):
    """Draws each block. Stdout and stderr each have a layout, as only one may be a terminal."""

    is_slow = True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._console = Console()
        self._stdout, self._stderr = (
            Layout(console, BlockRenderer(console, preferences.high_contrast, self.command_of))
            for console in (self._console, Console(stderr=True))
        )

    def play_mode(self, at_keyboard: bool, at_screen: bool) -> PlayMode:
        if not at_keyboard:
            return PlayMode.LINES
        console = self._console
        # Each of the three can be changed by an environment variable of its own.
        draws = console.is_terminal and console.is_interactive and not console.is_dumb_terminal
        return PlayMode.SCREEN if at_screen and draws else PlayMode.PROMPTS

    def render(self, blocks: Blocks) -> str:
        return self._stderr.lay_out(blocks)

    def human_text(self, blocks: Blocks) -> str:
        return self._stdout.lay_out(blocks)

    def echo(self, command: str) -> str:
        return f"\n> {command}\n"
