"""What every game tells the outside world: frozen values, with their spoilers already removed."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Board, Outcome, Status
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.refusals import AnswerStillSecret, NotFinished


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


class Share(NamedTuple):
    """A finished board without its letters."""

    heading: str
    hints: Sequence[str]


def share(board: BoardReport) -> Share:
    _require_finished(board)
    used = len(board.rows) if board.status is Status.WON else "X"
    heading = f"wordle-cli {board.game} {used}/{board.attempts}{'*' if board.hard else ''}"
    return Share(heading, [row.hints for row in board.rows])


def answer_for_review(board: BoardReport) -> str:
    """A review gives the answer away, so it waits until that is no secret."""
    _require_finished(board)
    if board.answer is None:
        raise AnswerStillSecret(f"A review would give away the answer of {board.game}, still open.")
    return board.answer


def _require_finished(board: BoardReport) -> None:
    if not board.rows:
        raise NotFinished(f"{board.player} has made no guess at this word.")
    if not board.is_finished:
        raise NotFinished(f"{board.player} is still playing. Finish the game first.")
