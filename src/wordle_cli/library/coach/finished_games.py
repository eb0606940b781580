"""Games that are ready for the solver to review, one at a time or many together."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.library.coach.progress_options import ProgressRequest
from wordle_cli.library.coach.solver_setup import Variant
from wordle_cli.solver.review import Review, Reviewer
from wordle_cli.solver.told import Told

_GAMES_PER_PROCESS = 15  # For fewer, a process takes longer to start than it saves.
_MOST_PROCESSES = 8  # Each repeats the solver's own games, so more would gain very little.
_LARGEST_BATCH = 20  # This keeps every process busy, and the progress bar moving.


class FinishedGame(NamedTuple):
    """A game to review. `known` has the fields of its review that the solver can't fill in."""

    guesses: Sequence[str]
    answer: str
    variant: Variant
    known: dict[str, Any]
    told: Sequence[Told] = ()

    def review(
        self, on_progress: ProgressCallback = silent, reviewer: Reviewer | None = None
    ) -> Review:
        reviewer = reviewer or Reviewer(self.variant.opening())
        review = reviewer.review(self.guesses, self.answer, self.told, on_progress)
        return replace(review, **self.known)


def review_all(games: Sequence[FinishedGame], request: ProgressRequest) -> list[Review]:
    """Return the games' reviews in order. They are the same for any number of processes."""
    reviews: dict[int, Review] = {}
    pile = _Pile(games)

    def add(new: dict[int, Review]) -> None:
        reviews.update(new)
        request.on_progress(len(reviews), len(games))

    processes = min(request.processes, len(games) // _GAMES_PER_PROCESS, _MOST_PROCESSES)
    if processes > 1:
        from wordle_cli.library.coach.processes import in_processes  # It is slow to import.

        with closing(in_processes(pile.review, pile.batches(), processes)) as results:
            for result in results:
                add(result)
    for number in range(len(games)):
        if number not in reviews:  # No process was asked for, or one of them failed.
            add(pile.review([number]))
    return [reviews[number] for number in range(len(games))]


class _Pile:
    """Many games, known by their numbers. Games of the same variant share the solver's work."""

    def __init__(self, games: Sequence[FinishedGame]) -> None:
        # Equal variants become one object, so that their words are sent to a process only once.
        variants = {game.variant: game.variant for game in games}
        self._games = [game._replace(variant=variants[game.variant]) for game in games]
        self._reviewers: dict[Variant, Reviewer] = {}

    def batches(self) -> list[list[int]]:
        """Group the games that start alike, which share the most work. The largest is first."""
        alike: dict[Row, list[int]] = defaultdict(list)
        for number, game in enumerate(self._games):
            alike[mark(game.guesses[0], game.answer)].append(number)
        size = _LARGEST_BATCH
        parts = (
            them[at : at + size] for them in alike.values() for at in range(0, len(them), size)
        )
        return sorted(parts, key=len, reverse=True)

    def review(self, numbers: Sequence[int]) -> dict[int, Review]:
        return {it: self._games[it].review(reviewer=self._reviewer(it)) for it in numbers}

    def _reviewer(self, number: int) -> Reviewer:
        variant = self._games[number].variant
        if variant not in self._reviewers:
            self._reviewers[variant] = Reviewer(variant.opening())
        return self._reviewers[variant]
