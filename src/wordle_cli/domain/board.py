"""One player's game on one word. Every kind of game shares it."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import cache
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
    @cache  # noqa: B019 (there are few outcomes, and a table asks each for its score many times)
    def score(self) -> Fraction:
        return Fraction(self.allowed, self.used) if self.status is Status.WON else Fraction()

    @property
    def charged(self) -> int:
        """The attempts that count towards an average."""
        return self.used if self.status is Status.WON else self.allowed + 1


class Puzzle(NamedTuple):
    answer: str
    attempts: int = CLASSIC_ATTEMPTS
    hard: HardRule | None = None
    any_word: bool = False

    def board(self, guesses: Iterable[str] = (), closed: bool = False) -> "Board":
        """The board after guesses that were accepted earlier."""
        return Board(self, tuple(guesses), closed)


class Board(NamedTuple):
    puzzle: Puzzle
    guesses: tuple[str, ...]
    closed: bool  # Its round has ended, or its player gave up.

    @property
    def rows(self) -> list[Row]:
        answer = self.puzzle.answer
        return [mark(guess, answer) for guess in self.guesses]

    @property
    def status(self) -> Status:
        puzzle, guesses, closed = self
        if puzzle.answer in guesses:
            return Status.WON
        return Status.LOST if closed or len(guesses) >= puzzle.attempts else Status.PLAYING

    @property
    def is_finished(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.status, len(self.guesses), self.puzzle.attempts)

    def after(self, guess: str) -> "Board":
        return Board(self.puzzle, (*self.guesses, guess), self.closed)

    def outlasts(self, rival: "Board") -> bool:
        """Whether it takes the place of `rival` when their players turn out to be one person."""
        return self.is_finished and not rival.is_finished
