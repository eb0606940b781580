"""The daily puzzle: one word a day, the same for everyone."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Puzzle, Status
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.periods import Period
from wordle_cli.domain.refusals import DailyNotPlayed, NoSuchPuzzle
from wordle_cli.domain.reports import BoardReport, DailyPuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.solo.history import (
    FIRST_DAY,
    HardModeChoice,
    SavedGame,
    SoloHistory,
    SoloKind,
    SoloState,
)
from wordle_cli.domain.solo.nudges import with_next_nudge
from wordle_cli.domain.statistics import ImportedStats, Stats, contradiction_in, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int, today: date) -> date:
    if not 1 <= number <= number_of(today):
        raise NoSuchPuzzle(f"There is no puzzle {number}: today's is {number_of(today)}.")
    return FIRST_DAY + timedelta(number - 1)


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
    first_day: date | None  # Of their first daily that counts. Before it, they were not playing.


class Daily(NamedTuple):
    """One player's daily puzzle of one day. It holds no game, so each method takes the state."""

    player: str
    day: date
    today: date  # Fixed when the command starts, so that a game across midnight keeps its puzzle.
    mode: HardModeChoice = HardModeChoice()

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, game = self._find(state)
        board = play(game.board, word, self.vocabulary(state).guesses)
        return self._save(state, history, game._replace(board=board))

    def nudge(self, state: SoloState) -> BoardReport:
        history, game = self._find(state)
        return self._save(state, history, with_next_nudge(game, self.vocabulary(state).answers))

    def board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        history, game = self._find(state)
        tag = DailyPuzzle(number_of(self.day), self.day, game.archive)
        return state.report(history, (SoloKind.DAILY, self.day), game, tag, viewer)

    def started_board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        """Return the board. If it has no guess, refuse and name the player's last daily."""
        board, played = self.board(state, viewer), state.of(self.player).daily
        if not board.rows and (last := max((it for it in played if it < self.day), default=None)):
            raise DailyNotPlayed(
                f"{board.player} has not made a guess at the puzzle of {self.day}. "
                f"Their last daily was that of {last}.",
                about=last,
            )
        return board

    def stats(self, state: SoloState) -> Stats:
        """Return the statistics as they stood after this day."""
        history, _ = self._find(state)
        counted = {
            day: (game.board.close() if day < self.today else game.board).outcome
            for day, game in history.daily.items()
            if not game.archive
        }
        first = min([*counted, history.imported.before if history.imported else self.day])
        days = [day for day in _days(first, self.day) if day in counted or day < self.today]
        return statistics(history.name, list(map(counted.get, days)), history.imported)

    def import_stats(self, state: SoloState, imported: ImportedStats) -> Stats:
        """Put the figures before the player's first counted daily. With no games, remove them."""
        if contradiction := contradiction_in(imported):
            raise contradiction
        history, _ = self._find(state)
        first = history.first_day or imported.before
        history.imported = imported._replace(before=first) if imported.played else None
        state.save(history)
        return self.stats(state)

    def vocabulary(self, state: SoloState) -> Vocabulary:
        return builtin_vocabulary(state.lexicon, CLASSIC_LENGTH)

    def calendar(self, state: SoloState, period: Period) -> Calendar:
        """By default it starts at the player's first game. Today is not missed until it is over."""
        history = state.of(self.player)
        first = max(period.since or min(history.daily, default=self.today), FIRST_DAY)
        days = []
        for day in _days(first, min(period.until or self.today, self.today)):
            if game := history.daily.get(day):
                days.append(CalendarDay(number_of(day), day, game.archive, game.board.outcome))
            elif day < self.today:
                days.append(CalendarDay(number_of(day), day))
        return Calendar(history.name, tuple(days), history.first_day)

    def _save(self, state: SoloState, history: SoloHistory, game: SavedGame) -> BoardReport:
        history.daily[self.day] = game
        state.save(history)
        return self.board(state)

    def _find(self, state: SoloState) -> tuple[SoloHistory, SavedGame]:
        """Return the saved game, or the one that a first guess would start."""
        history = state.of(self.player)
        if not FIRST_DAY <= self.day <= self.today:
            raise NoSuchPuzzle(
                f"There is no puzzle for {self.day}. "
                f"The puzzles run from {FIRST_DAY} to today, {self.today}."
            )
        if game := history.daily.get(self.day):
            self.mode.check(game.board)
            return history, game
        answers = state.lexicon.answers(CLASSIC_LENGTH)
        puzzle = Puzzle(answers[(number_of(self.day) - 1) % len(answers)], hard=self.mode.rule)
        return history, SavedGame(puzzle.board(), archive=self.day < self.today)


def _days(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(n) for n in range((last - first).days + 1))
