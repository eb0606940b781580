"""Playing a game on the whole screen, one key at a time."""

import sys
import time

from rich.console import Console
from rich.live import Live

from wordle_cli.cli.app import App
from wordle_cli.cli.io.output import write
from wordle_cli.cli.play import keyboard
from wordle_cli.cli.play.controls import Controls
from wordle_cli.cli.play.playthrough import Playthrough
from wordle_cli.views.blocks import Message
from wordle_cli.views.formats.rich.screen import GameScreen
from wordle_cli.views.formats.rich.tiles import TileRenderer

_IDLE_SECONDS = 0.2  # How often to check whether the window has been resized.
_OFFER = Message("Another word? Enter plays on, and any other key leaves.", "title")


class ScreenFrontend:
    """Passes keys to the `Controls`, and redraws the screen whenever its state changes."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._console = Console()
        self._tiles = TileRenderer(self._console, app.settings.high_contrast)

    def play(self, playthrough: Playthrough) -> None:
        controls = Controls(
            playthrough.board, playthrough.guess, self._app.settings.motion, time.monotonic
        )
        while self._run(controls) == keyboard.SUSPEND:
            keyboard.suspend()
        self._app.printer.show(playthrough.view())

    def wants_another(self) -> bool:
        with keyboard.raw_keyboard() as read:
            write(sys.stdout, self._app.printer.format.human_text([_OFFER]).rstrip("\n"))
            try:
                while not (pressed := read(_IDLE_SECONDS)):
                    pass
            finally:
                write(sys.stdout, "\n")
        return pressed[0] in keyboard.ENTER + "yY"

    def _run(self, controls: Controls) -> str | None:
        """Play until the game is over. If a key leaves or suspends it first, return that key."""
        console, drawn = self._console, None
        with (
            keyboard.raw_keyboard() as read,
            Live(console=console, screen=True, auto_refresh=False) as live,
        ):
            while not controls.is_over:
                wait = min(controls.seconds_to_next_frame or _IDLE_SECONDS, _IDLE_SECONDS)
                if (wanted := (controls.state, console.size)) != drawn:
                    drawn, wait = wanted, 0  # Drawing takes time, so look at the clock again.
                    live.update(GameScreen(self._tiles, wanted[0]), refresh=True)
                for key in read(wait):
                    if key in (keyboard.LEAVE, keyboard.SUSPEND):
                        return key
                    controls.press(key)
        return None
