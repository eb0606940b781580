"""Summing up the reviews of many games: the trend, the openers and the costly habits."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from wordle_cli.domain.hints import Row
from wordle_cli.solver.reasons import Reason, ReasonCode
from wordle_cli.solver.review import Review, ReviewedGuess, mean_grade

GAMES_IN_TREND_GROUP = 10


class HabitExample(NamedTuple):
    """One of the player's weak guesses, and the game that it was part of."""

    answer: str
    earlier: tuple[str, ...]  # The guesses before it.
    step: ReviewedGuess
    reason: Reason


class Habit(NamedTuple):
    """A kind of weak guess, how often the player made it, and what it cost in all."""

    code: ReasonCode
    times: int
    guesses_lost: float
    example: HabitExample  # The most costly one. Of equals, it is the latest.


@dataclass(frozen=True)
class ReviewedGames:
    """One or more reviewed games, oldest first. Averages count a loss as one extra attempt."""

    reviews: tuple[Review, ...]

    def __len__(self) -> int:
        return len(self.reviews)

    @property
    def average(self) -> float:
        return fmean(_attempts(it, (step.row for step in it.steps)) for it in self.reviews)

    @property
    def solver_average(self) -> float:
        return fmean(_attempts(review, review.solver) for review in self.reviews)

    @property
    def skill(self) -> int:
        return mean_grade(review.skill for review in self.reviews)

    @property
    def luck(self) -> int:
        return mean_grade(review.luck for review in self.reviews)

    @property
    def opening_skill(self) -> int:
        """The mean skill of the first guesses alone."""
        return mean_grade(review.steps[0].skill for review in self.reviews)

    def trend(self) -> list["ReviewedGames"]:
        """Split the games into groups of ten, oldest first. Only the oldest group may be short."""
        ends = range(len(self), 0, -GAMES_IN_TREND_GROUP)
        return [
            ReviewedGames(self.reviews[max(end - GAMES_IN_TREND_GROUP, 0) : end])
            for end in reversed(ends)
        ]

    def by_opener(self) -> dict[str, "ReviewedGames"]:
        """Group the games by their first guess, the most used first."""
        games = defaultdict(list)
        for review in self.reviews:
            games[review.steps[0].row.word].append(review)
        openers = sorted(games, key=lambda word: (-len(games[word]), word))
        return {word: ReviewedGames(tuple(games[word])) for word in openers}

    def habits(self) -> list[Habit]:
        """Group the weak guesses by their reason, the most costly first."""
        examples = defaultdict(list)
        for review in self.reviews:
            guesses = tuple(step.row.word for step in review.steps)
            for turn, step in enumerate(review.steps):
                if step.reason:
                    example = HabitExample(review.answer, guesses[:turn], step, step.reason)
                    examples[step.reason.code].append(example)
        habits = (_habit(code, alike) for code, alike in examples.items())
        return sorted(habits, key=lambda habit: (-habit.guesses_lost, -habit.times, habit.code))


def _habit(code: ReasonCode, examples: Sequence[HabitExample]) -> Habit:
    worst = max(reversed(examples), key=lambda example: example.step.guesses_lost)
    return Habit(code, len(examples), sum(it.step.guesses_lost for it in examples), worst)


def _attempts(review: Review, rows: Iterable[Row]) -> int:
    guesses = [row.word for row in rows][: review.attempts]
    return len(guesses) if review.answer in guesses else review.attempts + 1
