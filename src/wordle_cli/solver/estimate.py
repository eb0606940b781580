"""Judging guesses without a search, for positions with too many candidates for one."""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import log

from wordle_cli.domain.hints import mark
from wordle_cli.domain.ports import Progress, silent
from wordle_cli.solver.effort import QUICK, Effort, shortlist
from wordle_cli.solver.position import Position
from wordle_cli.solver.reports import Suggestion
from wordle_cli.solver.table import HintTable


class Estimate:
    def __init__(self, position: Position, effort: Effort) -> None:
        self._candidates = frozenset(position.candidates)
        self._sample = position.candidates[: effort.sampled]
        # One candidate is always in the running, so some guess is sure to make headway.
        others = shortlist(position, effort)[: QUICK.kept]
        guesses = tuple(dict.fromkeys(self._sample[:1] + others))
        labels = HintTable(guesses).labels(guesses, self._sample)
        self._sizes = dict(zip(guesses, map(_group_sizes, labels), strict=True))
        self._information = max(map(_entropy, self._sizes.values()))

    def suggestions(self, wanted: int, progress: Progress = silent) -> list[Suggestion]:
        useful = [guess for guess, sizes in self._sizes.items() if len(sizes) > 1]
        ranked = sorted((self.expected_guesses(guess), guess) for guess in useful)
        return [Suggestion(guess, expected) for expected, guess in ranked[:wanted]]

    def expected_guesses(self, guess: str) -> float:
        sizes = self._sizes.get(guess) or _group_sizes(mark(guess, word) for word in self._sample)
        count, sampled = len(self._candidates), len(self._sample)
        # Each of a word's companions in the sample stands for this many among the candidates.
        scale = (count - 1) / (sampled - 1)
        later = sum(
            size * groups * self._guesses_to_find(1 + (size - 1) * scale)
            for size, groups in Counter(sizes).items()
        )
        return 1 + later / sampled - (guess in self._candidates) / count

    def _guesses_to_find(self, words: float) -> float:
        """What a perfect split would take, and more if a guess tells too little to make one."""
        return 2 - 1 / words + max(0, log(words) / self._information - 0.5)


def _group_sizes(labels: Iterable[Hashable]) -> list[int]:
    return list(Counter(labels).values())


def _entropy(sizes: list[int]) -> float:
    total = sum(sizes)
    return log(total) - sum(size * log(size) for size in sizes) / total
