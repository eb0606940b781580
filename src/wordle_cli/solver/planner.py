"""Choosing a guess: a quick search of many contenders, then wider searches of the best few.

The limits on this effort count work and never time, so every machine gets the same result.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.solver.position import LOSS, NO_LIMIT, Position, WordPool
from wordle_cli.solver.search import Breadths, Estimate, Plan, Ranking, Search, WorkLimitReached
from wordle_cli.solver.solution import Suggestion

_SAMPLE = 3_000  # The most candidates that an estimate looks at.
_USELESS = 0.5  # A guess that can't win is useless if it expects this many more than the best.
_GUESSES_PER_LOSS = 10
_HOPELESS_SAVING = 10  # Where even the best plan loses most games, more work gains very little.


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

    def contenders_for(self, candidates: int) -> int:
        """Return how many guesses to plan in a position with this many candidates."""
        if candidates > self.most_searched:  # An estimate takes almost no time.
            return self.most_contenders
        affordable = self.first_stage_games // candidates
        return min(max(affordable, self.fewest_contenders), self.most_contenders)

    def times(self, effort: int) -> "Limits":
        """Return the limits with this many times the work in each wider stage."""
        stages = tuple(replace(it, work=effort * it.work) for it in self.wider_stages)
        return replace(self, wider_stages=stages)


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


@dataclass(frozen=True)
class Opening:
    """The position before the first guess, with the results that are stored for the built-in words.

    `openers` are the results of `Solver.find_openers`, and `totals` are those of `opener_total`.
    """

    position: Position
    openers: Sequence[Suggestion] = ()
    totals: Mapping[str, int] = field(default_factory=dict)


class Planner:
    """Plans the guesses for one position, with the effort that its limits allow."""

    def __init__(self, position: Position, limits: Limits) -> None:
        self._with_rarer = position
        self.position = position.narrowed()
        self._weight = self.position.weight
        self._limits = limits
        self._searchable = len(self.position.candidates) <= limits.most_searched
        self._sample = self.position
        if not self._searchable:
            self._sample = replace(position, candidates=self.position.shuffled()[:_SAMPLE])
        self._ranking = Ranking(self._sample, self.position.choices)
        self._first_search = Search(limits.first_breadths)

    def best_plans(
        self, guesses: Sequence[str] = (), on_progress: ProgressCallback = silent
    ) -> list[Plan]:
        """Return plans for these guesses, or else for the most promising ones, best first."""
        guesses = guesses or self.contenders
        stages = self._limits.wider_stages if self._searchable else ()
        steps = len(guesses) * (1 + len(stages))
        plans: list[Plan] = []
        for guess in guesses:
            on_progress(len(plans), steps)
            plans.append(self.quick_plan(guess))
        for done, wider in enumerate(stages, 1):
            plans.sort(key=_promise)
            mostly_lost = 2 * (plans[0].cost // LOSS) > self._weight
            work = wider.work // (_HOPELESS_SAVING if mostly_lost else 1)
            search = self._first_search.widened(wider.breadths, work)
            with suppress(WorkLimitReached):
                for place, plan in enumerate(plans):
                    on_progress(done * len(plans) + place, steps)
                    option = self._ranking.option(plan.guess)
                    to_beat = wider.to_beat(plan, plans)
                    plans[place] = search.plan_under(to_beat, self.position, option) or plan
        return sorted(plans, key=self._preference)

    def suggestions(self, on_progress: ProgressCallback = silent) -> list[Suggestion]:
        """Return the prospects of the guesses that are worth naming, best first."""
        plans = self.best_plans(on_progress=on_progress)
        if self.position.attempts_left == 2:
            first = self._last_test(plans[0])
            plans = [first, *(plan for plan in plans if plan.guess != first.guess)]
        found = list(map(self.prospects, plans))
        useless = found[0].expected_guesses + _USELESS
        return [
            it
            for it in found
            if it.word in self.position.candidates
            or (it.expected_guesses < useless and it.chance_of_loss < 1)
        ]

    def quick_plan(self, guess: str) -> Plan:
        """Return the first stage's plan for any word of the right length."""
        if not self._searchable:
            return self._estimate.plan(guess)
        return self._first_search.plan(self.position, self._ranking.option(guess))

    def prospects(self, plan: Plan) -> Suggestion:
        """Turn a plan's cost into expected guesses and a chance of losing."""
        lost, guesses = divmod(plan.cost, LOSS)
        return Suggestion(plan.guess, guesses / self._weight, lost / self._weight)

    def _last_test(self, best: Plan) -> Plan:
        """Before the last attempt, break a tie by how many rarer answers each guess would save."""
        ranking = Ranking(self._with_rarer)
        for option in ranking.best(1):
            saves_more = option.least_cost // LOSS < ranking.option(best.guess).least_cost // LOSS
            if saves_more and (plan := self.quick_plan(option.guess)).cost <= best.cost:
                return plan
        return best

    def _preference(self, plan: Plan) -> tuple[int | str, ...]:
        """Return the key that sorts plans. Between equal plans, the more familiar word wins."""
        words, word = self.position.words, plan.guess
        lost, guesses = divmod(plan.cost, LOSS)
        if not words.exact:  # The weights are too rough for finer differences to mean anything.
            lost = 1000 * lost // self._weight
            guesses = round(Fraction(100 * guesses, self._weight))
        unfamiliar, cannot_win = word not in words.familiar, word not in self._sample.candidates
        return lost, guesses, unfamiliar, words.grade(word), plan.cost, cannot_win, word

    @cached_property
    def _estimate(self) -> Estimate:
        return Estimate(self._sample, self._weight, yardstick=self.contenders[0])

    @cached_property
    def contenders(self) -> list[str]:
        """The most promising guesses, with the favourite and a few familiar words among them."""
        position = self.position
        candidates, words = position.candidates, position.words
        wanted = self._limits.contenders_for(len(candidates))
        if len(candidates) > 2:
            guesses = [option.guess for option in self._ranking.best(wanted)]
            familiar = 1 + wanted // 6
        else:  # With one or two candidates, it is always best to guess one of them.
            guesses, familiar = list(candidates), len(candidates) - 1
        if len(words.familiar.intersection(guesses)) < familiar:
            options = Ranking(self._sample, position.playable & words.familiar_set).best(familiar)
            guesses += [option.guess for option in options]
        if position.favourite:
            guesses.append(position.favourite)
        return list(dict.fromkeys(guesses))


def opener_total(words: WordPool, opener: str) -> int:
    """Play every listed answer from this first guess, and return the total number of guesses.

    The later guesses are simply the top-ranked ones, with no hard mode or limit on attempts.
    That is fast, and it compares two openers much more exactly than an estimate can.
    """
    position = Position(words, None, NO_LIMIT, words.listed, words.index.everything)
    plan = Search(breadths=(1,)).plan(position, Ranking(position).option(opener))
    return plan.cost // words.weights[words.listed[0]]


def _promise(plan: Plan) -> int:
    """Return the key that decides which plans a wider stage looks at first.

    A wider search saves most of the games that a narrow one loses, so a loss counts for little.
    """
    lost, guesses = divmod(plan.cost, LOSS)
    return guesses + lost * _GUESSES_PER_LOSS
