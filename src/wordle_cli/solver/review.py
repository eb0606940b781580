"""Grading a finished game for skill and luck. docs/solver.md has the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.wording import rounded
from wordle_cli.solver.planner import REVIEW, Opening, Planner, opener_total
from wordle_cli.solver.position import Position
from wordle_cli.solver.reasons import ReasonCode, WeakGuess
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.word_sets import Words, hint_key, split

TOP_GRADE = 99
_WEAK_BELOW = 90
_NOTICEABLE_PERCENT = 2
_FEW_LIKELY = 2
_CLEARLY_QUICKER = 0.1  # Expected guesses.


@dataclass(frozen=True)
class ReviewedGuess:
    """The grades for one guess.

    `before` and `left` count the listed answers that fit. If the answer is not one of those, they
    also count every other word that is as likely as the answer. The remaining words are *rarer*.
    """

    word: str
    hints: str
    before: int
    after: int
    skill: int
    luck: int
    best: str  # The solver's choice, or the guess itself if that is as good.
    rarer: int  # This is 0 if they are too unlikely to affect the grades.
    reason: str | None  # Only a weak guess has one.
    reason_code: ReasonCode | None
    guesses_lost: float  # How many more guesses it expects than the best guess, up to 1.
    left: Words
    rarer_left: int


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
    meaning: str | None = None
    unknown: Words = ()  # The typed words that the built-in words lack.


def mean_grade(grades: Iterable[int]) -> int:
    values = list(grades)
    return int(rounded(Fraction(sum(values), len(values)), places=0))


class Reviewer:
    """Reviews games that start from one opening. It suggests only familiar words."""

    def __init__(self, opening: Opening) -> None:
        self._start = opening.position.with_familiar_guesses()
        self._words = self._start.words
        self._openers = [opener.word for opener in opening.openers]
        self._totals = dict(opening.totals)
        self._listed_answers = len(self._start.listed_or_rarer())
        # The player and the solver often reach the same position, and so do different games.
        self._planner = cache(self._new_planner)
        self._best_guess = cache(self._find_best_guess)
        self._groups = cache(self._split_by_hints)

    def knows(self, answer: str) -> bool:
        """Say whether a word is among the possible answers."""
        return answer in self._words.weights

    def review(
        self, guesses: Sequence[str], answer: str, progress: ProgressCallback = silent
    ) -> Review:
        """Grade a game. The answer must be a candidate, but a guess may be any word."""
        steps: list[ReviewedGuess] = []
        position = self._start
        for guess in guesses:
            progress(len(steps), len(guesses) + 1)
            steps.append(
                self._grade(position, guess, answer, [mark(it.word, answer) for it in steps])
            )
            position = self._after(position, guess, answer)
        progress(len(guesses), len(guesses) + 1)
        return Review(
            player=None,
            answer=answer,
            hard=position.hard is not None,
            hard_rule=position.hard,
            attempts=self._start.attempts_left,
            skill=mean_grade(step.skill for step in steps),
            luck=mean_grade(step.luck for step in steps),
            steps=tuple(steps),
            solver=tuple(row.word for row in self._own_game(answer)),
        )

    def _grade(
        self, before: Position, guess: str, answer: str, earlier: Sequence[Row]
    ) -> ReviewedGuess:
        after = self._after(before, guess, answer)
        counted, left = _counted(before, answer), _counted(after, answer)
        rarer = _rarer_that_matter(before, counted)
        played, best = self._compare(before, guess)
        groups = self._groups(before, guess).values()
        # The best guess may be a slow and safe one, but a wasted guess is never close to it.
        is_wasted = len(groups) == 1 and guess not in before.candidates
        grade = 0 if is_wasted else skill(played, best)
        weak = WeakGuess(before, counted, rarer, earlier, played, best)
        code, reason = weak.reason() if grade < _WEAK_BELOW else (None, None)
        return ReviewedGuess(
            *mark(guess, answer),
            after=len(left),
            before=len(counted),
            left=tuple(sorted(left)),
            rarer=rarer,
            rarer_left=_rarer_that_matter(after, left),
            best=guess if grade == TOP_GRADE else best.word,
            skill=grade,
            luck=luck(before, guess, groups, after.candidates),
            guesses_lost=min(max(played.expected_guesses - best.expected_guesses, 0), 1),
            reason=reason,
            reason_code=code,
        )

    def _compare(self, position: Position, guess: str) -> tuple[Suggestion, Suggestion]:
        """Return the prospects of a guess and of the best guess, measured in the same way."""
        best = self._best_guess(position)
        if position is self._start and self._openers:
            return self._opener_prospects(guess), self._opener_prospects(best)
        planner = self._planner(position)
        played, chosen = planner.quick_plan(guess), planner.quick_plan(best)
        return planner.prospects(played), planner.prospects(chosen)

    def _opener_prospects(self, opener: str) -> Suggestion:
        if opener not in self._totals:
            self._totals[opener] = opener_total(self._words, opener)
        return Suggestion(opener, self._totals[opener] / self._listed_answers, 0)

    def _own_game(self, answer: str) -> list[Row]:
        rows: list[Row] = []
        position = self._start
        while not rows or rows[-1].word != answer:
            guess = self._best_guess(position)
            rows.append(mark(guess, answer))
            position = self._after(position, guess, answer)
        return rows

    def _after(self, position: Position, guess: str, answer: str) -> Position:
        return position.after(guess, self._groups(position, guess)[hint_key(guess, answer)])

    def _split_by_hints(self, position: Position, guess: str) -> dict[int, Words]:
        return {hint_key(guess, group[0]): group for group in split(position.candidates, guess)}

    def _new_planner(self, position: Position) -> Planner:
        return Planner(position, REVIEW)

    def _find_best_guess(self, position: Position) -> str:
        if position is self._start and self._openers:
            return next(word for word in self._openers if word in self._words.familiar)
        planner = self._planner(position)
        safest = planner.prospects(planner.best_plans()[0])
        if len(position.likeliest()) > _FEW_LIKELY:
            return safest.word
        # The solver would spend an attempt to avoid any risk. A person should ignore a tiny one.
        direct = planner.prospects(planner.quick_plan(position.candidates[0]))
        is_quicker = direct.expected_guesses + _CLEARLY_QUICKER < safest.expected_guesses
        is_safe = 100 * (direct.chance_of_loss - safest.chance_of_loss) < _NOTICEABLE_PERCENT
        return direct.word if is_quicker and is_safe else safest.word


def skill(played: Suggestion, best: Suggestion) -> int:
    """Grade a guess: 99 if it is as good as the best, and 0 if it wastes a whole attempt."""
    extra_guesses = max(played.expected_guesses - best.expected_guesses, 0)
    extra_risk = max(played.chance_of_loss - best.chance_of_loss, 0) / (1 - best.chance_of_loss)
    return round(TOP_GRADE * max(1 - extra_guesses - extra_risk, 0))


def luck(position: Position, guess: str, groups: Iterable[Words], left: Words) -> int:
    """Grade the group that a guess left by the chance of leaving more. A tie counts half."""
    weight_of = position.words.weight_of
    real = 0 if left == (guess,) else weight_of(left)
    halves = 0
    for group in groups:
        weight = weight_of(group)
        to_find = 0 if group == (guess,) else weight
        halves += weight * ((to_find > real) + (to_find >= real))
    return round(Fraction(TOP_GRADE * halves, 2 * position.weight))


def _counted(position: Position, answer: str) -> Words:
    """Return the candidates that are at least as likely as the answer."""
    weights = position.words.weights
    return tuple(word for word in position.candidates if weights[word] >= weights[answer])


def _rarer_that_matter(position: Position, counted: Words) -> int:
    """Count the other candidates, or return 0 if together they are too unlikely to matter."""
    rarer = position.candidates[len(counted) :]
    matter = 100 * position.words.weight_of(rarer) >= _NOTICEABLE_PERCENT * position.weight
    return len(rarer) if matter else 0
