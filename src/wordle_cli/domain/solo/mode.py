"""Choosing hard mode, which a solo player does with the first guess of each game."""

from typing import NamedTuple

from wordle_cli.domain.board import Board
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import HardModeSettled


class Mode(NamedTuple):
    hard: HardRule | None = None  # For a new game.
    insists: bool = False  # A mere habit gives way to a game that is under way.

    def require_of(self, board: Board) -> None:
        if self.insists and not board.is_finished and board.puzzle.hard is not self.hard:
            rule = board.puzzle.hard
            began = f"under the {rule} rule" if rule else "without it"
            raise HardModeSettled(f"Hard mode is chosen with the first guess, made {began}.")
