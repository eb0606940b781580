"""One player's guesses at one word. Every kind of game uses these types."""

from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import repeat
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark

CLASSIC_ATTEMPTS = 6


class Status(StrEnum):
    """Whether a board is still being played, and if not, how it ended."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Outcome(NamedTuple):
    """How a board went, without its words: the attempts used, out of those allowed."""

    status: Status
    used: int
    allowed: int
    hard: HardRule | None = None

    @property
    def score(self) -> Fraction:
        return score_of(self)

    @property
    def attempts_for_average(self) -> int:
        """A loss counts as one more attempt than the game allowed."""
        return self.used if self.status is Status.WON else self.allowed + 1


@cache
def score_of(outcome: Outcome) -> Fraction:
    """Work out the score of a game. Every board and every table gets its scores from here."""
    return Fraction(outcome.allowed, outcome.used) if outcome.status is Status.WON else Fraction()


_shared_outcome = cache(Outcome)  # A table has many boards, but only a few different outcomes.


class Puzzle(NamedTuple):
    """An answer, and the rules for guessing it."""

    answer: str
    attempts: int = CLASSIC_ATTEMPTS
    hard: HardRule | None = None
    any_word: bool = False  # Any letters of the right length are accepted as a guess.
    alphabet: Alphabet = ENGLISH

    def board(self, guesses: tuple[str, ...] = ()) -> "Board":
        """Return a board for this puzzle, with any guesses that were accepted earlier."""
        return Board(self, guesses)

    def outcome(self, guesses: tuple[str, ...], *, closed: bool) -> Outcome:
        if self.answer in guesses:
            status = Status.WON
        else:
            status = Status.LOST if closed or len(guesses) >= self.attempts else Status.PLAYING
        return _shared_outcome(status, len(guesses), self.attempts, self.hard)


class Board(NamedTuple):
    """The guesses that one player has made at a puzzle."""

    puzzle: Puzzle
    guesses: tuple[str, ...]
    closed: bool = False  # Its round has ended, or its player gave up.

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(map(mark, self.guesses, repeat(self.puzzle.answer)))

    @property
    def status(self) -> Status:
        return self.outcome.status

    @property
    def outcome(self) -> Outcome:
        return self.puzzle.outcome(self.guesses, closed=self.closed)

    @property
    def is_finished(self) -> bool:
        return self.status is not Status.PLAYING

    def with_guess(self, guess: str) -> "Board":
        return Board(self.puzzle, (*self.guesses, guess), self.closed)

    def close(self) -> "Board":
        """Return a board that takes no more guesses. If it was unfinished, it is lost."""
        return Board(self.puzzle, self.guesses, closed=True)

    def replaces_in_merge(self, other: "Board") -> bool:
        """Say whether this board replaces the other when their two players are merged."""
        return self.is_finished and not other.is_finished
