"""A branch-and-bound search for the cheapest plan that starts with a given guess."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from wordle_cli.solver.position import Position
from wordle_cli.solver.ranking import Option, Ranking
from wordle_cli.solver.traits import Words, split, trait_bits

Breadths = tuple[int, ...]  # The guesses to try at each later turn. The last stands for the rest.

_RANKING_WORK, _TRYING_WORK = 30, 2  # For each candidate.
_PERFECT_TRIES = 12


class Plan(NamedTuple):
    cost: int
    guess: str
    # How to go on with each group that the guess leaves. One or two words need no plan.
    branches: Mapping[Words, "Plan"] = {}


class OutOfWork(Exception):
    """The search has done all the work that it may."""


class Search:
    def __init__(self, breadths: Breadths, work: float = inf) -> None:
        self._breadths = breadths
        self._work_left = work
        self._solved: dict[Position, Plan] = {}
        self._none_under: dict[Position, float] = {}  # The bounds that a position failed to beat.

    def plan(self, position: Position, option: Option) -> Plan:
        plan = self.plan_under(inf, position, option)
        assert plan is not None
        return plan

    def plan_under(self, to_beat: float, position: Position, option: Option) -> Plan | None:
        return self._try(position, option, 0, to_beat) if option.least_cost < to_beat else None

    def _try(self, position: Position, option: Option, turn: int, to_beat: float) -> Plan | None:
        """The plan that starts with this option, given up once it can't cost under `to_beat`."""
        self._spend(_TRYING_WORK * len(position.candidates))
        cost, guess = option
        branches = {}
        # Small groups are quick, and what they cost tightens the bound for the large ones.
        for group in sorted(split(position.candidates, guess), key=len):
            if len(group) > 2:
                after = position.after(guess, group)
                cost -= after.least_cost(group)
                branch = self._best(after, turn, to_beat - cost)
                if branch is None:
                    return None
                branches[group] = branch
                cost += branch.cost
        return Plan(cost, guess, branches)

    def _best(self, position: Position, turn: int, to_beat: float) -> Plan | None:
        plan = self._solved.get(position) or _perfect_plan(position)
        if plan is None and to_beat > self._none_under.get(position, 0):
            self._spend(_RANKING_WORK * len(position.candidates))
            breadth = self._breadths[min(turn, len(self._breadths) - 1)]
            for option in Ranking(position).best(breadth, position.playable):
                bound = plan.cost if plan else to_beat
                if option.least_cost >= bound:
                    break
                plan = self._try(position, option, turn + 1, bound) or plan
            if plan:
                self._solved[position] = plan
            else:
                self._none_under[position] = to_beat
        return plan if plan and plan.cost < to_beat else None

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise OutOfWork


def _perfect_plan(position: Position) -> Plan | None:
    """Nothing beats a likeliest candidate that tells all the others apart."""
    candidates, weights = position.candidates, position.words.weights
    all_bits = list(map(trait_bits, candidates))
    for guess, bits in zip(candidates[:_PERFECT_TRIES], all_bits, strict=False):
        if weights[guess] < weights[candidates[0]]:
            break
        if len(set(map(bits.__and__, all_bits))) == len(candidates):
            return Plan(position.least_cost(candidates), guess)
    return None
