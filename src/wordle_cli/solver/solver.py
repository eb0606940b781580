"""Advising on one game, and playing them all."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Progress, silent
from wordle_cli.domain.refusals import NoWordFits
from wordle_cli.domain.rules import play
from wordle_cli.solver.contradictions import why_nothing_fits
from wordle_cli.solver.limits import ADVICE, HARD_OPENING, OPENING, REVIEW, Limits
from wordle_cli.solver.planner import Planner
from wordle_cli.solver.position import Position
from wordle_cli.solver.reports import AllGames, Solution, Suggestion
from wordle_cli.solver.search import Plan
from wordle_cli.solver.traits import Words, split

_SUGGESTIONS = 5


class Solver:
    """Clues are in capitals, and as long as the game's words.

    `openers` are the best first guesses, best first, if `find_openers` has found them before.
    """

    def __init__(
        self, opening: Position, openers: Sequence[Suggestion] = (), progress: Progress = silent
    ) -> None:
        self._opening = opening
        self._openers = openers
        self._progress = progress
        self._words = opening.words
        self._opening_limits = HARD_OPENING if opening.hard else OPENING

    def advise(self, clues: Sequence[Row]) -> Solution:
        position = self._opening
        for number, clue in enumerate(clues):
            left = position.fitting(clue)
            if not left:
                before = len(position.candidates)
                raise NoWordFits(why_nothing_fits(self._opening, clues[:number], clue, before))
            position = position.after(clue.word, left)
        suggestions = self._suggestions(position, self._progress)
        named = position.listed_or_rarer()
        everyday = self._words.everyday_instead([each.word for each in suggestions])
        return Solution(
            clues=tuple(clues),
            candidates=named,
            rarer=position.candidates[len(named) :],
            best=suggestions[:_SUGGESTIONS],
            best_everyday=next((each for each in suggestions if each.word == everyday), None),
            hard=position.hard,
        )

    def find_openers(self) -> list[Suggestion]:
        """The first guesses that advice would name, from a search too slow to make each time."""
        found = _suggest(self._opening, self._opening_limits, self._progress)
        everyday = self._words.everyday_instead([each.word for each in found])
        return [
            each for rank, each in enumerate(found) if rank < _SUGGESTIONS or each.word == everyday
        ]

    def play_all(self, first: str | None = None) -> AllGames:
        """Every answer of an exact list, by one plan for the whole game."""
        first = self._first_guess(first)
        planner = Planner(self._opening, self._opening_limits)
        plan = planner.best_plans([first] if first else (), self._progress)[0]
        games = self._follow(self._opening, plan)
        return self._report(((game[-1], game) for game in games), self._opening.candidates)

    def play_against(self, answers: Iterable[str], first: str | None = None) -> AllGames:
        """These answers, by taking the first advice at every turn."""
        hidden = tuple(sorted(set(answers)))
        first = self._first_guess(first) or self._suggestions(self._opening, self._progress)[0].word
        return self._report(self._take_advice(self._opening, first, hidden), hidden)

    def _suggestions(self, position: Position, progress: Progress = silent) -> Sequence[Suggestion]:
        if position is self._opening and self._openers:
            return self._openers
        if position is self._opening and self._words.exact:
            return self.find_openers()
        return _suggest(position, ADVICE, progress)

    def _first_guess(self, text: str | None) -> str | None:
        if text is None:
            return self._openers[0].word if self._openers else None
        # The referee refuses or tidies it, as it would any guess.
        board = Puzzle(self._opening.candidates[0]).board()
        return play(board, text, self._words.familiarity).guesses[0]

    def _follow(self, position: Position, plan: Plan) -> Iterator[Words]:
        for group in split(position.candidates, plan.guess):
            if group == (plan.guess,):
                yield group
                continue
            after = position.after(plan.guess, group)
            # There is no branch for a word or two, nor after an estimate.
            branch = plan.branches.get(group) or Planner(after, REVIEW).best_plans()[0]
            yield from ((plan.guess, *game) for game in self._follow(after, branch))

    def _take_advice(
        self, position: Position, guess: str, hidden: Words
    ) -> Iterator[tuple[str, Words]]:
        for group in split(hidden, guess):
            left = position.fitting(mark(guess, group[0]))
            if group == (guess,) or not left:
                yield from ((answer, (guess,)) for answer in group)
                continue
            after = position.after(guess, left)
            games = self._take_advice(after, self._suggestions(after)[0].word, group)
            yield from ((answer, (guess, *game)) for answer, game in games)

    def _report(self, games: Iterable[tuple[str, Words]], answers: Collection[str]) -> AllGames:
        paths = {}
        for answer, game in games:
            paths[answer] = game
            self._progress(len(paths), len(answers))
        return AllGames(
            dict(sorted(paths.items())), self._opening.attempts_left, self._opening.hard
        )


def _suggest(position: Position, limits: Limits, progress: Progress) -> list[Suggestion]:
    planner = Planner(position, limits)
    return list(map(planner.prospects, planner.best_plans(progress=progress)))
