"""One puzzle a day, the same for everyone."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Puzzle
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.refusals import NoSuchPuzzle
from wordle_cli.domain.reports import BoardReport, DailyPuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.solo.history import (
    FIRST_DAY,
    DailyEntry,
    HardModeChoice,
    SoloHistory,
    SoloState,
)
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int, today: date) -> date:
    if not 1 <= number <= number_of(today):
        raise NoSuchPuzzle(f"There is no puzzle {number}: today's is {number_of(today)}.")
    return FIRST_DAY + timedelta(number - 1)


class CalendarDay(NamedTuple):
    puzzle: DailyPuzzle
    outcome: Outcome | None  # None if it was missed.


class Calendar(NamedTuple):
    player: str
    days: list[CalendarDay]


class DailyGame(NamedTuple):
    player: str
    day: date
    today: date  # Fixed when the command starts, so that a game across midnight keeps its puzzle.
    mode: HardModeChoice = HardModeChoice()

    def sit_down(self, state: SoloState) -> "DailyGame":
        return self

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, entry = self._find(state)
        board = play(entry.board, word, state.lexicon.guesses(CLASSIC_LENGTH))
        history.daily[self.day] = entry._replace(board=board)
        state.histories.keep(history)
        return self.board(state)

    def board(self, state: SoloState) -> BoardReport:
        history, (board, archive) = self._find(state)
        game = DailyPuzzle(number_of(self.day), self.day, archive)
        return BoardReport.of(history.name, game, board, tell_answer=board.is_finished)

    def stats(self, state: SoloState) -> Stats:
        """As they stood after the day."""
        history, _ = self._find(state)
        counted = {
            day: board._replace(closed=day < self.today).outcome
            for day, (board, archive) in history.daily.items()
            if not archive
        }
        days = _days(min(counted, default=self.day), self.day)
        return statistics(history.name, map(counted.get, days), last_is_open=self.day == self.today)

    def words(self, state: SoloState) -> Vocabulary:
        return Vocabulary.builtin(state.lexicon, CLASSIC_LENGTH)

    def left_unfinished(self, state: SoloState) -> BoardReport | None:
        """Yesterday's game, if it is waiting and this is today's."""
        yesterday = self.today - timedelta(1)
        entry = state.histories.of(self.player).daily.get(yesterday)
        if self.day != self.today or entry is None or entry.board.is_finished:
            return None
        return DailyGame(self.player, yesterday, self.today).board(state)

    def calendar(self, state: SoloState, since: date | None, until: date | None) -> Calendar:
        """By default from the player's first game. Today is not missed until it is over."""
        history = state.histories.of(self.player)
        first = max(since or min(history.daily, default=self.today), FIRST_DAY)
        days = []
        for day in _days(first, min(until or self.today, self.today)):
            if entry := history.daily.get(day):
                puzzle = DailyPuzzle(number_of(day), day, entry.archive)
                days.append(CalendarDay(puzzle, entry.board.outcome))
            elif day < self.today:
                days.append(CalendarDay(DailyPuzzle(number_of(day), day), None))
        return Calendar(history.name, days)

    def _find(self, state: SoloState) -> tuple[SoloHistory, DailyEntry]:
        """The game under way, or the one that a first guess would start."""
        history = state.histories.of(self.player)
        if not FIRST_DAY <= self.day <= self.today:
            raise NoSuchPuzzle(
                f"{self.day} has none: they run from {FIRST_DAY} to today, {self.today}."
            )
        if entry := history.daily.get(self.day):
            self.mode.require_of(entry.board)
            return history, entry
        answers = state.lexicon.answers(CLASSIC_LENGTH)
        puzzle = Puzzle(answers[(number_of(self.day) - 1) % len(answers)], hard=self.mode.hard)
        return history, DailyEntry(puzzle.board(), archive=self.day < self.today)


def _days(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(n) for n in range((last - first).days + 1))
