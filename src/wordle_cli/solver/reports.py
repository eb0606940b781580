"""What the solver tells the outside world."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row

TOP_GRADE = 99


class Suggestion(NamedTuple):
    word: str
    expected_guesses: float
    chance_of_loss: float


class Solution(NamedTuple):
    clues: Sequence[Row]
    candidates: Sequence[str]  # The listed answers that fit or, if none does, the rarer words.
    rarer: Sequence[str]  # The other words that fit, likeliest first.
    best: Sequence[Suggestion]
    best_everyday: Suggestion | None  # Only where the best is not an everyday word.
    hard: HardRule | None

    @property
    def is_solved(self) -> bool:
        return any(clue.word in self.candidates for clue in self.clues)

    def fits(self, word: str) -> bool:
        return word in self.candidates or word in self.rarer


class AllGames(NamedTuple):
    paths: Mapping[str, Sequence[str]]  # Each answer, and the guesses that were made at it.
    attempts: int
    hard: HardRule | None

    @property
    def total(self) -> int:
        return sum(map(len, self.paths.values()))

    @property
    def unknown(self) -> list[str]:
        """The answers that the solver has never heard of, and gave up on."""
        return [answer for answer, path in self.paths.items() if path[-1] != answer]

    @property
    def lost(self) -> list[str]:
        return [
            answer for answer, path in self.paths.items() if answer not in path[: self.attempts]
        ]


class ReviewedGuess(NamedTuple):
    row: Row
    before: int
    left: Sequence[str]  # The answers that still fit after it.
    rarer: int  # How many other words do, and are not ruled out as the answer.
    best: str  # The guess itself, if it is as good as the solver's.
    best_everyday: str | None
    skill: int
    luck: int
    reason: str | None  # Why a weak guess is weak.


class Review(NamedTuple):
    player: str | None
    answer: str
    hard: HardRule | None
    steps: Sequence[ReviewedGuess]
    solver: Sequence[Row]  # The solver's own game on the same word.

    @property
    def skill(self) -> int:
        return round(Fraction(sum(step.skill for step in self.steps), len(self.steps)))

    @property
    def luck(self) -> int:
        return round(Fraction(sum(step.luck for step in self.steps), len(self.steps)))
