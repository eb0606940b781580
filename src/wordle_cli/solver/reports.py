"""What the solver tells the outside world."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_cli.domain.hints import Row


class Suggestion(NamedTuple):
    word: str
    expected_guesses: float


class Solution(NamedTuple):
    candidates: Sequence[str]
    best: Sequence[Suggestion]


class AllGames(NamedTuple):
    paths: Mapping[str, Sequence[str]]  # Each answer, and the guesses that found it.

    @property
    def total(self) -> int:
        return sum(map(len, self.paths.values()))


class Step(NamedTuple):
    row: Row
    before: int
    left: Sequence[str]  # The answers that still fit after it.
    best: str
    skill: int
    luck: int


class Review(NamedTuple):
    player: str
    steps: Sequence[Step]
    solver: Sequence[Row]  # The solver's own game on the same word.
