"""The solver's advice and reviews."""

from collections import Counter

from wordle_cli.domain.wording import count
from wordle_cli.solver.reports import AllGames, Review, Solution
from wordle_cli.views.blocks import Bars, Blocks, Column, Facts, Message, Table, Tiles
from wordle_cli.views.view import Object, ViewOf

_CANDIDATES_NAMED = 60
_FEW_LEFT = 8


class SolutionView(ViewOf[Solution]):
    def data(self) -> Object:
        return {
            "candidates": self.report.candidates,
            "best": [
                {"word": best.word, "expected_guesses": round(best.expected_guesses, 4)}
                for best in self.report.best
            ],
        }

    def facts(self) -> Blocks:
        yield Facts({"Candidates": " ".join(self.report.candidates)})
        yield self._suggestions()

    def story(self) -> Blocks:
        words = self.report.candidates
        yield Message(count(len(words), "possible answer"), "title")
        yield Message(" ".join(words[:_CANDIDATES_NAMED]))
        if (rest := len(words) - _CANDIDATES_NAMED) > 0:
            yield Message(f"and {rest:,} more: --json has them all.", "quiet")
        yield self._suggestions()

    def _suggestions(self) -> Table:
        expected = Column("expected_guesses", "Expected guesses", numeric=True, labelled=True)
        rows = [(best.word, f"{best.expected_guesses:.2f}") for best in self.report.best]
        return Table((Column("word", "Best guess"), expected), rows)


class AllGamesView(ViewOf[AllGames]):
    def data(self) -> Object:
        games = self.report
        return {"games": len(games.paths), "total": games.total, "paths": games.paths}

    def facts(self) -> Blocks:
        rows = [(answer, " ".join(path)) for answer, path in self.report.paths.items()]
        yield Table((Column("answer", "Answer"), Column("guesses", "Guesses")), rows)
        yield self._totals()

    def story(self) -> Blocks:
        yield self._totals()
        yield Bars("Won in", Counter(map(len, self.report.paths.values())))
        yield Message("--json or --format plain lists every game.", "quiet")

    def _totals(self) -> Facts:
        games = self.report
        return Facts(
            {
                "Games": len(games.paths),
                "Total guesses": games.total,
                "Average": f"{games.total / len(games.paths):.4f}",
                "Longest game": max(map(len, games.paths.values())),
            }
        )


class ReviewView(ViewOf[Review]):
    def data(self) -> Object:
        review = self.report
        solver = [row.word for row in review.solver]
        return {"player": review.player, "steps": self._steps().records(), "solver": solver}

    def facts(self) -> Blocks:
        yield self._steps()
        yield Facts({"Solver": " ".join(row.word for row in self.report.solver)})

    def story(self) -> Blocks:
        review = self.report
        columns = (
            Column("word", "Guess"),
            *(Column(it, it, numeric=True) for it in ("Words left", "Skill", "Luck")),
            Column("best", "Best"),
        )
        rows = [
            (
                step.row,
                f"{step.before:,} > {len(step.left):,}",
                step.skill,
                step.luck,
                "yours" if step.best == step.row.word else step.best,
            )
            for step in review.steps
        ]
        yield Message(f"Review: {review.player}", "title")
        yield Table(columns, rows)
        for step in review.steps:
            if len(step.left) <= min(_FEW_LEFT, step.before - 1) and step.row.word not in step.left:
                yield Message(f"After {step.row.word}, it could be {', '.join(step.left)}.")
        yield Message(f"The solver takes {len(review.solver)}:", "title")
        yield Tiles(review.solver)
        yield Message("Skill and luck run from 0 to 99. Average luck is 50.", "quiet")

    def _steps(self) -> Table:
        figures = ("before", "after", "skill", "luck", "best")
        columns = (
            Column("word", "Guess"),
            Column("hints", "Hints"),
            *(Column(key, key.capitalize(), labelled=True) for key in figures),
        )
        rows = [(*s.row, s.before, len(s.left), s.skill, s.luck, s.best) for s in self.report.steps]
        return Table(columns, rows)
