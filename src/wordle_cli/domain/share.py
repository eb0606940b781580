"""Boasting without spoiling."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.refusals import AnswerStillSecret, NotFinished
from wordle_cli.domain.reports import BoardReport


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
