"""Summing up the reviews of many games: each game, the trend, the openers and the costly habits."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from statistics import mean, variance

from wordle_cli.domain.board import Puzzle, Status
from wordle_cli.domain.wording import rounded
from wordle_cli.solver.grades import WEAK_BELOW, mean_grade
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.solver.review import Review, ReviewedGuess

GAMES_IN_TREND_GROUP = 10
COST_PLACES = 1  # The decimal places that people are shown in the cost of a habit.
_USES_OF_A_HABIT = 3
_MOST_IN_OVERVIEW = 12


@dataclass(frozen=True)
class ReviewedGame:
    """The result and the grades of one game."""

    date: datetime.date | None
    puzzle: int | None
    answer: str
    status: Status
    attempts_used: int
    skill: int
    luck: int
    spelling: str | None = None


@dataclass(frozen=True)
class TrendGroup:
    """Some games that were played one after another."""

    games: int
    average: Fraction
    skill: int


@dataclass(frozen=True)
class Opener:
    """A first guess. Its average is for whole games, and its skill is for that guess alone."""

    word: str
    games: int
    average: Fraction
    skill: int
    better: str | None = None  # The first guess to play instead, if this one is a weak habit.
    saving: float | None = None  # The attempts that the better one would save in each game.


@dataclass(frozen=True)
class HabitExample:
    """One of the player's weak guesses, and the game that it was part of."""

    answer: str
    earlier: tuple[str, ...]  # The guesses before it.
    word: str
    reason: str
    date: datetime.date | None = None
    spelling: str | None = None


@dataclass(frozen=True)
class Habit:
    """A kind of weak guess after the first, how often it was made, and what it cost in all."""

    reason_code: ReasonCode
    count: int
    guesses_lost: float
    example: HabitExample  # The most costly one. Of equals, it is the latest.


@dataclass(frozen=True)
class ProgressReport:
    """How a player did in some games. An average counts a loss as one extra attempt."""

    games: int
    average: Fraction
    solver_average: Fraction
    skill: int
    luck: int
    trend: tuple[TrendGroup, ...]  # Groups of ten, oldest first. Only the oldest may be short.
    openers: tuple[Opener, ...]  # The most used comes first.
    habits: tuple[Habit, ...]  # The most costly comes first.
    reviews: tuple[ReviewedGame, ...]  # Oldest first.
    overview: tuple[TrendGroup, ...]  # The trend, in larger groups if it has more than twelve.
    skill_change: int = 0  # Between the last two groups of ten, if chance can't explain it.
    unknown: tuple[str, ...] = ()  # The typed words that the built-in words lack.
    broke_hard_mode: int = 0  # How many games did not follow the player's usual rule.


def sum_up(reviews: Sequence[Review]) -> ProgressReport:
    """Sum up one or more reviews, oldest first."""
    tens = _in_groups(reviews, GAMES_IN_TREND_GROUP)
    joined = ceil(len(tens) / _MOST_IN_OVERVIEW)
    return ProgressReport(
        games=len(reviews),
        average=_average(reviews),
        solver_average=Fraction(sum(_attempts(it, it.solver) for it in reviews), len(reviews)),
        skill=_skill(reviews),
        luck=mean_grade(review.luck for review in reviews),
        trend=tuple(map(_trend_group, tens)),
        openers=tuple(sorted(_openers(reviews), key=lambda it: (-it.games, it.word))),
        habits=tuple(
            sorted(_habits(reviews), key=lambda it: (-it.guesses_lost, -it.count, it.reason_code))
        ),
        reviews=tuple(map(_reviewed_game, reviews)),
        overview=tuple(map(_trend_group, _in_groups(reviews, joined * GAMES_IN_TREND_GROUP))),
        skill_change=_real_change(*tens[-2:]) if len(reviews) >= 2 * GAMES_IN_TREND_GROUP else 0,
        unknown=tuple(dict.fromkeys(word for review in reviews for word in review.unknown)),
        broke_hard_mode=sum(review.broken_rule is not None for review in reviews),
    )


def _in_groups(reviews: Sequence[Review], size: int) -> list[Sequence[Review]]:
    """Only the oldest group may be short."""
    return [reviews[max(end - size, 0) : end] for end in reversed(range(len(reviews), 0, -size))]


def _trend_group(reviews: Sequence[Review]) -> TrendGroup:
    return TrendGroup(len(reviews), _average(reviews), _skill(reviews))


def _reviewed_game(review: Review) -> ReviewedGame:
    return ReviewedGame(
        date=review.date,
        puzzle=review.puzzle,
        answer=review.answer,
        status=Status.WON if review.steps[-1].word == review.answer else Status.LOST,
        attempts_used=len(review.steps),
        skill=review.skill,
        luck=review.luck,
        spelling=review.spelling,
    )


def _real_change(earlier: Sequence[Review], later: Sequence[Review]) -> int:
    """Return the change in skill if it is more than twice its standard error, or else 0."""
    old, new = ([Fraction(review.skill) for review in games] for games in (earlier, later))
    squared_error = variance(old) / len(old) + variance(new) / len(new)
    is_real = (mean(new) - mean(old)) ** 2 > 4 * squared_error
    return _skill(later) - _skill(earlier) if is_real else 0


def _skill(reviews: Sequence[Review]) -> int:
    return mean_grade(review.skill for review in reviews)


def _average(reviews: Sequence[Review]) -> Fraction:
    attempts = (_attempts(it, (step.word for step in it.steps)) for it in reviews)
    return Fraction(sum(attempts), len(reviews))


def _attempts(review: Review, guesses: Iterable[str]) -> int:
    puzzle = Puzzle(review.answer, review.attempts)
    return puzzle.outcome(tuple(guesses)[: review.attempts], closed=True).attempts_for_average


def _is_opener(turn: int, step: ReviewedGuess) -> bool:
    """A first guess that follows the meaning is a try at the answer, and not a way to open."""
    return turn == 0 and not step.told


def _openers(reviews: Sequence[Review]) -> Iterator[Opener]:
    by_word = defaultdict(list)
    for review in reviews:
        if _is_opener(0, review.steps[0]):
            by_word[review.steps[0].word].append(review)
    for word, games in by_word.items():
        skill, latest = mean_grade(it.steps[0].skill for it in games), games[-1].steps[0]
        is_weak_habit = len(games) >= _USES_OF_A_HABIT and latest.skill < WEAK_BELOW
        advice = (latest.best, rounded(latest.guesses_lost)) if is_weak_habit else (None, None)
        yield Opener(word, len(games), _average(games), skill, *advice)


def _habits(reviews: Sequence[Review]) -> Iterator[Habit]:
    """Group the weak guesses by their reason. Openers are summed up apart."""
    by_code: dict[ReasonCode, list[tuple[float, HabitExample]]] = defaultdict(list)
    for review in reviews:
        guesses = tuple(step.word for step in review.steps)
        for turn, step in enumerate(review.steps):
            if step.reason and step.reason_code and not _is_opener(turn, step):
                example = HabitExample(
                    review.answer,
                    guesses[:turn],
                    step.word,
                    step.reason,
                    review.date,
                    review.spelling,
                )
                by_code[step.reason_code].append((step.guesses_lost, example))
    for code, alike in by_code.items():
        _, worst = max(reversed(alike), key=lambda it: it[0])
        cost = rounded(sum(lost for lost, _ in alike))
        if rounded(cost, COST_PLACES):
            yield Habit(code, len(alike), cost, worst)
