"""Skill and luck, each from 0 to 99."""

from collections.abc import Mapping

from wordle_cli.domain.hints import Row
from wordle_cli.solver.position import Words

TOP_GRADE = 99


def skill(expected: float, solver_expected: float) -> int:
    """Full marks for matching the solver, and none for wasting a whole guess."""
    wasted = min(max(expected - solver_expected, 0), 1)
    return round(TOP_GRADE * (1 - wasted))


def luck(row: Row, outcomes: Mapping[str, Words]) -> int:
    """The share of the candidates that would have left more to find. Ties count half."""
    left = {hints: 0 if group == (row.word,) else len(group) for hints, group in outcomes.items()}
    worse = sum(len(group) for hints, group in outcomes.items() if left[hints] > left[row.hints])
    same = sum(len(group) for hints, group in outcomes.items() if left[hints] == left[row.hints])
    return round(TOP_GRADE * (worse + same / 2) / sum(map(len, outcomes.values())))
