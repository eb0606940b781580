"""Judging guesses without a search, for positions with too many candidates for one."""

from math import log

from wordle_cli.solver.position import Position
from wordle_cli.solver.search import Plan
from wordle_cli.solver.traits import Words, split


class Estimate:
    """The `sample` stands for candidates of this `weight` in all.

    `yardstick` is a good guess, which shows how much one guess can tell about them.
    """

    def __init__(self, sample: Position, weight: int, yardstick: str) -> None:
        self._words, self._sample = sample.words, sample.candidates
        self._weight, sampled = weight, sample.weight
        self._scale = weight / sampled
        groups = split(self._sample, yardstick)
        shares = [self._words.weight_of(group) / sampled for group in groups]
        self._information = -sum(share * log(share) for share in shares)

    def plan(self, guess: str) -> Plan:
        later = sum(self._cost(group) for group in split(self._sample, guess) if group != (guess,))
        # Whole numbers compare alike on every machine, whatever the last digit of its logarithms.
        return Plan(self._weight + round(later * self._scale), guess)

    def _cost(self, group: Words) -> float:
        """What a perfect split would take, and more if a guess tells too little to make one."""
        weight = self._words.weight_of(group)
        # Each of the likeliest word's companions in the sample stands for several candidates.
        size = 1 + (weight / self._words.weights[group[0]] - 1) * self._scale
        return weight * (2 - 1 / size + max(0, log(size) / self._information - 0.5))
