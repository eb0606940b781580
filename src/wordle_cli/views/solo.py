"""The views of the daily and practice: histories, nudges, challenges and the last screen."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from itertools import groupby
from math import ceil

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.reports import BoardReport, share
from wordle_cli.domain.solo.daily import Calendar
from wordle_cli.domain.solo.nudges import unknown_places
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.wording import count
from wordle_cli.views import columns
from wordle_cli.views.blocks import (
    Audience,
    BarChart,
    Block,
    Blocks,
    Column,
    FitToScreen,
    Link,
    Message,
    Month,
    OmitIfCrowded,
    ShareGrid,
    ShareLink,
    SideBySide,
    Stack,
    Table,
    Tiles,
    Tip,
)
from wordle_cli.views.boards import (
    BoardView,
    StatsView,
    heading,
    meaning_note,
    nudge_sentence,
    verdict,
    win_rate,
)
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.game_labels import label, title
from wordle_cli.views.text import RESULT_LEGEND, wiktionary_url
from wordle_cli.views.view import View, ViewOf

_DAY_STATUSES = ("won", "lost", "unfinished", "missed")


def _day_status(outcome: Outcome | None) -> str:
    if outcome is None:
        return "missed"
    return "unfinished" if outcome.status is Status.PLAYING else outcome.status.value


class CalendarView(ViewOf[Calendar]):
    """How a player did at each day's puzzle."""

    def __init__(self, calendar: Calendar, sole_player: bool) -> None:
        super().__init__(calendar)
        self._sole_player = sole_player

    def json(self) -> JsonObject:
        return {"player": self.report.player, "days": self.table().records()}

    def table(self) -> Table:
        first = Column("puzzle", "Puzzle", numeric=True), columns.DATE
        archive = Column("archive", "Archive", audience=Audience.PROGRAMS)
        rows = [
            (it.number, str(it.day), _day_status(game), game.used if game else 0, it.archive)
            for it, game in self.report.days
        ]
        return Table((*first, columns.STATUS, columns.ATTEMPTS_USED, archive), rows)

    def human(self) -> Blocks:
        player, days = self.report.player, self.report.days
        yield Message(title("Daily puzzles", player, self._sole_player), "title")
        if not days:
            yield Message("There are no games to show.")
            yield Tip("Play today's", "wordle daily", options={"--player": player})
            return
        months = groupby(days, lambda it: it.puzzle.day.replace(day=1))
        yield SideBySide([Month({p.day: outcome for p, outcome in run}) for _, run in months])
        totals = Counter(_day_status(outcome) for _, outcome in days)
        yield Message("")
        yield Message(", ".join(f"{totals[it]:,} {it}" for it in _DAY_STATUSES) + ".")
        if late := sum(puzzle.archive for puzzle, _ in days):
            yield Message(f"Statistics leave out {count(late, 'archive game')}.", "quiet")
        yield RESULT_LEGEND
        waiting = [p for p, outcome in days if outcome is None or outcome.status is Status.PLAYING]
        if waiting:
            options = {"--date": str(waiting[-1].day), "--player": player}
            yield Tip("Catch up", "wordle daily", options=options)


class PracticeHistoryView(View):
    """A player's practice games, oldest first."""

    def __init__(self, player: str, boards: Sequence[BoardReport], sole_player: bool) -> None:
        self._player = player
        self._boards = boards
        self._sole_player = sole_player

    def json(self) -> JsonObject:
        return {"player": self._player, "games": columns.records(self.table())}

    def table(self, name_given_up: bool = False) -> Table:
        first = Column("challenge", "Challenge"), Column("answer", "Answer")
        rows = [
            (
                label(board).keys["challenge"],
                board.answer,
                "given up" if board.given_up and name_given_up else board.status,
                len(board.rows),
            )
            for board in self._boards
        ]
        table = Table((*first, columns.STATUS, columns.ATTEMPTS_USED), rows)
        return columns.with_meanings(table, self._boards)

    def human(self) -> Blocks:
        yield Message(title("Practice games", self._player, self._sole_player), "title")
        if self._boards:
            yield self.table(name_given_up=True)
        else:
            yield Message("There are no games yet.")
            yield Tip("Play one", "wordle practice", options={"--player": self._player})


class NudgeView(ViewOf[BoardReport]):
    """The latest nudge of a board."""

    def json(self) -> JsonObject:
        nudge = self.report.nudges[-1]
        return {
            "nudges": len(self.report.nudges),
            "words_left": nudge.words_left,
            "letter": nudge.letter,
            "place": nudge.place,
            **key_if("meaning", nudge.meaning),
        }

    def plain(self) -> Blocks:
        yield Message(self._sentence())

    def human(self) -> Blocks:
        board = self.report
        yield Message(f"Nudge {len(board.nudges)}: {self._sentence()}", "title")
        if len(unknown_places(board.rows, board.nudges)) <= 1 and not board.nudges[-1].meaning:
            yield Message("This is the last nudge, because only one place is unknown.", "quiet")
        elif len(board.nudges) == 1:
            yield Message("Ask again for more help. Your share will count the nudges.", "quiet")

    def _sentence(self) -> str:
        nudge = self.report.nudges[-1]
        return nudge_sentence(nudge, is_current=nudge.after == len(self.report.rows))


class ImportedStatsView(StatsView):
    """A player's statistics, after an import has been made or removed."""

    def human(self) -> Blocks:
        done = "imported" if self.report.imported else "no longer included"
        yield Message(f"Your games from the other Wordle are {done}.", "good")
        yield from super().human()


class ChallengeView(ViewOf[str]):
    """The code of a challenge."""

    def json(self) -> JsonObject:
        return {"challenge": self.report}

    def plain(self) -> Blocks:
        yield Message(self.report)

    def human(self) -> Blocks:
        yield Message(f"Challenge {self.report}", "title")
        # This is not a Tip, because a Tip would add this player's --session.
        yield Message(f"Send a friend this line: wordle practice --challenge {self.report}")


class GameOverView(BoardView):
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
        blank, gap = Message(""), OmitIfCrowded(Message(""))
        countdown = [] if self._wait is None else [Message(_countdown(self._wait))]
        top: list[Block] = [
            SideBySide([verdict(board), *countdown]),
            *meaning_note(board.meaning),
            OmitIfCrowded(Message(heading(board), "quiet")),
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
                *self._play_again(),
            ]
        )

    def _play_again(self) -> list[Tip]:
        """Suggest today's daily if it is still to be played, and otherwise a practice game."""
        if self._wait is not None and self._wait <= timedelta():
            return [Tip("Play again", "wordle daily", options={"--player": self.report.player})]
        again = label(self.report).again
        return [again] if again else []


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
