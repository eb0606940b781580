"""What a player sees when a solo game ends: the board, the share, and how they are doing."""

from datetime import timedelta
from math import ceil

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.statistics import Stats
from wordle_cli.views.blocks import (
    BarChart,
    Block,
    Blocks,
    FitToScreen,
    Link,
    Message,
    OmitIfCrowded,
    ShareGrid,
    ShareLink,
    SideBySide,
    Stack,
    Tiles,
    Tip,
)
from wordle_cli.views.boards import (
    BoardView,
    gloss_notes,
    heading,
    record_in_words,
    verdict,
)
from wordle_cli.views.game_labels import label
from wordle_cli.views.text import wiktionary_url


class GameOverView(BoardView):
    """A finished board with the player's statistics, the share and what to type next.

    `wait` is the time until the next daily. It is None after a practice game.
    """

    def __init__(
        self, board: BoardReport, stats: Stats, squares: ShareGrid, wait: timedelta | None = None
    ) -> None:
        super().__init__(board)
        self._stats = stats
        self._squares = squares
        self._wait = wait

    def human(self) -> Blocks:
        board, game, stats = self.report, label(self.report), self._stats
        blank, gap = Message(""), OmitIfCrowded(Message(""))
        countdown = [] if self._wait is None else [Message(_countdown(self._wait))]
        top: list[Block] = [
            SideBySide([verdict(board), *countdown]),
            *gloss_notes(board.meaning, board.spelling),
            OmitIfCrowded(Message(heading(board), "quiet")),
        ]
        tiles = Tiles(board.rows)
        # Only this game's bar is in colour. A loss, or a game that does not count, has no bar.
        marked = len(board.rows) if board.status is Status.WON and not game.caveat else 0
        chart = BarChart("Won in", stats.distribution, marked)
        record = record_in_words(stats)
        caveat = [Message(game.caveat, "quiet")] if game.caveat else []
        bottom: list[Block] = [gap, self._squares, gap, self._next_steps()]

        figures = Stack([blank, chart, blank, *map(Message, record), *caveat])
        summary = Message(" ".join(record))
        yield FitToScreen(
            [*top, SideBySide([tiles, figures]), *bottom],
            compact=[*top, gap, SideBySide([tiles, chart]), gap, summary, *caveat, *bottom],
        )

    def _next_steps(self) -> SideBySide:
        board, game = self.report, label(self.report)
        answer = board.answer or ""  # A finished solo game always tells its answer.
        link = ShareLink(self._squares, instead=game.tip("Post on X", "wordle share --link"))
        return SideBySide(
            [
                game.tip("Copy", "wordle share --copy"),
                *[link] * game.is_public,
                Link(f"Look up {answer}", wiktionary_url(answer, board.alphabet)),
                game.tip("Review", "wordle analyze"),
                *self._play_again(),
            ]
        )

    def _play_again(self) -> list[Tip]:
        """Suggest today's daily if it is still to be played, and otherwise a practice game."""
        if self._wait is not None and self._wait <= timedelta():
            return [Tip("Play again", "wordle daily", options={"--player": self.report.player})]
        again = label(self.report).again
        return [again] if again else []


def _countdown(wait: timedelta) -> str:
    if wait <= timedelta():
        return "Today's puzzle is waiting."
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    return f"Next puzzle in {hours}h {minutes:02}m."
