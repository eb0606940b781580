"""Giving advice on one game, and playing every answer of a list."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, replace

from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import NoWordFits
from wordle_cli.domain.wording import count
from wordle_cli.solver.grades import counting_waste, skill
from wordle_cli.solver.planner import (
    ADVICE,
    HARD_OPENING,
    OPENING,
    REVIEW,
    Opening,
    Planner,
)
from wordle_cli.solver.position import FirstPosition, Position
from wordle_cli.solver.search import Plan
from wordle_cli.solver.solution import Solution, SolverGames, Suggestion, TriedGuess
from wordle_cli.solver.word_sets import Words, by_hints, split

_SUGGESTIONS = 5
_AS_COLOURS = str.maketrans({CORRECT: "G", PRESENT: "Y", INCORRECT: "B"})


class Solver:
    """Solves games that start from one opening position.

    Every word given to it must be in capitals, and as long as the game's words.
    """

    def __init__(self, opening: Opening, on_progress: ProgressCallback = silent) -> None:
        self._opening = opening.position
        self._openers = opening.openers
        self._on_progress = on_progress
        self._words = opening.position.words
        self._opening_limits = HARD_OPENING if opening.position.hard else OPENING

    def advise(self, clues: Sequence[Row], tried: Sequence[str] = ()) -> Solution:
        """Return the words that fit the clues and the best next guesses, or raise NoWordFits.

        The `tried` guesses are rated too. They change nothing else in the advice.
        """
        position = self._opening
        for number, clue in enumerate(clues):
            left = position.fitting(clue)
            if not left:
                before = len(position.candidates)
                raise NoWordFits(_why_nothing_fits(self._opening, clues[:number], clue, before))
            position = position.after(clue.word, left)
        counted, fitting = position.narrowed(), position.candidates
        suggestions = self._suggestions(position, self._on_progress)
        named = tuple(filter(self._words.is_listed, counted.candidates)) or fitting
        familiar = self._best_familiar(suggestions)
        best = _top(suggestions, counted.favourite)
        return Solution(
            clues=tuple(clues),
            candidates=named,
            rarer=fitting[len(named) :],
            likely=counted.candidates,
            best=best,
            best_everyday=None if familiar is suggestions[0] else familiar,
            hard=position.hard,
            tried=tuple(self._rate(position, tried, [*best, familiar or best[0]])),
        )

    def find_openers(self, effort: int = 1) -> list[Suggestion]:
        """Find the first guesses that advice names. This is slow, so it is worth storing."""
        planner = Planner(self._opening, self._opening_limits.times(effort))
        found = planner.suggestions(self._on_progress)
        familiar = self._best_familiar(found)
        return [each for rank, each in enumerate(found) if rank < _SUGGESTIONS or each is familiar]

    def play_all(self, first: str | None = None) -> SolverGames:
        """Play every answer of an exact list, following one plan for the whole game."""
        first = self._first_guess(first)
        planner = Planner(self._opening, self._opening_limits)
        plan = planner.best_plans([first] if first else (), self._on_progress)[0]
        games = self._follow(self._opening, plan)
        return self._report(((game[-1], game) for game in games), self._opening.candidates)

    def play_against(self, answers: Iterable[str], first: str | None = None) -> SolverGames:
        """Play these answers without knowing them, by taking the best advice at every turn."""
        hidden = tuple(sorted(set(answers)))
        first = (
            self._first_guess(first) or self._suggestions(self._opening, self._on_progress)[0].word
        )
        return self._report(self._take_advice(self._opening, first, hidden), hidden)

    def _suggestions(
        self, position: Position, on_progress: ProgressCallback = silent
    ) -> Sequence[Suggestion]:
        if position is self._opening and self._openers:
            return self._openers
        if position is self._opening and self._words.exact:
            return self.find_openers()
        return Planner(position, ADVICE).suggestions(on_progress)

    def _rate(
        self, position: Position, guesses: Sequence[str], advice: Sequence[Suggestion]
    ) -> Iterator[TriedGuess]:
        """A guess that the advice names keeps its figures. Any other gets a search to itself."""
        known, best = {it.word: it for it in advice}, advice[0]
        for done, guess in enumerate(guesses):
            self._on_progress(done, len(guesses))
            if guess not in known:
                planner = self._planner_to_rate(position)
                found = planner.prospects(planner.best_plans([guess])[0])
                known[guess] = counting_waste(planner.position, found, best)
            yield TriedGuess(**asdict(known[guess]), skill=skill(known[guess], best))

    def _planner_to_rate(self, position: Position) -> Planner:
        """Return a planner that counts the same words as `_suggestions` does."""
        limits = self._opening_limits
        if position is self._opening and self._openers:
            first = FirstPosition.opening(self._words, position.hard, position.attempts_left)
            # The widest stages would take seconds for each word, and gain very little.
            return Planner(first, replace(limits, wider_stages=limits.wider_stages[:1]))
        is_opening = position is self._opening and self._words.exact
        return Planner(position, limits if is_opening else ADVICE)

    def _best_familiar(self, best_first: Sequence[Suggestion]) -> Suggestion | None:
        return next((each for each in best_first if each.word in self._words.familiar), None)

    def _first_guess(self, chosen: str | None) -> str | None:
        return chosen or (self._openers[0].word if self._openers else None)

    def _follow(self, position: Position, plan: Plan) -> Iterator[Words]:
        """Yield the guesses that the plan makes for each candidate."""
        for group in split(position.candidates, plan.guess):
            if group == (plan.guess,):
                yield group
                continue
            after = position.after(plan.guess, group)
            # A plan has no branch for an easy group, and an estimate has none at all.
            branch = plan.branches.get(group) or Planner(after, REVIEW).best_plans()[0]
            yield from ((plan.guess, *game) for game in self._follow(after, branch))

    def _take_advice(
        self, position: Position, guess: str, hidden: Words
    ) -> Iterator[tuple[str, Words]]:
        """Yield each hidden answer with its guesses. A game stops early if no known word fits."""
        fitting = by_hints(position.candidates, guess)
        for hints, group in by_hints(hidden, guess).items():
            left = fitting.get(hints)
            if group == (guess,) or not left:
                yield from ((answer, (guess,)) for answer in group)
                continue
            after = position.after(guess, left)
            games = self._take_advice(after, self._suggestions(after)[0].word, group)
            yield from ((answer, (guess, *game)) for answer, game in games)

    def _report(self, games: Iterable[tuple[str, Words]], answers: Collection[str]) -> SolverGames:
        paths = {}
        for answer, game in games:
            paths[answer] = game
            self._on_progress(len(paths), len(answers))
        return SolverGames(
            dict(sorted(paths.items())), self._opening.attempts_left, self._opening.hard
        )


def _top(best_first: Sequence[Suggestion], favourite: str | None) -> tuple[Suggestion, ...]:
    """Return the best few. People expect to see the favourite, so it may take the last place."""
    kept = sorted(best_first, key=lambda it: it.word != favourite)[:_SUGGESTIONS]
    return tuple(it for it in best_first if it in kept)


def _why_nothing_fits(opening: Position, earlier: Sequence[Row], clue: Row, left: int) -> str:
    """Name the clues at fault, when `clue` rules out all the words that `earlier` leave."""
    for other in earlier:
        for letter in clue.word:
            if _disagree(clue, other, letter) or _disagree(other, clue, letter):
                return f"{_typed(clue)} contradicts {_typed(other)} about {letter}."
    alone = replace(opening, candidates=opening.fitting(clue))
    if not alone.candidates:
        return f"No word gives {_typed(clue)}."
    for other in earlier:
        if not alone.fitting(other):
            return f"No word gives both {_typed(clue)} and {_typed(other)}."
    return f"{_typed(clue)} rules out the {count(left, 'word')} that the clues before it leave."


def _disagree(one: Row, other: Row, letter: str) -> bool:
    """Say whether one row finds a letter in a place, or more often, than the other allows."""
    found, allowed = _hints_by_place(one, letter), _hints_by_place(other, letter)
    for place, hint in found.items():
        if hint == CORRECT and (place in allowed) != (other.hints[place] == CORRECT):
            return True
    return INCORRECT in allowed.values() and _times_found(found) > _times_found(allowed)


def _hints_by_place(row: Row, letter: str) -> dict[int, str]:
    return {place: row.hints[place] for place, each in enumerate(row.word) if each == letter}


def _times_found(hints: dict[int, str]) -> int:
    return sum(hint != INCORRECT for hint in hints.values())


def _typed(row: Row) -> str:
    return f"{row.word}={row.hints.translate(_AS_COLOURS)}"
