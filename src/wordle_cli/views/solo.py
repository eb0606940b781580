"""The views that only the daily and practice have: histories, nudges and challenges."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.daily import Calendar
from wordle_cli.domain.solo.nudges import unknown_places
from wordle_cli.domain.wording import count
from wordle_cli.views import columns
from wordle_cli.views.blocks import Blocks, Column, Message, Month, SideBySide, Table, Tip
from wordle_cli.views.boards import StatsView, nudge_sentence
from wordle_cli.views.game_labels import label, title
from wordle_cli.views.text import RESULT_LEGEND
from wordle_cli.views.view import JsonObject, View, ViewOf, key_if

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
        games = zip(self.table().records(), self._boards, strict=True)
        return {
            "player": self._player,
            "games": [record | key_if("meaning", board.meaning) for record, board in games],
        }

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
        return Table((*first, columns.STATUS, columns.ATTEMPTS_USED), rows)

    def human(self) -> Blocks:
        yield Message(title("Practice games", self._player, self._sole_player), "title")
        if self._boards:
            meanings = [board.meaning for board in self._boards]
            yield columns.with_meanings(self.table(name_given_up=True), meanings)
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
