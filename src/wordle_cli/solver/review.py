"""Grading a finished game for skill and luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Progress, silent
from wordle_cli.solver.limits import REVIEW
from wordle_cli.solver.planner import Planner
from wordle_cli.solver.position import Position
from wordle_cli.solver.reasons import why_weak
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.word_sets import Words, split

TOP_GRADE = 99
_WEAK_BELOW = 90


@dataclass(frozen=True)
class ReviewedGuess:
    """The grades for one guess."""

    row: Row
    before: int
    left: Sequence[str]  # The answers that still fit after it.
    rarer: int  # How many other words do, and are not ruled out as the answer.
    best: str  # The guess itself, if it is as good as the solver's.
    best_everyday: str | None
    skill: int
    luck: int
    reason: str | None  # Why a weak guess is weak.


@dataclass(frozen=True)
class Review:
    """The grades for a whole game."""

    player: str | None
    answer: str
    hard: HardRule | None
    steps: Sequence[ReviewedGuess]
    solver: Sequence[Row]  # The solver's own game on the same word.

    @property
    def skill(self) -> int:
        return round(Fraction(sum(step.skill for step in self.steps), len(self.steps)))

    @property
    def luck(self) -> int:
        return round(Fraction(sum(step.luck for step in self.steps), len(self.steps)))


class Reviewer:
    """Reviews games that start from one opening position.

    `openers` are the best first guesses, best first, if they are already known.
    """

    def __init__(
        self, opening: Position, openers: Sequence[Suggestion] = (), progress: Progress = silent
    ) -> None:
        self._opening = opening
        self._openers = openers
        self._progress = progress
        # The player and the solver share their first position, and may share others.
        self._advice = cache(self._advise)

    def review(self, guesses: Sequence[str], answer: str, player: str | None = None) -> Review:
        """Grade a game. The answer must be a candidate, but a guess may be any word."""
        steps: list[ReviewedGuess] = []
        position = self._opening
        for guess in guesses:
            self._progress(len(steps), len(guesses) + 1)
            row = mark(guess, answer)
            after = position.after(guess, position.fitting(row))
            steps.append(self._step(position, after, row, [step.row for step in steps], answer))
            position = after
        self._progress(len(guesses), len(guesses) + 1)
        return Review(player, answer, position.hard, steps, self._own_game(answer))

    def _step(
        self, before: Position, after: Position, row: Row, earlier: Sequence[Row], answer: str
    ) -> ReviewedGuess:
        planner, choices = self._advice(before)
        played, best = (
            planner.prospects(planner.quick_plan(word)) for word in (row.word, choices[0])
        )
        grade = skill(played, best)
        is_best, is_weak = grade == TOP_GRADE, grade < _WEAK_BELOW
        left = _counted(after, answer)
        return ReviewedGuess(
            row,
            before=len(_counted(before, answer)),
            left=left,
            rarer=len(after.candidates) - len(left),
            best=row.word if is_best else best.word,
            best_everyday=None if is_best else before.words.everyday_instead(choices),
            skill=grade,
            luck=luck(before, row.word, after.candidates),
            reason=why_weak(planner.position, earlier, played, best) if is_weak else None,
        )

    def _own_game(self, answer: str) -> list[Row]:
        rows: list[Row] = []
        position = self._opening
        while not rows or rows[-1].word != answer:
            _, choices = self._advice(position)
            rows.append(mark(choices[0], answer))
            position = position.after(choices[0], position.fitting(rows[-1]))
        return rows

    def _advise(self, position: Position) -> tuple[Planner, list[str]]:
        planner = Planner(position, REVIEW)
        if position is self._opening and self._openers:
            return planner, [opener.word for opener in self._openers]
        return planner, [plan.guess for plan in planner.best_plans()]


def skill(played: Suggestion, best: Suggestion) -> int:
    """Grade a guess: 99 if it is as good as the best, and 0 if it wastes a whole attempt."""
    extra_guesses = max(played.expected_guesses - best.expected_guesses, 0)
    extra_risk = max(played.chance_of_loss - best.chance_of_loss, 0) / (1 - best.chance_of_loss)
    return round(TOP_GRADE * max(1 - extra_guesses - extra_risk, 0))


def luck(position: Position, guess: str, left: Words) -> int:
    """Grade an outcome by the chance that the guess would have left more. A tie counts half."""
    weight_of = position.words.weight_of

    def to_find(group: Words) -> int:
        return 0 if group == (guess,) else weight_of(group)

    real = to_find(left)
    halves = sum(
        weight_of(group) * ((to_find(group) > real) + (to_find(group) >= real))
        for group in split(position.candidates, guess)
    )
    return round(Fraction(TOP_GRADE * halves, 2 * position.weight))


def _counted(position: Position, answer: str) -> list[str]:
    """Return the candidates that advice would name, and the answer even if it is a rarer word."""
    return sorted({*position.listed_or_rarer(), answer})
