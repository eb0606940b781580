"""One player's game on one word. Every kind of game shares it."""

from collections.abc import Collection, Iterable
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import repeat
from typing import NamedTuple

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark

CLASSIC_ATTEMPTS = 6


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Outcome(NamedTuple):
    """How a board went, without its words."""

    status: Status
    used: int
    allowed: int

    @property
    @cache  # noqa: B019 (there are only so many outcomes)
    def score(self) -> Fraction:
        return Fraction(self.allowed, self.used) if self.status is Status.WON else Fraction()

    @property
    def charged(self) -> int:
        """The attempts that count towards an average."""
        return self.used if self.status is Status.WON else self.allowed + 1


@cache  # A year's results ask for the same few a hundred thousand times.
def _judged(found: bool, used: int, allowed: int, closed: bool) -> Outcome:
    if found:
        return Outcome(Status.WON, used, allowed)
    return Outcome(Status.LOST if closed or used >= allowed else Status.PLAYING, used, allowed)


class Puzzle(NamedTuple):
    answer: str
    attempts: int = CLASSIC_ATTEMPTS
    hard: HardRule | None = None
    any_word: bool = False

    def board(self, guesses: Iterable[str] = (), closed: bool = False) -> "Board":
        """The board after guesses that were accepted earlier."""
        return Board(self, tuple(guesses), closed)

    def outcome(self, guesses: Collection[str], closed: bool) -> Outcome:
        return _judged(self.answer in guesses, len(guesses), self.attempts, closed)


class Board(NamedTuple):
    puzzle: Puzzle
    guesses: tuple[str, ...]
    closed: bool  # Its round has ended, or its player gave up.

    @property
    def rows(self) -> list[Row]:
        return [*map(mark, self.guesses, repeat(self.puzzle.answer))]

    @property
    def outcome(self) -> Outcome:
        puzzle, guesses, closed = self
        return puzzle.outcome(guesses, closed)

    @property
    def is_finished(self) -> bool:
        return self.outcome.status is not Status.PLAYING

    def after(self, guess: str) -> "Board":
        return Board(self.puzzle, (*self.guesses, guess), self.closed)

    def outlasts(self, rival: "Board") -> bool:
        """Whether it takes the place of `rival` when their players turn out to be one person."""
        return self.is_finished and not rival.is_finished
