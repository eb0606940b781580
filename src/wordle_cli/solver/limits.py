"""How hard the solver tries for each kind of request.

The limits count work and never time, so every machine gets the same result.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordle_cli.solver.position import LOSS
from wordle_cli.solver.search import Breadths, Plan


@dataclass(frozen=True)
class Stage:
    """A wider search, which plans the best contenders again until its work runs out."""

    breadths: Breadths
    work: int
    # Look only for a new best plan that never loses. Most tries then fail early, so the search
    # can afford to be very wide.
    flawless: bool = False

    def to_beat(self, plan: Plan, rivals: Iterable[Plan]) -> int:
        """Return the cost that a new plan must beat in order to replace this one."""
        return min(LOSS, *(rival.cost for rival in rivals)) if self.flawless else plan.cost


@dataclass(frozen=True)
class Limits:
    """The effort for choosing one guess. A *contender* is a guess that gets a plan of its own."""

    most_searched: int  # A position with more candidates than this is estimated.
    fewest_contenders: int
    most_contenders: int
    first_stage_games: int  # The first stage plays one game for each contender and candidate.
    first_breadths: Breadths
    wider_stages: tuple[Stage, ...] = ()

    def contenders(self, candidates: int) -> int:
        """Return how many guesses to plan in a position with this many candidates."""
        if candidates > self.most_searched:  # An estimate takes almost no time.
            return self.most_contenders
        affordable = self.first_stage_games // candidates
        return min(max(affordable, self.fewest_contenders), self.most_contenders)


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
# Hard mode has traps, such as _ATCH, and the guess that avoids one often ranks low.
HARD_OPENING = replace(
    OPENING,
    first_stage_games=120_000,
    wider_stages=(
        Stage((8, 4, 2), 5_500_000),
        Stage((30, 10, 5), 4_000_000),
        Stage((150, 50, 20), 25_000_000, flawless=True),
    ),
)
