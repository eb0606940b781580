"""The format for a person at a terminal: colours, tiles, tables and charts, drawn with rich."""

from rich.console import Console

from wordle_cli.views.blocks import Blocks
from wordle_cli.views.formats.base import HumanFormat, PlayMode, Preferences
from wordle_cli.views.formats.rich.layout import Layout
from wordle_cli.views.formats.rich.renderer import BlockRenderer


class RichFormat(HumanFormat):
    """Draws each block, to suit the stream that it goes to and the window's present size."""

    is_slow = True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        _ = preferences.high_contrast  # Bad settings must stop a command before it saves.

    def play_mode(self, *, at_keyboard: bool, at_screen: bool) -> PlayMode:
        if not at_keyboard:
            return PlayMode.LINES
        console = Console()
        # Each of the three can be changed by an environment variable of its own.
        draws = console.is_terminal and console.is_interactive and not console.is_dumb_terminal
        return PlayMode.SCREEN if at_screen and draws else PlayMode.PROMPTS

    def render(self, blocks: Blocks) -> str:
        return self._lay_out(blocks, Console(stderr=True))

    def human_text(self, blocks: Blocks) -> str:
        return self._lay_out(blocks, Console())

    def echo(self, command: str) -> str:
        return f"\n> {command}\n"

    def _lay_out(self, blocks: Blocks, console: Console) -> str:
        renderer = BlockRenderer(console, self._preferences)
        return Layout(console, renderer).lay_out(blocks)
