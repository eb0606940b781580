"""What only the daily and practice have: their histories, and challenges."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.daily import Calendar
from wordle_cli.domain.wording import count
from wordle_cli.views import columns
from wordle_cli.views.blocks import Blocks, Column, Message, Month, SideBySide, Table, Tip
from wordle_cli.views.game_labels import label
from wordle_cli.views.text import RESULT_LEGEND
from wordle_cli.views.view import JsonObject, View, ViewOf

_DAY_STATUSES = ("won", "lost", "unfinished", "missed")


def _day_status(outcome: Outcome | None) -> str:
    if outcome is None:
        return "missed"
    return "unfinished" if outcome.status is Status.PLAYING else outcome.status.value


class CalendarView(ViewOf[Calendar]):
    def json(self) -> JsonObject:
        return {"player": self.report.player, "days": self.csv().records()}

    def csv(self) -> Table:
        archive = [puzzle.archive for puzzle, _ in self.report.days]
        return self.table().with_column(Column("archive", "Archive"), archive)

    def table(self) -> Table:
        first = Column("puzzle", "Puzzle", numeric=True), Column("date", "Date")
        rows = [
            (puzzle.number, str(puzzle.day), _day_status(outcome), outcome.used if outcome else 0)
            for puzzle, outcome in self.report.days
        ]
        return Table((*first, columns.STATUS, columns.ATTEMPTS_USED), rows)

    def human(self) -> Blocks:
        player, days = self.report
        yield Message(f"Daily puzzles: {player}", "title")
        if not days:
            yield Message("There is none to show.")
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
    def __init__(self, player: str, boards: Sequence[BoardReport]) -> None:
        self._player = player
        self._boards = boards

    def json(self) -> JsonObject:
        return {"player": self._player, "games": self.table().records()}

    def table(self) -> Table:
        first = Column("challenge", "Challenge"), Column("answer", "Answer")
        rows = [
            (label(board).keys["challenge"], board.answer, board.status, len(board.rows))
            for board in self._boards
        ]
        return Table((*first, columns.STATUS, columns.ATTEMPTS_USED), rows)

    def human(self) -> Blocks:
        yield Message(f"Practice games: {self._player}", "title")
        yield self.table() if self._boards else Message("There is none yet.")
        yield Tip("Play", "wordle practice", options={"--player": self._player})


class ChallengeView(ViewOf[str]):
    def json(self) -> JsonObject:
        return {"challenge": self.report}

    def plain(self) -> Blocks:
        yield Message(self.report)

    def human(self) -> Blocks:
        yield Message(f"Challenge {self.report}", "title")
        # A Tip would add this machine's --session.
        yield Message(f"Send a friend this line: wordle practice --challenge {self.report}")
