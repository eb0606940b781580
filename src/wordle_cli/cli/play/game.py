"""A game that is being played. The frontends see every kind through this interface."""

from abc import ABC, abstractmethod

from wordle_cli.cli.app import App
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.refusals import NoNudges
from wordle_cli.domain.reports import BoardReport, share
from wordle_cli.views.blocks import ShareGrid
from wordle_cli.views.boards import BoardView
from wordle_cli.views.view import View


class Game(ABC):
    """One player's game and its latest board. Each guess is saved before the board shows it."""

    board: BoardReport
    has_nudges = False
    offers_another = False  # Whether the usual thing to do next is another game like this one.

    def __init__(self, app: App) -> None:
        self._app = app

    def guess(self, word: str) -> BoardReport:
        self.board = self._guess(word)
        return self.board

    def nudge(self) -> BoardReport:
        """Give the next nudge, and return the board with it."""
        raise NoNudges("The league has no nudges.")

    def view(self) -> View:
        """Return what to show after a guess, or when the player leaves."""
        celebrates = self.board.is_finished and self._app.printer.format.is_for_people
        return self._last_screen() if celebrates else BoardView(self.board)

    def squares(self) -> ShareGrid:
        return ShareGrid(share(self.board), self._app.settings.high_contrast_share)

    @abstractmethod
    def _guess(self, word: str) -> BoardReport: ...

    @abstractmethod
    def _last_screen(self) -> View: ...


class CoachedGame(Game):
    """A game that gives nudges, and that offers a review and another game when it ends."""

    has_nudges = True

    @abstractmethod
    def review(self, on_progress: ProgressCallback) -> View:
        """Return the review of the finished game."""

    @abstractmethod
    def next_practice(self) -> "CoachedGame":
        """Begin the practice game that follows this one."""
