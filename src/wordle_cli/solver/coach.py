"""The solver's three jobs: suggest a guess, play every game, and review a player's."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.ports import Progress, silent
from wordle_cli.domain.refusals import NoWordFits
from wordle_cli.domain.rules import play
from wordle_cli.domain.wording import count
from wordle_cli.solver.effort import DEEP, QUICK, Effort
from wordle_cli.solver.estimate import Estimate
from wordle_cli.solver.grades import luck, skill
from wordle_cli.solver.position import Position, Words
from wordle_cli.solver.reports import AllGames, Review, Solution, Step, Suggestion
from wordle_cli.solver.search import Search

Judge = Search | Estimate

_SUGGESTIONS = 5
_FEW_PROBES = 2_000


class Coach:
    """Words and clues are in capitals and of one length. Every answer is also a guess.

    `openers` are the best first guesses, if they are known already: best first, each with the
    guesses that it takes to find every answer.
    """

    def __init__(
        self,
        answers: Sequence[str],
        guesses: Iterable[str],
        hard: bool = False,
        openers: Sequence[tuple[str, int]] = (),
        progress: Progress = silent,
    ) -> None:
        self._opening = Position.opening(answers, guesses, hard)
        self._letters = len(answers[0])
        size = len(self._opening.candidates)
        self._openers = [Suggestion(word, total / size) for word, total in openers]
        self._progress = progress

    def solve(self, clues: Sequence[Row]) -> Solution:
        position = self._opening
        for clue in clues:
            position = self._after_clue(position, clue)
        if self._openers and not clues:
            best = self._openers[:_SUGGESTIONS]
        else:
            best = self._judge(position, DEEP).suggestions(_SUGGESTIONS, self._progress)
        return Solution(sorted(position.candidates), best)

    def play_all(self, first: str | None = None) -> AllGames:
        position, effort = self._opening, DEEP
        if first is not None:  # The referee refuses or tidies it, as it would any guess.
            board = Puzzle(position.candidates[0], attempts=1).board()
            first = play(board, first, position.guesses).guesses[0]
        if len(position.candidates) > DEEP.searched:  # It takes many searches, so each is small.
            position, effort = position._replace(guesses=position.guesses[:_FEW_PROBES]), QUICK
        judge = self._judge(position, effort)
        first = first or (self._openers or judge.suggestions(_SUGGESTIONS, self._progress))[0].word
        paths = {}
        for game in self._games(position, judge, first, effort):
            paths[game[-1]] = game
            self._progress(len(paths), len(position.candidates))
        return AllGames(dict(sorted(paths.items())))

    def review(self, player: str, rows: Sequence[Row], answer: str) -> Review:
        """`answer` is one of the answers, but the rows may hold any words of its length."""
        # The player and the solver share their first position, and may share others.
        outcomes = cache(Position.outcomes)

        @cache
        def advice(position: Position) -> tuple[Judge, str]:
            judge = self._judge(position, QUICK)
            openers = self._openers if position == self._opening else []
            return judge, (openers or judge.suggestions(1))[0].word

        steps: list[Step] = []
        position = self._opening
        for row in rows:
            self._progress(len(steps), len(rows) + 1)
            judge, best = advice(position)
            groups = outcomes(position, row.word)
            left = groups[row.hints]
            solver_expected = judge.expected_guesses(best)
            grades = skill(judge.expected_guesses(row.word), solver_expected), luck(row, groups)
            steps.append(Step(row, len(position.candidates), sorted(left), best, *grades))
            position = position.after(row, left)

        self._progress(len(rows), len(rows) + 1)
        game: list[Row] = []
        position = self._opening
        while not game or game[-1].word != answer:
            row = mark(advice(position)[1], answer)
            game.append(row)
            position = position.after(row, outcomes(position, row.word)[row.hints])
        return Review(player, steps, game)

    def _judge(self, position: Position, effort: Effort) -> Judge:
        effort = effort.for_length(self._letters)
        judge = Search if len(position.candidates) <= effort.searched else Estimate
        return judge(position, effort)

    def _games(
        self, position: Position, judge: Judge, guess: str, effort: Effort
    ) -> Iterator[Words]:
        """A search plans the whole game. An estimate gets only as far as the next guess."""
        if isinstance(judge, Search):
            yield from judge.games(guess)
            return
        for hints, group in position.outcomes(guess).items():
            if len(group) == 1:
                yield group if group == (guess,) else (guess, *group)
                continue
            after = position.after(Row(guess, hints), group)
            judge = self._judge(after, effort)
            for game in self._games(after, judge, judge.suggestions(1)[0].word, effort):
                yield (guess, *game)

    def _after_clue(self, position: Position, clue: Row) -> Position:
        if left := position.outcomes(clue.word).get(clue.hints):
            return position.after(clue, left)
        answers = count(len(position.candidates), "answer")
        raise NoWordFits(f"{clue.word}={clue.hints} leaves none of {answers}.")
