"""Judging guesses without a search, for positions with too many candidates for one."""

from math import log

from wordle_cli.solver.position import Position
from wordle_cli.solver.ranking import Option
from wordle_cli.solver.search import Plan
from wordle_cli.solver.traits import Words, split


class Estimate:
    """`yardstick` is a good guess, which shows how much one guess can tell about these words."""

    def __init__(self, position: Position, yardstick: str) -> None:
        self._words, total = position.words, position.weight
        weights = map(self._words.weight_of, split(position.candidates, yardstick))
        self._information = sum(weight / total * log(total / weight) for weight in weights)

    def plan(self, position: Position, option: Option) -> Plan:
        groups = split(position.candidates, option.guess)
        later = sum(self._cost_to_find(group) for group in groups if group != (option.guess,))
        # Whole numbers compare alike on every machine, whatever the last digit of its logarithms.
        return Plan(position.weight + round(later), option.guess)

    def _cost_to_find(self, group: Words) -> float:
        """What a perfect split would take, and more if a guess tells too little to make one."""
        weight = self._words.weight_of(group)
        size = weight / self._words.weights[group[0]]
        return weight * (2 - 1 / size + max(0, log(size) / self._information - 0.5))
