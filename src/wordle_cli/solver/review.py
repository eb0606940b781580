"""Grading a finished game for skill and luck. docs/internals/solver.md has the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Likelihood, ProgressCallback, silent
from wordle_cli.domain.wording import rounded
from wordle_cli.solver.planner import ADVICE, REVIEW, Opening, Planner, opener_total
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.reasons import ReasonCode, WordCount
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.weak_guess import WeakGuess
from wordle_cli.solver.word_sets import Words, split

TOP_GRADE = 99
WEAK_BELOW = 90
_WEAK_OPENER_BELOW = 75  # Most people choose their first guess for fun.
_FEW_ENOUGH_TO_SHOW = 12


@dataclass(frozen=True)
class WordChance:
    """A word that was left, and its chance of being the answer, from 0 to 1."""

    word: str
    chance: float


@dataclass(frozen=True)
class ReviewedGuess:
    """The grades for one guess. It is judged on the words that `solve` would plan for."""

    word: str
    hints: str
    before: int
    after: int
    skill: int
    luck: int
    best: str  # The solver's choice, or the guess itself if that is as good.
    rarer: int  # How many other words fitted before the guess. They affect no grade.
    reason: str | None  # Only a weak guess has one.
    reason_code: ReasonCode | None
    prospects: Suggestion
    best_prospects: Suggestion
    left: Words  # The words that `after` counts.
    rarer_left: int
    list_ran_out: bool  # None of the words that `before` counts was left, so others took over.
    # If few words were left: those words, and how the guess and the best guess would split them.
    words: tuple[WordChance, ...] | None = None
    groups: tuple[Words, ...] | None = None
    best_groups: tuple[Words, ...] | None = None

    @property
    def guesses_lost(self) -> float:
        """How many more guesses it expects than the best guess, up to 1."""
        return min(_extra_guesses(self.prospects, self.best_prospects), 1)


@dataclass(frozen=True)
class Review:
    """The grades for a whole game."""

    player: str | None  # A game that was played elsewhere has none.
    answer: str
    hard: bool
    hard_rule: HardRule | None
    attempts: int
    skill: int
    luck: int
    steps: tuple[ReviewedGuess, ...]
    solver: Words  # The guesses of the solver's own game on the same answer.
    rarer_answer: bool = False  # The answer is not one of the likely words.
    meaning: str | None = None
    unknown: Words = ()  # The typed words that the built-in words lack.
    broken_rule: HardRule | None = None  # The player's usual rule, if this game did not follow it.


def mean_grade(grades: Iterable[int]) -> int:
    values = list(grades)
    return int(rounded(Fraction(sum(values), len(values)), places=0))


class Reviewer:
    """Reviews games that start from one opening. Where it can, it suggests familiar words."""

    def __init__(self, opening: Opening) -> None:
        self._start = opening.position
        self._words = self._start.words
        self._openers = opening.openers
        self._totals = dict(opening.totals)
        # The player and the solver often reach the same position, and so do different games.
        self._planner = cache(lambda position: Planner(position.with_familiar_guesses(), REVIEW))
        self._best_guess = cache(self._find_best_guess)
        self._fitting = cache(Position.fitting)
        self._groups = cache(split)
        self._is_advised = cache(_is_advised)

    def review(
        self, guesses: Sequence[str], answer: str, on_progress: ProgressCallback = silent
    ) -> Review:
        """Grade a game. The guesses and the answer may be any words of the right length."""
        rows = [mark(guess, answer) for guess in guesses]
        steps: list[ReviewedGuess] = []
        position = self._start
        for turn, row in enumerate(rows):
            on_progress(turn, len(rows) + 1)
            after = self._after(position, row.word, answer)
            steps.append(self._grade(position, after, row, rows[:turn]))
            position = after
        on_progress(len(rows), len(rows) + 1)
        return Review(
            player=None,
            answer=answer,
            hard=self._start.hard is not None,
            hard_rule=self._start.hard,
            attempts=self._start.attempts_left,
            skill=mean_grade(step.skill for step in steps),
            luck=mean_grade(step.luck for step in steps),
            steps=tuple(steps),
            solver=self._own_game(answer),
            rarer_answer=not self._words.is_likely(answer),
        )

    def _grade(
        self, before: Position, after: Position, row: Row, earlier: Sequence[Row]
    ) -> ReviewedGuess:
        counted, left = before.narrowed(), after.narrowed().candidates
        rarer = len(before.candidates) - len(counted.candidates)
        groups = self._groups(counted.candidates, row.word)
        played, best = self._compare(before, row.word)
        # The best guess may be a slow and safe one, but a wasted guess is never close to it.
        is_wasted = len(groups) == 1 and row.word not in counted.candidates
        grade = 0 if is_wasted else skill(played, best)
        reason = None
        if grade < (WEAK_BELOW if earlier else _WEAK_OPENER_BELOW):
            words = WordCount(len(counted.candidates), likely=rarer > 0)
            reason = WeakGuess(counted, words, earlier, played, best).reason()
        step = ReviewedGuess(
            *row,
            before=len(counted.candidates),
            after=len(left),
            skill=grade,
            luck=luck(counted, row.word, groups, left),
            best=row.word if grade == TOP_GRADE else best.word,
            rarer=rarer,
            reason=str(reason) if reason else None,
            reason_code=reason.code if reason else None,
            prospects=played,
            best_prospects=best,
            left=tuple(sorted(left)),
            rarer_left=len(after.candidates) - len(left),
            list_ran_out=left not in groups,
        )
        return _with_evidence(step, counted) if step.before <= _FEW_ENOUGH_TO_SHOW else step

    def _compare(self, position: Position, guess: str) -> tuple[Suggestion, Suggestion]:
        """Return the prospects of a guess and of the best guess, measured in the same way."""
        best = self._best_guess(position)
        if position is self._start and self._openers:
            return self._opener_prospects(guess), self._opener_prospects(best)
        planner = self._planner(position)
        played, chosen = (planner.prospects(planner.quick_plan(it)) for it in (guess, best))
        # `solve` searches more widely than a review does, so its choice is never marked down.
        is_in_doubt = not self._words.exact and skill(played, chosen) < TOP_GRADE
        return played, (played if is_in_doubt and self._is_advised(position, guess) else chosen)

    def _opener_prospects(self, opener: str) -> Suggestion:
        if opener not in self._totals:
            self._totals[opener] = opener_total(self._words, opener)
        return Suggestion(opener, self._totals[opener] / len(self._words.listed), 0)

    def _find_best_guess(self, position: Position) -> str:
        if position is self._start and self._openers:
            return next(it.word for it in self._openers if it.word in self._words.familiar)
        return self._planner(position).best_plans()[0].guess

    def _own_game(self, answer: str) -> Words:
        guesses: list[str] = []
        position = self._start
        while answer not in guesses:
            guesses.append(self._best_guess(position))
            position = self._after(position, guesses[-1], answer)
        return tuple(guesses)

    def _after(self, position: Position, guess: str, answer: str) -> Position:
        if left := self._fitting(position, mark(guess, answer)):
            return position.after(guess, left)
        # No accepted word fits, so only now does an answer that the solver lacks join the list.
        alone = WordPool({answer: Likelihood.UNKNOWN}, (), exact=False)
        return Position.opening(alone, None, position.attempts_left).after(guess, (answer,))


def skill(played: Suggestion, best: Suggestion) -> int:
    """Grade a guess: 99 if it is as good as the best, and 0 if it wastes a whole attempt."""
    extra_risk = max(played.chance_of_loss - best.chance_of_loss, 0) / (1 - best.chance_of_loss)
    return round(TOP_GRADE * max(1 - _extra_guesses(played, best) - extra_risk, 0))


def luck(position: Position, guess: str, groups: Sequence[Words], left: Words) -> int:
    """Grade the words that a guess left by the chance of leaving more. A tie counts half."""
    weight_of = position.words.weight_of
    # Words from outside the list weigh almost nothing, but are no easier to tell apart.
    size = weight_of if left in groups else len
    real = 0 if left == (guess,) else size(left)
    halves = 0
    for group in groups:
        to_find = 0 if group == (guess,) else size(group)
        halves += weight_of(group) * ((to_find > real) + (to_find >= real))
    return round(Fraction(TOP_GRADE * halves, 2 * position.weight))


def _extra_guesses(played: Suggestion, best: Suggestion) -> float:
    return max(played.expected_guesses - best.expected_guesses, 0)


def _is_advised(position: Position, guess: str) -> bool:
    """Say whether `solve` would name this guess as the best, or as the best familiar one."""
    planner = Planner(position, ADVICE)
    if guess not in planner.contenders:  # This spares most guesses the search.
        return False
    advice = [it.word for it in planner.suggestions()]
    familiar = [word for word in advice if word in position.words.familiar]
    return guess in advice[:1] + familiar[:1]


def _with_evidence(step: ReviewedGuess, position: Position) -> ReviewedGuess:
    words = position.candidates
    chances = (float(rounded(it, 4)) for it in position.chances([word] for word in words))
    return replace(
        step,
        words=tuple(map(WordChance, words, chances)),
        groups=tuple(split(words, step.word)),
        best_groups=tuple(split(words, step.best)),
    )
