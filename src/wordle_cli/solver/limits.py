"""How hard the solver tries. Nothing here is a time, so every machine gets the same result."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle_cli.solver.position import LOSS
from wordle_cli.solver.search import Breadths, Plan


class Stage(NamedTuple):
    """A wider search of the best contenders so far, one after another until its work is done."""

    breadths: Breadths
    work: int
    # Seek only a new best plan that never loses. So much fails early that it can be very wide.
    flawless: bool = False

    def to_beat(self, plan: Plan, rivals: Iterable[Plan]) -> int:
        return min(LOSS, *(rival.cost for rival in rivals)) if self.flawless else plan.cost


class Limits(NamedTuple):
    most_searched: int  # A position with more candidates is estimated.
    fewest_contenders: int
    most_contenders: int
    first_stage_games: int  # The first stage plans each contender's game for each candidate.
    first_breadths: Breadths
    wider_stages: tuple[Stage, ...] = ()

    def contenders(self, candidates: int) -> int:
        if candidates > self.most_searched:  # An estimate costs next to nothing.
            return self.most_contenders
        paid_for = self.first_stage_games // candidates
        return min(max(paid_for, self.fewest_contenders), self.most_contenders)


REVIEW = Limits(
    most_searched=400,
    fewest_contenders=3,
    most_contenders=12,
    first_stage_games=1_200,
    first_breadths=(3, 2, 1),
)
ADVICE = Limits(
    most_searched=5_000,
    fewest_contenders=5,
    most_contenders=24,
    first_stage_games=1_500,
    first_breadths=(1,),
    wider_stages=(
        Stage((5, 3, 2), 50_000),
        Stage((20, 10, 5), 50_000),
        Stage((100, 30, 10), 40_000, flawless=True),
    ),
)
OPENING = Limits(
    most_searched=15_000,
    fewest_contenders=5,
    most_contenders=40,
    first_stage_games=60_000,
    first_breadths=(1,),
    wider_stages=(Stage((8, 4, 2), 3_000_000), Stage((40, 20, 5), 3_000_000)),
)
# Hard mode has traps, such as _ATCH, and the way round one is often a guess that ranks low.
HARD_OPENING = OPENING._replace(
    first_stage_games=120_000,
    wider_stages=(
        Stage((8, 4, 2), 6_000_000),
        Stage((30, 10, 5), 5_000_000),
        Stage((150, 50, 20), 30_000_000, flawless=True),
    ),
)
