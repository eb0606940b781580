"""A player at one board, and the ways in which they can be served."""

from collections.abc import Callable
from typing import Protocol

from wordle_cli.cli.app import App
from wordle_cli.domain.game import Game
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.views.view import View

Present = Callable[[BoardReport], View]


class Playthrough:
    """Each guess is saved before anything is shown of it."""

    def __init__(self, app: App, state: SessionState, game: Game, present: Present) -> None:
        self._app = app
        self._game = game.sit_down(state)
        self._present = present
        self.board = self._game.board(state)

    def guess(self, word: str) -> BoardReport:
        with self._app.change() as state:
            self.board = self._game.guess(state, word)
        return self.board

    def view(self) -> View:
        return self._present(self.board)


class Frontend(Protocol):
    """Takes a player's guesses, and answers them."""

    def play(self, playthrough: Playthrough) -> None:
        """Until the game ends or the player leaves."""

    def wants_another(self) -> bool: ...
