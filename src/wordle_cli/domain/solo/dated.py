"""What the daily and the Times' Wordle have in common: one numbered puzzle each day."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import ClassVar, NamedTuple, Self

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.periods import Period
from wordle_cli.domain.refusals import DailyNotPlayed, NoSuchPuzzle
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.history import SavedGame, SoloHistory, SoloKind, SoloState
from wordle_cli.domain.statistics import ImportedStats, Stats, contradiction_in, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary


class CalendarDay(NamedTuple):
    """One day of a player's calendar."""

    puzzle: int
    date: date
    archive: bool = False
    outcome: Outcome | None = None  # None if the day was missed.

    @property
    def status(self) -> str:
        """One of won, lost, unfinished and missed."""
        if self.outcome is None:
            return "missed"
        return "unfinished" if self.outcome.status is Status.PLAYING else self.outcome.status.value

    @property
    def attempts_used(self) -> int:
        return self.outcome.used if self.outcome else 0


class Calendar(NamedTuple):
    """How a player did on each day of a period."""

    player: str
    days: tuple[CalendarDay, ...]
    first_day: date | None  # Of their first game that counts. Before it, they were not playing.
    times: bool = False  # These are the Times' puzzles, and not the daily's.


@dataclass(frozen=True)
class DatedGame(ABC):
    """One player's puzzle of one day. It holds no game, so each method takes the state."""

    series: ClassVar[Series]
    kind: ClassVar[SoloKind]

    player: str
    day: date
    today: date  # Fixed when the command starts, so that a game across midnight keeps its puzzle.

    @classmethod
    def numbered(cls, player: str, number: int, today: date) -> Self:
        series = cls.series
        if not series.puzzle_on(series.first_day) <= number <= series.puzzle_on(today):
            raise NoSuchPuzzle(
                f"There is no puzzle {number}: today's is {series.puzzle_on(today)}."
            )
        return cls(player, series.day_of(number), today)

    @property
    def number(self) -> int:
        return self.series.puzzle_on(self.day)

    def require_puzzle(self) -> None:
        if not self.series.first_day <= self.day <= self.today:
            raise NoSuchPuzzle(
                f"There is no puzzle for {self.day}. "
                f"The puzzles run from {self.series.first_day} to today, {self.today}."
            )

    @abstractmethod
    def board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport: ...

    def started_board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        """Return the board. If it has no guess, refuse and name the player's last game."""
        self._require_no_earlier_game_is_meant(self._history(state))
        return self.board(state, viewer)

    def vocabulary(self, state: SoloState) -> Vocabulary:
        return builtin_vocabulary(state.lexicon, CLASSIC_LENGTH)

    def so_far(self, state: SoloState) -> list[Self]:
        """Return the player's games of this kind up to this day, oldest first."""
        days = sorted(self._games(state.of(self.player)))
        return [replace(self, day=day) for day in days if day <= self.day]

    def stats(self, state: SoloState) -> Stats:
        """Return the statistics as they stood after this day."""
        history = self._history(state)
        counted = {
            day: (game.board.close() if day < self.today else game.board).outcome
            for day, game in self._games(history).items()
            if not game.archive
        }
        first, imported = self._start_of_stats(history, min(counted, default=self.day))
        days = [day for day in _days(first, self.day) if day in counted or day < self.today]
        return statistics(history.name, list(map(counted.get, days)), imported)

    def import_stats(self, state: SoloState, figures: ImportedStats) -> Stats:
        """Add figures from elsewhere, in place of any earlier ones. With no games, remove them."""
        if contradiction := contradiction_in(figures):
            raise contradiction
        history = self._history(state)
        history.imported.pop(self.kind, None)
        if figures.played:
            history.imported[self.kind] = figures._replace(before=self._day_after_import(history))
        state.save(history)
        return replace(self, day=self.today).stats(state)

    def calendar(self, state: SoloState, period: Period) -> Calendar:
        """By default it starts at the player's first game. Today is not missed until it is over."""
        history = state.of(self.player)
        games, number_of = self._games(history), self.series.puzzle_on
        first = max(period.since or min(games, default=self.today), self.series.first_day)
        days = []
        for day in _days(first, min(period.until or self.today, self.today)):
            if game := games.get(day):
                days.append(CalendarDay(number_of(day), day, game.archive, game.board.outcome))
            elif day < self.today:
                days.append(CalendarDay(number_of(day), day))
        return Calendar(
            history.name, tuple(days), self._first_day(history), self.series is Series.TIMES
        )

    @abstractmethod
    def _day_after_import(self, history: SoloHistory) -> date:
        """Return the day into which the streak of figures that are imported now continues."""

    @abstractmethod
    def _start_of_stats(
        self, history: SoloHistory, first_game: date
    ) -> tuple[date, ImportedStats | None]:
        """Return the first day to count, and the imported figures that come before it."""

    def _history(self, state: SoloState) -> SoloHistory:
        history = state.of(self.player)
        self.require_puzzle()
        return history

    def _games(self, history: SoloHistory) -> dict[date, SavedGame]:
        return history.by_kind[self.kind]

    def _first_day(self, history: SoloHistory) -> date | None:
        """Return the day of the player's first game that counts."""
        return min(
            (day for day, it in self._games(history).items() if not it.archive), default=None
        )

    def _require_no_earlier_game_is_meant(self, history: SoloHistory) -> None:
        games = self._games(history)
        if self.day not in games and (
            last := max((it for it in games if it < self.day), default=None)
        ):
            raise DailyNotPlayed(
                f"{history.name} has no {self.kind.noun} for {self.day}. "
                f"Their last one was that of {last}.",
                about=last,
            )


def _days(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(n) for n in range((last - first).days + 1))
