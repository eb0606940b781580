"""Boasting without spoiling."""

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport, Share
from wordle_cli.errors import Refusal


def require_finished(board: BoardReport) -> None:
    if not board.rows:
        raise Refusal("Not finished", f"{board.player} has made no guess at this word.")
    if board.status is Status.PLAYING:
        raise Refusal("Not finished", f"{board.player} is still playing. Finish the game first.")


def share(board: BoardReport, with_link: bool = False) -> Share:
    require_finished(board)
    game = f"#{board.number}" if board.day else f"round {board.number}"
    used = len(board.rows) if board.status is Status.WON else "X"
    heading = f"wordle-cli {game} {used}/{board.attempts}{'*' if board.hard else ''}"
    return Share(heading, [row.hints for row in board.rows], with_link)
