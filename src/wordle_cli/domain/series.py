"""The games that have one numbered puzzle each day: our daily, and the Times' Wordle."""

from datetime import date, timedelta
from enum import StrEnum


class Series(StrEnum):
    """A game that has one numbered puzzle each day."""

    TIMES = "times"
    DAILY = "daily"

    @property
    def description(self) -> str:
        return "the Times' puzzle" if self is Series.TIMES else "the wordle-cli daily"

    @property
    def other(self) -> "Series":
        return Series.DAILY if self is Series.TIMES else Series.TIMES

    @property
    def first_day(self) -> date:
        return _FIRST_PUZZLES[self][1]

    def puzzles_by(self, today: date) -> range:
        """Return the puzzles that can have been played. In some places it is already tomorrow."""
        return range(self.puzzle_on(self.first_day), self.puzzle_on(today) + 2)

    def puzzle_on(self, day: date) -> int:
        first, first_day = _FIRST_PUZZLES[self]
        return first + (day - first_day).days

    def day_of(self, puzzle: int) -> date:
        first, first_day = _FIRST_PUZZLES[self]
        return first_day + timedelta(puzzle - first)


_FIRST_PUZZLES = {Series.TIMES: (0, date(2021, 6, 19)), Series.DAILY: (1, date(2026, 1, 1))}
