"""The views of solo games: histories, nudges, imports and challenges."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from wordle_cli.domain.solo.dated import Calendar
from wordle_cli.domain.solo.nudges import NudgeReport, unknown_places
from wordle_cli.domain.solo.practice import PracticeHistory, PracticeResult
from wordle_cli.domain.wording import count
from wordle_cli.views import columns
from wordle_cli.views.blocks import (
    Audience,
    Blocks,
    Column,
    Message,
    Month,
    SideBySide,
    Table,
    Tip,
)
from wordle_cli.views.boards import (
    PlayerView,
    StatsView,
    nudge_sentence,
)
from wordle_cli.views.data import JsonObject
from wordle_cli.views.text import RESULT_LEGEND
from wordle_cli.views.view import ViewOf

_DAY_STATUSES = ("won", "lost", "unfinished", "missed")


class CalendarView(PlayerView[Calendar]):
    """How a player did at each day's puzzle."""

    def json(self) -> JsonObject:
        return {"player": self.report.player, "days": self.table().records()}

    def table(self) -> Table:
        first = Column("puzzle", "Puzzle", numeric=True), columns.DATE
        archive = Column("archive", "Archive", audience=Audience.PROGRAMS)
        return Table.of((*first, columns.STATUS, columns.ATTEMPTS_USED, archive), self.report.days)

    def human(self) -> Blocks:
        player, began = self.report.player, self.report.first_day or date.max
        # An archive game from long ago does not make the days since then into missed ones.
        days = [it for it in self.report.days if it.outcome or it.date > began]
        is_daily = not self.report.times
        command = "wordle daily" if is_daily else "wordle record WORD..."
        yield self._title("Daily puzzles" if is_daily else "Times puzzles", player)
        if not days:
            yield Message("There are no games to show.")
            yield Tip("Start with today's", command, options={"--player": player})
            return
        months = groupby(days, lambda it: it.date.replace(day=1))
        yield SideBySide([Month({it.date: it.outcome for it in run}) for _, run in months])
        totals = Counter(it.status for it in days)
        yield Message("")
        yield Message(", ".join(f"{totals[it]:,} {it}" for it in _DAY_STATUSES if totals[it]) + ".")
        if late := sum(it.archive for it in days):
            yield Message(f"Statistics leave out {count(late, 'archive game')}.", "quiet")
        yield RESULT_LEGEND
        if waiting := [it.date for it in days if it.status in ("unfinished", "missed")]:
            options = {"--date": str(waiting[-1]), "--player": player}
            yield Tip("Catch up", command, options=options)


class PracticeHistoryView(PlayerView[PracticeHistory]):
    """A player's practice games, oldest first."""

    def json(self) -> JsonObject:
        return {"player": self.report.player, "games": columns.records(self.table())}

    def table(self) -> Table:
        return _games_table(self.report.games)

    def human(self) -> Blocks:
        player, games = self.report
        yield self._title("Practice games", player)
        if games:
            named = (it._replace(status="given up") if it.given_up else it for it in games)
            yield _games_table(list(named))
            if any(it.answer is None and it.status != "playing" for it in games):
                yield Message("An answer is hidden until you finish that challenge.", "quiet")
        else:
            yield Message("There are no games yet.")
            yield Tip("Play one", "wordle practice", options={"--player": player})


def _games_table(games: Sequence[PracticeResult]) -> Table:
    first = Column("challenge", "Challenge"), columns.ITS_ANSWER
    table = Table.of((*first, columns.STATUS, columns.ATTEMPTS_USED), games)
    return columns.with_meanings(table, games)


class NudgeView(ViewOf[NudgeReport]):
    """The latest nudge of a board."""

    not_in_json = ("board",)

    def plain(self) -> Blocks:
        yield Message(self._sentence())

    def human(self) -> Blocks:
        board = self.report.board
        yield Message(f"Nudge {self.report.nudges}: {self._sentence()}", "title")
        if len(unknown_places(board.rows, board.nudges)) <= 1 and not self.report.meaning:
            yield Message("This is the last nudge, because only one place is unknown.", "quiet")
        elif self.report.nudges == 1:
            yield Message("Ask again for more help. Your share will count the nudges.", "quiet")

    def _sentence(self) -> str:
        return nudge_sentence(self.report.board.nudges[-1], self.report.board)


class ImportedStatsView(StatsView):
    """A player's statistics, after an import has been made or removed."""

    def stderr(self) -> Blocks:
        if day := self.report.imported_until:
            yield Message(
                f"These figures stand for every Times game up to and including {day}. "
                "If they end on an earlier day, import them again with --date."
            )

    def human(self) -> Blocks:
        done = "imported" if self.report.imported else "no longer included"
        yield Message(f"Your games from the other Wordle are {done}.", "good")
        yield from self.stderr()
        yield from super().human()


class ChallengeView(ViewOf[str]):
    """The code of a challenge."""

    json_key = "challenge"

    def plain(self) -> Blocks:
        yield Message(self.report)

    def human(self) -> Blocks:
        yield Message(f"Challenge {self.report}", "title")
        # This is not a Tip, because a Tip would add this player's --session.
        yield Message(f"Send a friend this line: wordle practice --challenge {self.report}")
