"""A game that is being played, and the interface of the frontends that a player plays it in."""

from typing import Protocol

from wordle_cli.cli.play.games import Game
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views.view import View


class Playthrough:
    """A game with its latest board. Each guess is saved before the board shows it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.board = game.begin()

    def guess(self, word: str) -> BoardReport:
        self.board = self.game.guess(word)
        return self.board

    def view(self) -> View:
        return self.game.view(self.board)


class Frontend(Protocol):
    """Takes a player's guesses and shows the replies: on screen, by prompts or by lines."""

    def play(self, playthrough: Playthrough) -> None:
        """Play until the game ends or the player leaves."""

    def wants_another(self) -> bool:
        """Ask whether the player wants another game."""
