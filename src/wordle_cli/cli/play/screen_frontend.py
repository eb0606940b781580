"""Playing games on the whole screen, one key at a time."""

import time
from collections import deque

from wordle_cli.cli.app import App
from wordle_cli.cli.io import clipboard
from wordle_cli.cli.play import keyboard
from wordle_cli.cli.play.controls import Choice, Controls
from wordle_cli.cli.play.full_screen import FullScreen
from wordle_cli.cli.play.game import CoachedGame, Game
from wordle_cli.errors import Refusal
from wordle_cli.views.blocks import Message
from wordle_cli.views.formats.rich.screen import GameScreen, pages_of
from wordle_cli.views.formats.rich.tiles import TileRenderer
from wordle_cli.views.text import share_text

_IDLE_SECONDS = 0.2  # How often to check whether the window has been resized.


class ScreenFrontend:
    """Passes keys to the `Controls`, draws their state, and does what the player chooses."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._screen = FullScreen()
        self._tiles = TileRenderer(self._screen.console, high_contrast=app.settings.high_contrast)
        self._layout = app.settings.keyboard
        self._keys: deque[str] = deque()  # Those that have been read, and not yet acted on.

    def play(self, game: Game) -> None:
        with self._screen:
            while practice := self._play_one(game):
                with self._screen.set_aside():  # Each game leaves its last screen behind.
                    self._app.printer.show(game.view())
                game = practice
        self._app.printer.show(game.view())

    def _play_one(self, game: Game) -> Game | None:
        """Play until the player leaves, or chooses a practice game. Return that game."""
        controls = Controls(game, time.monotonic, animate=self._app.settings.motion)
        while (key := self._next_key(controls)) != keyboard.LEAVE:
            choice = controls.press(key)
            try:
                match choice:
                    case Choice.COPY:
                        controls.show_note(clipboard.copy(share_text(game.squares())))
                        self._drop_repeats(key)
                    case Choice.REVIEW if isinstance(game, CoachedGame):
                        self._review(game, controls)
                    case Choice.PRACTICE if isinstance(game, CoachedGame):
                        return game.next_practice()
                    case Choice.FINISH:
                        break
            except Refusal as refusal:
                controls.show_note(Message(refusal.detail, "warning"))
        return None

    def _next_key(self, controls: Controls) -> str:
        """Keep the screen up to date until there is a key. A game that is over gives LEAVE."""
        while not self._keys:
            if controls.is_over:
                return keyboard.LEAVE
            wait = min(controls.seconds_to_next_frame or _IDLE_SECONDS, _IDLE_SECONDS)
            # Drawing takes time, so after it the clock is checked again without a wait.
            self._keys += self._screen.read_keys(0 if self._draw(controls) else wait)
        return self._keys.popleft()

    def _drop_repeats(self, key: str) -> None:
        """Forget the repeats of a key that is held down, so that slow work does not pile up."""
        while self._keys and self._keys[0] == key:
            self._keys.popleft()

    def _draw(self, controls: Controls) -> bool:
        return self._screen.draw(GameScreen(self._tiles, controls.state, self._layout))

    def _review(self, game: CoachedGame, controls: Controls) -> None:
        def show_progress(done: int, total: int) -> None:
            controls.show_note(Message(f"Reviewing the game: {done / total:.0%}", "quiet"))
            self._draw(controls)

        show_progress(0, 1)
        text = self._app.printer.format.result(game.review(show_progress))
        controls.show_pages(pages_of(text, self._screen.console.height))
