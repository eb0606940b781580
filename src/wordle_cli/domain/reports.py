"""What every game tells the outside world: frozen values, with their spoilers already removed."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Board, Outcome, Status
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row


class LeagueRound(NamedTuple):
    number: int

    def __str__(self) -> str:
        return f"round {self.number}"


class DailyPuzzle(NamedTuple):
    number: int
    day: date
    archive: bool = False  # It was begun after its day, so it does not count.

    def __str__(self) -> str:
        return f"#{self.number}"


class Challenge(NamedTuple):
    code: str

    def __str__(self) -> str:
        return f"challenge {self.code}"


# Which game a board belongs to. As text, it is what a share calls that game.
GameTag = LeagueRound | DailyPuzzle | Challenge


class BoardReport(NamedTuple):
    player: str
    game: GameTag
    letters: int
    attempts: int
    hard: HardRule | None
    rows: Sequence[Row]
    status: Status
    answer: str | None  # None while it is a secret.
    cancelled: bool = False  # Its game counts nowhere.
    repeat: bool = False  # It answers a guess that had been made already.

    @classmethod
    def of(cls, player: str, game: GameTag, board: Board, tell_answer: bool) -> "BoardReport":
        answer, attempts, hard, _ = board.puzzle
        told = answer if tell_answer else None
        return cls(
            player, game, len(answer), attempts, hard, board.rows, board.outcome.status, told
        )

    @property
    def attempts_left(self) -> int:
        return self.attempts - len(self.rows)

    @property
    def is_finished(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def outcome(self) -> Outcome:
        return Outcome(self.status, len(self.rows), self.attempts)

    @property
    def score(self) -> Fraction:
        return Fraction() if self.cancelled else self.outcome.score


class Renamed(NamedTuple):
    old: str
    new: str
    clashes: int | None = None  # After a merge, the games that both names had played.
