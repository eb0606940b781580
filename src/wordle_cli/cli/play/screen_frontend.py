"""Playing a game on the whole screen, one key at a time."""

import sys
import time

from wordle_cli.cli.app import App
from wordle_cli.cli.io.output import write
from wordle_cli.cli.play import keyboard
from wordle_cli.cli.play.controls import Controls
from wordle_cli.cli.play.full_screen import FullScreen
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

    def play(self, playthrough: Playthrough) -> None:
        controls = Controls(
            playthrough.board, playthrough.guess, self._app.settings.motion, time.monotonic
        )
        with FullScreen() as screen:
            self._run(screen, controls)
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

    def _run(self, screen: FullScreen, controls: Controls) -> None:
        """Play until the game is over, or the player leaves."""
        tiles = TileRenderer(screen.console, self._app.settings.high_contrast)
        while not controls.is_over:
            wait = min(controls.seconds_to_next_frame or _IDLE_SECONDS, _IDLE_SECONDS)
            if screen.draw(GameScreen(tiles, controls.state)):
                wait = 0  # Drawing takes time, so look at the clock again.
            for key in screen.read_keys(wait):
                if key == keyboard.LEAVE:
                    return
                controls.press(key)
