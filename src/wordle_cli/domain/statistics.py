"""A player's record, in either game."""

from collections import Counter
from collections.abc import Iterable

from wordle_cli.domain.board import Board, Status
from wordle_cli.domain.reports import Stats


def statistics(player: str, boards: Iterable[Board | None], last_is_open: bool) -> Stats:
    """`boards` has one item for each round or day in order, and None where it was missed."""
    turns = list(boards)
    if last_is_open and turns and (turns[-1] is None or turns[-1].status is Status.PLAYING):
        turns.pop()  # There is still time to play it.

    wins: Counter[int] = Counter()
    streak = longest = 0
    for board in turns:
        if board is not None and board.won:
            wins[len(board.rows)] += 1
            streak += 1
            longest = max(longest, streak)
        else:
            streak = 0
    played = len(turns) - turns.count(None)
    return Stats(player, played, wins.total(), streak, longest, dict(sorted(wins.items())))
