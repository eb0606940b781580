"""Reviewing a finished game: each guess is graded on what the player knew when they made it."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Likelihood, ProgressCallback, silent
from wordle_cli.domain.wording import rounded
from wordle_cli.solver.grades import (
    TOP_GRADE,
    WEAK_BELOW,
    counting_waste,
    extra_guesses,
    luck,
    mean_grade,
    skill,
)
from wordle_cli.solver.planner import ADVICE, REVIEW, Opening, Planner, opener_total
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.reasons import ReasonCode, WordCount
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.told import Fact, Told
from wordle_cli.solver.weak_guess import WeakGuess
from wordle_cli.solver.word_sets import Words, split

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
    told: tuple[str, ...] = ()  # What the player was told since the guess before it.

    @property
    def expected(self) -> float:
        """How many guesses the game was expected to take from here, counting this one."""
        return _figure(self.prospects.expected_guesses)

    @property
    def best_expected(self) -> float:
        return _figure(self.best_prospects.expected_guesses)

    @property
    def chance_of_loss(self) -> float:
        return _figure(self.prospects.chance_of_loss)

    @property
    def best_chance_of_loss(self) -> float:
        return _figure(self.best_prospects.chance_of_loss)

    @property
    def guesses_lost(self) -> float:
        """How many more guesses it expects than the best guess, up to 1."""
        return min(extra_guesses(self.prospects, self.best_prospects), 1)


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
    solver: Words  # The guesses of the solver's own game on the same answer, with no help.
    rarer_answer: bool = False  # The answer is not one of the likely words.
    meaning: str | None = None
    unknown: Words = ()  # The typed words that the built-in words lack.
    broken_rule: HardRule | None = None  # The player's usual rule, if this game did not follow it.
    spelling: str | None = None  # How the answer is written, if that says more than its letters.
    date: datetime.date | None = None  # The day and the number of its puzzle, if they are known.
    puzzle: int | None = None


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
        self._groups = cache(split)
        self._adviser = cache(lambda position: Planner(position, ADVICE))
        self._advised = cache(_advised)

    def review(
        self,
        guesses: Sequence[str],
        answer: str,
        told: Sequence[Told] = (),
        on_progress: ProgressCallback = silent,
    ) -> Review:
        """Grade a game. The guesses and the answer may be any words of the right length."""
        rows = [mark(guess, answer) for guess in guesses]
        steps: list[ReviewedGuess] = []
        position = self._start
        for turn, row in enumerate(rows):
            on_progress(turn, len(rows) + 1)
            news = [it for it in told if it.after == turn]
            for each in news:
                position = _knowing(position, each.fact, answer)
            after = _after(position, row.word, answer)
            facts = [it.fact for it in told if it.after <= turn]
            step = self._grade(position, after, row, rows[:turn], facts)
            steps.append(replace(step, told=tuple(dict.fromkeys(map(str, news)))))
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
        self,
        before: Position,
        after: Position,
        row: Row,
        earlier: Sequence[Row],
        told: Sequence[Fact],
    ) -> ReviewedGuess:
        counted, left = before.narrowed(), after.narrowed().candidates
        rarer = len(before.candidates) - len(counted.candidates)
        groups = self._groups(counted.candidates, row.word)
        played, best = self._compare(before, row.word)
        played = counting_waste(counted, played, best)
        grade = skill(played, best)
        if grade == TOP_GRADE:
            best = played
        reason = None
        if grade < (WEAK_BELOW if earlier else _WEAK_OPENER_BELOW):
            words = WordCount(len(counted.candidates), likely=rarer > 0)
            reason = WeakGuess(counted, words, earlier, played, best, told).reason()
        step = ReviewedGuess(
            *row,
            before=len(counted.candidates),
            after=len(left),
            skill=grade,
            luck=luck(counted, row.word, groups, left),
            best=best.word,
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

    def _is_advised(self, position: Position, guess: str) -> bool:
        planner = self._adviser(position)
        # Most guesses are not contenders, which spares them the search.
        return guess in planner.contenders and guess in self._advised(planner)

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
            position = _after(position, guesses[-1], answer)
        return tuple(guesses)


def _after(position: Position, guess: str, answer: str) -> Position:
    if left := position.fitting(mark(guess, answer)):
        return position.after(guess, left)
    return _only(answer, position).after(guess, (answer,))


def _knowing(position: Position, fact: Fact, answer: str) -> Position:
    left = tuple(filter(fact.met_by, position.candidates))
    return replace(position, candidates=left) if left else _only(answer, position)


def _only(answer: str, position: Position) -> Position:
    """An answer that the solver lacks joins the list only when no accepted word fits."""
    alone = WordPool({answer: Likelihood.UNKNOWN}, (), exact=False)
    return Position.opening(alone, None, position.attempts_left)


def _advised(planner: Planner) -> list[str]:
    """Return the guesses that `solve` would name as the best, and as the best familiar one."""
    advice = [it.word for it in planner.suggestions()]
    familiar = [word for word in advice if word in planner.position.words.familiar]
    return advice[:1] + familiar[:1]


def _figure(value: float) -> float:
    return float(rounded(value, 4))


def _with_evidence(step: ReviewedGuess, position: Position) -> ReviewedGuess:
    words = position.candidates
    chances = map(_figure, position.chances([word] for word in words))
    return replace(
        step,
        words=tuple(map(WordChance, words, chances)),
        groups=tuple(split(words, step.word)),
        best_groups=tuple(split(words, step.best)),
    )
