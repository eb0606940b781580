"""The replies of `solve`: advice on one game, and the results of playing every answer."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.wording import count, first_few, rounded
from wordle_cli.solver.solution import Solution, SolverGames, Suggestion
from wordle_cli.views.blocks import BarChart, Blocks, Column, KeyValues, Message, Table, Tiles
from wordle_cli.views.columns import ITS_ANSWER
from wordle_cli.views.data import JsonObject, key_if, picked
from wordle_cli.views.game_labels import HARD_MODES, hard_keys
from wordle_cli.views.view import ViewOf

_SOME_NAMED, _FEW_NAMED = 27, 6
_WORTH_A_WARNING, _SMALLEST_SHOWN = 0.005, 0.0005  # These are chances of losing.


class SolutionView(ViewOf[Solution]):
    """The words that fit the clues, and the best next guesses."""

    def json(self) -> JsonObject:
        solution = self.report
        return {
            **picked(solution, ["candidates", "rarer"]),
            "best": list(map(_suggestion, solution.best)),
            "best_everyday": solution.best_everyday and _suggestion(solution.best_everyday),
            **hard_keys(solution.hard),
            **key_if("tried", [{**_suggestion(it), "skill": it.skill} for it in solution.tried]),
            **key_if("unknown", list(solution.unknown)),
        }

    def plain(self) -> Blocks:
        yield KeyValues({"Candidates": " ".join(self.report.candidates)})
        yield _guesses("Best guess", self.report.best)
        if self.report.rarer:
            yield KeyValues({"Rarer": " ".join(self.report.rarer)})
        if self.report.best_everyday:
            yield KeyValues({"Best everyday": self.report.best_everyday.word})
        for it in self.report.tried:
            yield Message(
                f"Tried {it.word} - Expected guesses = {_expected(it)} - Skill = {it.skill}"
            )

    def stderr(self) -> Blocks:
        if unknown := self.report.unknown:
            named = first_few(unknown, _FEW_NAMED)
            yield Message(
                f"Check the spelling, because the solver's words lack {named}.", "warning"
            )

    def human(self) -> Blocks:
        solution = self.report
        yield Tiles(solution.clues)
        if solution.is_solved:
            yield Message(f"Solved in {len(solution.clues)}.", "good")
            return
        likely = solution.likely
        rarer = (*solution.candidates, *solution.rarer)[len(likely) :]
        kind = "likely answer" if rarer else "possible answer"
        yield Message(count(len(likely), kind), "title")
        if solution.clues or not rarer:  # Before a clue, they are the whole dictionary.
            yield Message(_some(likely, _SOME_NAMED))
            if rarer:
                yield Message(f"Rarer: {_some(rarer, _FEW_NAMED)}", "quiet")
        best = _guesses("Best guess", solution.best)
        yield _with_risks(best, solution.best) if self._risks_matter() else best
        yield from _mode(solution.hard)
        top = solution.best[0].word
        if len(likely) <= _FEW_NAMED and not solution.fits(top):
            yield Message(
                f"{top} can't be the answer, but it is the best test of the words that can.",
                "quiet",
            )
        if everyday := solution.best_everyday:
            yield Message(
                f"The best familiar word is {everyday.word}, "
                f"with {_expected(everyday)} expected guesses."
            )
        yield from self._tried()
        yield from self.stderr()

    def _tried(self) -> Blocks:
        if not (tried := self.report.tried):
            return
        table = _guesses("Your guess", tried)
        if self._risks_matter():
            table = _with_risks(table, tried)
        skill = Column("skill", "Skill", numeric=True, labelled=True)
        yield Message("")
        yield table.with_column(skill, (it.skill for it in tried))
        yield Message(f"Skill compares each with {self.report.best[0].word}.", "quiet")

    def _risks_matter(self) -> bool:
        """The chances of losing explain why a slower guess may come first, and a low skill."""
        best, tried = self.report.best, self.report.tried
        expected = [rounded(each.expected_guesses) for each in best]
        least = _WORTH_A_WARNING if expected == sorted(expected) else _SMALLEST_SHOWN
        return max(each.chance_of_loss for each in (*best, *tried)) >= least


def _guesses(heading: str, guesses: Sequence[Suggestion]) -> Table:
    expected = Column("expected_guesses", "Expected guesses", numeric=True, labelled=True)
    return Table((Column("word", heading), expected), [(it.word, _expected(it)) for it in guesses])


def _with_risks(table: Table, guesses: Sequence[Suggestion]) -> Table:
    column = Column("chance_of_loss", "Chance of losing", numeric=True, labelled=True)
    return table.with_column(column, (f"{it.chance_of_loss:.1%}" for it in guesses))


def _expected(guess: Suggestion) -> str:
    return f"{rounded(guess.expected_guesses):.2f}"


def interactive_help(solution: Solution) -> Blocks:
    """Explain what can be typed in `solve --interactive`."""
    word = solution.best[0].word
    hints = ("bybbg" * len(word))[: len(word)]
    yield Message(f"Type a guess and its hints, as in {word.lower()} {hints}.", "quiet")
    yield Message(
        "G is green, Y is yellow and B is black. For the top guess, type only its hints.", "quiet"
    )
    yield Message("To rate your own idea for the next guess, type try and the word.", "quiet")
    yield Message("Type undo to take the last clue back, or quit to stop.", "quiet")


class SolverGamesView(ViewOf[SolverGames]):
    """The results of `solve --all`."""

    def json(self) -> JsonObject:
        keys = ("games", "total", "lost", "unknown", "attempts", "hard", "hard_rule", "paths")
        return picked(self.report, keys)

    def plain(self) -> Blocks:
        rows = [(answer, " ".join(path)) for answer, path in self.report.paths.items()]
        yield Table((ITS_ANSWER, Column("guesses", "Guesses")), rows)
        yield KeyValues(self._totals())
        if self.report.lost:
            yield KeyValues({"Lost": self.report.lost})
        yield from self._losses()

    def human(self) -> Blocks:
        games = self.report
        yield KeyValues({**self._totals(), "Lost": games.lost})
        found = (path for answer, path in games.paths.items() if answer in path)
        yield BarChart("Found in", Counter(map(len, found)))
        yield from self._losses()
        yield from _mode(games.hard_rule)
        yield Message("--json or --format plain lists every game.", "quiet")

    def _totals(self) -> JsonObject:
        games = self.report
        return {
            "Games": games.games,
            "Total guesses": games.total,
            "Average": f"{rounded(Fraction(games.total, games.games), 4):.4f}",
            "Longest game": max(map(len, games.paths.values())),
        }

    def _losses(self) -> Blocks:
        games, unknown = self.report, self.report.unknown
        if slow := [
            answer for answer, path in games.paths.items() if answer in path[games.attempts :]
        ]:
            limit = count(games.attempts, "attempt")
            yield Message(f"Not found in {limit}: {_some(slow, _FEW_NAMED)}", "warning")
        if unknown:
            yield Message(f"Not among the solver's words: {_some(unknown, _FEW_NAMED)}", "warning")


def _mode(rule: HardRule | None) -> Blocks:
    """The rule may come from a setting that the user has forgotten."""
    if rule:
        yield Message(f"These guesses follow {HARD_MODES[rule]}.", "quiet")


def _suggestion(best: Suggestion) -> JsonObject:
    return {"word": best.word, "expected_guesses": float(rounded(best.expected_guesses, 4))}


def _some(words: Sequence[str], most: int) -> str:
    return first_few(words, most, separator=" ")
