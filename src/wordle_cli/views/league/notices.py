"""Notices for the host and the players of a league."""

from wordle_cli.domain.league.reports import RoundStarted
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.boards import clues, verdict


def cancelled(round: int) -> Blocks:
    yield Message(f"Round {round} is cancelled, so it has no results.", "warning")


def new_board(board: BoardReport) -> Blocks:
    """For a player who may think that their guess went to the round before."""
    yield Message(
        f"This guess began a new board, in round {board.round}. "
        f"Round {board.unfinished_round} closed before {board.player} finished it.",
        "warning",
    )


def no_terminal() -> Blocks:
    yield Message("Type one guess on each line. To play on the whole screen, use ssh -t.")


def nothing_to_play() -> Blocks:
    yield Message("You have nothing to play now. Come back for the next round.", "quiet")
    yield Tip("See what else you can do", "wordle help")


def closed_unfinished(started: RoundStarted) -> Blocks:
    if started.closed and started.unfinished_boards:
        boards = count(started.unfinished_boards, "unfinished board")
        yield Message(f"This closed {boards} in round {started.closed.number}.", "warning")
        yield Tip("To undo that, first", "wordle cancel-round")
        yield Tip("and then", "wordle reopen-round")


def board_in_words(board: BoardReport) -> Blocks:
    yield Message(
        f"Round {board.round}. C is the right place, P another place, and I not in the word."
    )
    yield from (Message(f"{row.word}  {' '.join(row.hints)}") for row in board.rows)
    yield verdict(board)
    yield from clues(board)


def of_an_earlier_season(round: int) -> Blocks:
    yield Message(f"Round {round} still counts for a season that has ended.", "warning")
    yield Tip("To go on with that season", "wordle new-season --undo")
