"""A game that is being played, and the interface of the frontends that a player plays it in."""

from typing import Protocol

from wordle_cli.cli.play.games import Game
from wordle_cli.domain.interfaces import Progress
from wordle_cli.domain.reports import BoardReport
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.views.view import View


class Playthrough:
    """A game with its latest board. Each guess or nudge is saved before the board shows it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.board = game.begin()
        self._review: View | None = None

    @property
    def has_nudges(self) -> bool:
        return self._game.has_nudges

    @property
    def offers_practice(self) -> bool:
        """Whether the player may choose a practice game after this one."""
        return self._game.next_practice(self.board) is not None

    @property
    def offers_another(self) -> bool:
        """Whether a practice game is also the usual thing to do next."""
        return self._game.next_game(self.board) is not None

    def guess(self, word: str) -> BoardReport:
        self.board = self._game.guess(word)
        return self.board

    def nudge(self) -> BoardReport:
        self.board = self._game.nudge()
        return self.board

    def view(self) -> View:
        """Return what to show after a guess, or when the player leaves."""
        return self._game.view(self.board)

    def review(self, lexicon: BuiltinLexicon, progress: Progress) -> View:
        """Return the review of the finished game. It is worked out only once."""
        # The solver is slow to import, and most games are never reviewed.
        from wordle_cli.library.solving import Coach, FinishedGame
        from wordle_cli.views.review import ReviewView

        if self._review is None:
            finished = FinishedGame.saved(self.board, self._game.vocabulary())
            self._review = ReviewView(Coach(lexicon).review(finished, progress), self.board)
        return self._review

    def next_practice(self) -> "Playthrough | None":
        """Begin the practice game that follows this one, if any does."""
        game = self._game.next_practice(self.board)
        return None if game is None else Playthrough(game)


class Frontend(Protocol):
    """Takes a player's guesses and shows the replies: on screen, by prompts or by lines."""

    def play(self, playthrough: Playthrough) -> None:
        """Play this game, and any further ones that the player asks for, until they leave."""
