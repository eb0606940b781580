"""The daily puzzle: one word a day, the same for everyone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Puzzle
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.refusals import NoSuchPuzzle
from wordle_cli.domain.reports import BoardReport, DailyPuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.solo.history import (
    FIRST_DAY,
    HardModeChoice,
    SavedGame,
    SoloHistory,
    SoloState,
)
from wordle_cli.domain.solo.nudges import with_next_nudge
from wordle_cli.domain.statistics import ImportedStats, Stats, contradiction_in, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary
from wordle_cli.errors import InvalidOptions

_NORMAL_MODE = HardModeChoice()


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int, today: date) -> date:
    if not 1 <= number <= number_of(today):
        raise NoSuchPuzzle(f"There is no puzzle {number}: today's is {number_of(today)}.")
    return FIRST_DAY + timedelta(number - 1)


class CalendarDay(NamedTuple):
    """One day of a player's calendar."""

    puzzle: DailyPuzzle
    outcome: Outcome | None  # None if the day was missed.


class Calendar(NamedTuple):
    """How a player did on each day of a period."""

    player: str
    days: tuple[CalendarDay, ...]


@dataclass(frozen=True)
class Daily:
    """One player's daily puzzle of one day. It holds no game, so each method takes the state."""

    player: str
    day: date
    today: date  # Fixed when the command starts, so that a game across midnight keeps its puzzle.
    mode: HardModeChoice = _NORMAL_MODE

    def begin(self, state: SoloState) -> "Daily":
        """There is nothing to choose, because the day decides the word."""
        return self

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, game = self._find(state)
        board = play(game.board, word, self.vocabulary(state).guesses)
        return self._save(state, history, game._replace(board=board))

    def nudge(self, state: SoloState) -> BoardReport:
        history, game = self._find(state)
        return self._save(state, history, with_next_nudge(game, self.vocabulary(state).answers))

    def board(self, state: SoloState) -> BoardReport:
        history, game = self._find(state)
        tag = DailyPuzzle(number_of(self.day), self.day, game.archive)
        return state.histories.report(history, game, tag)

    def stats(self, state: SoloState) -> Stats:
        """Return the statistics as they stood after this day."""
        history, _ = self._find(state)
        counted = {
            day: (game.board.close() if day < self.today else game.board).outcome
            for day, game in history.daily.items()
            if not game.archive
        }
        first = min([*counted, history.imported.before if history.imported else self.day])
        outcomes = map(counted.get, _days(first, self.day))
        return statistics(history.name, outcomes, self.day == self.today, history.imported)

    def import_stats(self, state: SoloState, imported: ImportedStats) -> Stats:
        """Put the figures before the player's first counted daily. With no games, remove them."""
        if contradiction := contradiction_in(imported):
            raise InvalidOptions(contradiction)
        history, _ = self._find(state)
        counted = (day for day, game in history.daily.items() if not game.archive)
        first = min(counted, default=imported.before)
        history.imported = imported._replace(before=first) if imported.played else None
        state.histories.save(history)
        return self.stats(state)

    def vocabulary(self, state: SoloState) -> Vocabulary:
        return builtin_vocabulary(state.lexicon, CLASSIC_LENGTH)

    def unfinished_yesterday(self, state: SoloState) -> BoardReport | None:
        """If this is today's puzzle, return yesterday's game if the player left it unfinished."""
        yesterday = self.today - timedelta(1)
        game = state.histories.of(self.player).daily.get(yesterday)
        if self.day != self.today or game is None or game.board.is_finished:
            return None
        return Daily(self.player, yesterday, self.today).board(state)

    def calendar(self, state: SoloState, since: date | None, until: date | None) -> Calendar:
        """By default it starts at the player's first game. Today is not missed until it is over."""
        history = state.histories.of(self.player)
        first = max(since or min(history.daily, default=self.today), FIRST_DAY)
        days = []
        for day in _days(first, min(until or self.today, self.today)):
            if game := history.daily.get(day):
                puzzle = DailyPuzzle(number_of(day), day, game.archive)
                days.append(CalendarDay(puzzle, game.board.outcome))
            elif day < self.today:
                days.append(CalendarDay(DailyPuzzle(number_of(day), day), None))
        return Calendar(history.name, tuple(days))

    def _save(self, state: SoloState, history: SoloHistory, game: SavedGame) -> BoardReport:
        history.daily[self.day] = game
        state.histories.save(history)
        return self.board(state)

    def _find(self, state: SoloState) -> tuple[SoloHistory, SavedGame]:
        """Return the saved game, or the one that a first guess would start."""
        history = state.histories.of(self.player)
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
