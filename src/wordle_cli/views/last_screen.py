"""What is shown after a daily or a practice game has ended."""

from datetime import timedelta
from math import ceil

from wordle_cli.domain.board import Status
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport, PracticePuzzle, share
from wordle_cli.domain.statistics import Stats
from wordle_cli.views.blocks import (
    BarChart,
    Block,
    Blocks,
    Droppable,
    FitToScreen,
    Link,
    Message,
    ShareGrid,
    ShareLink,
    SideBySide,
    Stack,
    Tiles,
    Tip,
)
from wordle_cli.views.boards import BoardView, heading, meaning_note, verdict, win_rate
from wordle_cli.views.game_labels import label
from wordle_cli.views.text import wiktionary_url


class LastScreen(BoardView):
    """A finished board with the player's statistics, the share and what to type next.

    `wait` is the time until the next daily. It is None after a practice game.
    """

    def __init__(
        self, board: BoardReport, stats: Stats, high_contrast: bool, wait: timedelta | None = None
    ) -> None:
        super().__init__(board)
        self._stats = stats
        self._squares = ShareGrid(share(board), high_contrast)
        self._wait = wait

    def human(self) -> Blocks:
        board, game, stats = self.report, label(self.report), self._stats
        blank, gap = Message(""), Droppable(Message(""))
        countdown = [] if self._wait is None else [Message(_countdown(self._wait))]
        top: list[Block] = [
            SideBySide([verdict(board), *countdown]),
            *meaning_note(board.meaning),
            Droppable(Message(heading(board), "quiet")),
        ]
        tiles = Tiles(board.rows)
        # Only this game's bar is in colour. A loss, or a game that does not count, has no bar.
        marked = len(board.rows) if board.status is Status.WON and not game.caveat else 0
        chart = BarChart("Won in", stats.distribution, marked)
        record = _record(stats)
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
        return SideBySide(
            [
                game.tip("Copy", "wordle share --copy"),
                ShareLink(self._squares, instead=game.tip("Post on X", "wordle share --link")),
                Link(f"Look up {answer}", wiktionary_url(answer, board.alphabet)),
                game.tip("Review", "wordle analyze"),
                self._play_on(),
            ]
        )

    def _play_on(self) -> Tip:
        """Suggest today's daily if it is still to be played, and otherwise a practice game."""
        board = self.report
        player = {"--player": board.player}
        if board.game == PracticePuzzle(code=None):  # Only a game on your own words has no code.
            return Tip("Play on", "wordle practice --own-words", options=player)
        is_ready = self._wait is not None and self._wait <= timedelta()
        length = {} if board.letters == CLASSIC_LENGTH else {"--length": str(board.letters)}
        command = "wordle daily" if is_ready else "wordle practice"
        return Tip("Play on", command, options={**length, **player})


def _record(stats: Stats) -> list[str]:
    """Return the player's figures as sentences. An archive game may come before any that count."""
    if not stats.played:
        return ["Your statistics start with today's puzzle."]
    return [
        f"Played {stats.played:,}, won {win_rate(stats)}%.",
        f"Current streak {stats.current_streak}, longest {stats.max_streak}.",
    ]


def _countdown(wait: timedelta) -> str:
    if wait <= timedelta():
        return "Today's puzzle is waiting."
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    return f"Next puzzle in {hours}h {minutes:02}m."
