"""What a player sees when their game in a round ends."""

from collections.abc import Sequence

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.standings import Standing
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import (
    Block,
    Blocks,
    FitToScreen,
    Message,
    OmitIfCrowded,
    ShareGrid,
    SideBySide,
    Stack,
    Tiles,
)
from wordle_cli.views.boards import BoardView, gloss_notes, heading, verdict
from wordle_cli.views.results import standings_table

_LEADERS = 5


class RoundOverView(BoardView):
    """A finished board in the league, with its share and the round's scorecard so far."""

    def __init__(self, board: BoardReport, squares: ShareGrid, leaders: Sequence[Standing]) -> None:
        super().__init__(board)
        self._squares = squares
        self._leaders = leaders

    def human(self) -> Blocks:
        board, gap = self.report, OmitIfCrowded(Message(""))
        top: list[Block] = [
            Message(heading(board), "title"),
            verdict(board),
            *gloss_notes(board.meaning, board.spelling),
        ]
        game = SideBySide([Tiles(board.rows), Stack([Message(""), self._squares])])
        # A long table would push the share off the screen.
        rows = [
            it for n, it in enumerate(self._leaders) if n < _LEADERS or it.player == board.player
        ]
        scores = standings_table(rows) if rows else Message("Nobody has scored.")
        title = f"This round so far: {count(len(self._leaders), 'winner')}"
        shown = [*top, game, gap, Message(title, "title"), scores]
        yield FitToScreen(shown, compact=shown)
