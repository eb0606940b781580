"""A daily or a practice game that stays open, perhaps for hours, while other commands run."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from wordle_cli.domain.board import Board
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.history import GamePlace, SoloKind, SoloState
from wordle_cli.domain.solo.practice import Practice
from wordle_cli.library.session import Session

if TYPE_CHECKING:
    from wordle_cli.solver.review import Review


class OpenGame:
    """It keeps to its puzzle, and saves nothing once the player's games move to another name."""

    def __init__(self, session: Session, state: SoloState, game: Daily | Practice) -> None:
        """`state` is the one in which the game was chosen."""
        self._session = session
        self._game = game
        self._seen = self._played(state)

    def guess(self, word: str) -> BoardReport:
        return self._play(partial(self._game.guess, word=word))

    def nudge(self) -> BoardReport:
        return self._play(self._game.nudge)

    def give_up(self) -> BoardReport:
        assert isinstance(self._game, Practice), "a daily can't be given up"
        return self._play(self._game.give_up)

    def analyze(self, on_progress: ProgressCallback) -> "Review":
        from wordle_cli.library.coach.reviews import review_saved  # The solver is slow to import.

        state = self._session.read().solo
        return review_saved(self._game.board(state), self._game.vocabulary(state), on_progress)

    def _play(self, move: Callable[[SoloState], BoardReport]) -> BoardReport:
        with self._session.transaction() as transaction:
            state = transaction.state.solo
            state.of(self._game.player).require_continues(self._seen)
            board = move(state)
            transaction.save()
        self._seen = self._played(state)
        return board

    def _played(self, state: SoloState) -> dict[GamePlace, Board]:
        """Return the boards that can only grow. A Times game may be mended at any time."""
        boards = state.of(self._game.player).boards()
        return {place: it for place, it in boards.items() if SoloKind.TIMES not in place}
