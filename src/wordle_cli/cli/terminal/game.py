"""The game on screen: keys in, tiles out."""

from collections.abc import Callable

from rich.console import Console
from rich.live import Live

from wordle_cli.cli.terminal.keyboard import BACKSPACE, CLEAR, ENTER, LEAVE, keyboard
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.words import is_letters
from wordle_cli.views.formats.rich.screen import GameScreen
from wordle_cli.views.formats.rich.tiles import Tiler

Submit = Callable[[str], BoardReport]  # Makes a guess and saves it.


class InteractiveGame:
    def __init__(self, board: BoardReport, submit: Submit, high_contrast: bool) -> None:
        self._console = Console()
        self._tiler = Tiler(self._console, high_contrast)
        self._submit = submit
        self._board = board
        self._typed = ""
        self._refusal: BadGuess | None = None

    def play(self) -> BoardReport:
        """Runs until the game ends or the player leaves, and returns the board as it stands."""
        console = self._console
        with (
            keyboard() as bursts,
            Live(self._screen(), console=console, screen=True, auto_refresh=False) as live,
        ):
            size = console.size
            for burst in bursts:
                for key in burst:
                    self._press(key)
                    if key in LEAVE or self._board.is_finished:
                        return self._board
                if burst or console.size != size:
                    size = console.size
                    live.update(self._screen(), refresh=True)
        return self._board

    def _screen(self) -> GameScreen:
        return GameScreen(self._tiler, self._board, self._typed, self._refusal)

    def _press(self, key: str) -> None:
        if key in ENTER and self._typed:
            self._guess()
        elif key in BACKSPACE + CLEAR:
            self._typed, self._refusal = "" if key in CLEAR else self._typed[:-1], None
        elif is_letters(key) and len(self._typed) < self._board.letters:
            self._typed, self._refusal = self._typed + key.upper(), None

    def _guess(self) -> None:
        try:
            self._board = self._submit(self._typed)
        except BadGuess as refusal:
            self._refusal = refusal  # The word stays, to be corrected.
        else:
            self._typed, self._refusal = "", None
