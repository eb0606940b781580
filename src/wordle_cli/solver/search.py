"""Finding what a guess costs: by a search or, when there are too many candidates, by an estimate.

A guess splits the candidates into groups, one for each pattern of hints. In the best case, either
the guess wins, or the second guess finds the likeliest word of its group (the group's *leader*),
or the third guess finds any other word. That case gives the guess's *least cost*. Its *merit* is
how much less that is than the cost of taking three guesses for every candidate.

The search is branch and bound. It tries the guesses with the lowest least cost, plans each group
that a guess leaves, and drops the guess as soon as it can no longer beat the best plan so far.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, reduce
from itertools import groupby, islice, pairwise, repeat
from math import inf, log
from operator import and_
from typing import NamedTuple

from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.word_sets import Words, WordScores, WordSet, split, trait_bits

_FEW = 45  # With at most this many candidates, each is compared with all the others.
_COMPARISONS = 1_000  # More candidates share this many comparisons, but make at least four each.
_SHORTLIST, _SHORTLIST_PER_OPTION = 100, 12
_WORTH_KEEPING = 16  # The ranking for fewer candidates than this is quick to make again.

# How many guesses to try at each later turn. The last number serves for all the turns after it.
Breadths = tuple[int, ...]
# A position, and the breadths from there on. Its plan then depends on no earlier search.
_Problem = tuple[Position, Breadths]

_RANKING_WORK, _TRYING_WORK = 30, 2  # The units of work that each candidate takes.
_LARGEST_PERFECT_GROUP = 20  # A larger one is hardly ever perfect, so it is left to the search.


class RankedGuess(NamedTuple):
    """A guess, and a cost that no plan starting with it can beat."""

    least_cost: int
    guess: str


class Ranking:
    """Ranks the guesses for one position: all of its choices, or only those `among` some words."""

    def __init__(self, position: Position, among: WordSet | None = None) -> None:
        self._position = position
        self._among = position.choices if among is None else among
        self._index = position.words.index
        self._weights = position.words.weights
        first, second, third = map(position.price, (1, 2, 3))
        self._win_saves, self._leader_saves = second - first, third - second
        self._three_guesses = third * position.weight
        # The likeliest word comes last, so a dict keyed by hints ends up with each group's leader.
        self._bits = list(map(trait_bits, reversed(position.candidates)))
        self._their_weights = list(map(self._weights.__getitem__, reversed(position.candidates)))
        self._shortlist: list[RankedGuess] = []

    def best(self, wanted: int) -> Iterable[RankedGuess]:
        """Return the cheapest options, cheapest first. Guesses that tell nothing are left out."""
        if len(self._position.candidates) <= _FEW:
            return islice(self._by_merit(), wanted)
        # With more candidates the merits give only a rough order, so its top is sorted exactly.
        length = _SHORTLIST + _SHORTLIST_PER_OPTION * wanted
        additions = islice(self._by_merit(), len(self._shortlist), length)
        self._shortlist += [self.option(option.guess) for option in additions]
        return sorted(self._shortlist[:length], key=lambda option: option.least_cost)[:wanted]

    def option(self, guess: str) -> RankedGuess:
        """Return the option for any word of the right length, even one that is not allowed."""
        bits = trait_bits(guess)
        hints = map(bits.__and__, self._bits)
        if self._position.words.exact:  # Every weight is 1, so it is enough to count the groups.
            groups = set(hints)
            led, won = len(groups), int(bits in groups)
        else:
            leaders = dict(zip(hints, self._their_weights, strict=True))
            led, won = sum(leaders.values()), leaders.get(bits, 0)
        merit = led * self._leader_saves + won * self._win_saves
        return RankedGuess(self._three_guesses - merit, guess)

    def _by_merit(self) -> Iterator[RankedGuess]:
        """Yield the guesses from the highest merit down. Among equals, a possible win is first."""
        merits, winners = self._merits
        for merit, guesses in merits.highest_first(self._among):
            if merit == self._their_weights[-1] * self._leader_saves:
                return  # The rest leave all the candidates in one group.
            for equals in (guesses & winners, guesses & ~winners):
                for guess in self._index.members(equals):
                    yield RankedGuess(self._three_guesses - merit, guess)

    @cached_property
    def _merits(self) -> tuple[WordScores, WordSet]:
        """Score all the guesses at once. Returns their merits, and the guesses that may win.

        A candidate counts as a leader if the guess tells it apart from each of the `window`
        candidates before it. That is exact when the window covers them all.
        """
        candidates, window = self._position.candidates, _FEW
        if len(candidates) > _FEW:
            candidates, window = self._position.shuffled(), max(4, _COMPARISONS // len(candidates))
        telling_apart = self._index.telling_apart
        merits, winners = WordScores(), 0
        for place, word in enumerate(candidates):
            earlier = candidates[max(0, place - window) : place]
            leads_under = reduce(and_, map(telling_apart, repeat(word), earlier), self._among)
            merits.add(leads_under, self._weights[word] * self._leader_saves)
        for weight, words in groupby(candidates[:_FEW], self._weights.__getitem__):
            themselves = self._index.set_of(words)
            merits.add(themselves, weight * self._win_saves)
            winners |= themselves
        return merits, winners


class Plan(NamedTuple):
    """A guess, how to go on after it, and what the whole plan costs."""

    cost: int
    guess: str
    # The plan for each group that the guess leaves. A group that is easy to solve has none.
    branches: Mapping[Words, "Plan"] = {}


class WorkLimitReached(Exception):
    """The search has done all the work that it is allowed."""


class Search:
    """A search of a fixed breadth. It remembers every position that it has already planned."""

    def __init__(self, breadths: Breadths, work: float = inf) -> None:
        self._breadths = breadths
        self._work_left = work
        self._solved: dict[_Problem, Plan] = {}
        self._none_under: dict[_Problem, float] = {}  # The cost that a search failed to beat.
        self._splits_perfectly = cache(_splits_perfectly)
        self._rankings: dict[Position, Ranking] = {}

    def widened(self, breadths: Breadths, work: int) -> "Search":
        """Return a new search, which shares what does not depend on the breadth."""
        wider = Search(breadths, work)
        wider._splits_perfectly, wider._rankings = self._splits_perfectly, self._rankings
        return wider

    def plan(self, position: Position, option: RankedGuess) -> Plan:
        """Return the best plan that the search can find for this first guess."""
        plan = self.plan_under(inf, position, option)
        assert plan is not None
        return plan

    def plan_under(self, to_beat: float, position: Position, option: RankedGuess) -> Plan | None:
        """Return the same plan, or None as soon as it is clear that it can't beat this cost."""
        return self._try(position, option, 0, to_beat) if option.least_cost < to_beat else None

    def _try(
        self, position: Position, option: RankedGuess, turn: int, to_beat: float
    ) -> Plan | None:
        """Plan each group that one guess leaves, replacing its least cost with its real cost."""
        self._spend(_TRYING_WORK * len(position.candidates))
        guess = option.guess
        # A group that can't be split perfectly costs at least 1 more than its least cost. That is
        # often enough to drop the guess before any group is searched.
        difficult = [
            group
            for group in split(position.candidates, guess)
            if len(group) > 2 and not self._splits_perfectly(position.words, group)
        ]
        cost = option.least_cost + len(difficult)
        branches = {}
        # Small groups are quick to plan, and their real costs tighten the bound for the large ones.
        for group in sorted(difficult, key=len):
            if cost >= to_beat:
                return None
            after = position.after(guess, group)
            cost -= after.least_cost() + 1
            branch = self._best(after, turn, to_beat - cost)
            if branch is None:
                return None
            branches[group] = branch
            cost += branch.cost
        return Plan(cost, guess, branches)

    def _best(self, position: Position, turn: int, to_beat: float) -> Plan | None:
        """Try the most promising guesses, and return the cheapest plan if it beats `to_beat`."""
        breadths = self._breadths[turn:] or self._breadths[-1:]
        problem = position, breadths
        plan = self._solved.get(problem) or _one_by_one(position)
        if plan is None and to_beat > self._none_under.get(problem, 0):
            self._spend(_RANKING_WORK * len(position.candidates))
            for option in self._ranking(position).best(breadths[0]):
                bound = plan.cost if plan else to_beat
                if option.least_cost >= bound:
                    break
                plan = self._try(position, option, turn + 1, bound) or plan
            if plan:
                self._solved[problem] = plan
            else:
                self._none_under[problem] = to_beat
        return plan if plan and plan.cost < to_beat else None

    def _ranking(self, position: Position) -> Ranking:
        ranking = self._rankings.get(position) or Ranking(position)
        if len(position.candidates) >= _WORTH_KEEPING:
            self._rankings[position] = ranking
        return ranking

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise WorkLimitReached


def _splits_perfectly(words: WordPool, group: Words) -> bool:
    """Say whether one of the likeliest words of a group tells all the others apart."""
    if len(group) > _LARGEST_PERFECT_GROUP:
        return False
    all_bits = list(map(trait_bits, group))
    for guess, bits in zip(group, all_bits, strict=True):
        if words.weights[guess] < words.weights[group[0]]:
            break
        if len(set(map(bits.__and__, all_bits))) == len(group):
            return True
    return False


def _one_by_one(position: Position) -> Plan | None:
    """Return the plan for a trap, such as _ATCH in hard mode, or None if this is not one.

    In a trap, no allowed guess tells anything except whether it is the answer. So the candidates
    must be guessed one by one, and there is no need to search all the orders of doing so.
    """
    index, candidates, choices = position.words.index, position.candidates, position.choices
    for one, other in pairwise((*candidates, candidates[0])):
        if index.telling_apart(other, one) & choices & ~index.set_of((one, other)):
            return None
    weights = position.words.weights
    cost = sum(weights[word] * position.price(turn) for turn, word in enumerate(candidates, 1))
    return Plan(cost, candidates[0])


class Estimate:
    """A rule of thumb for the cost of a guess, for positions that are too large to search.

    The `sample` stands for all the candidates, whose total weight is `weight`. The `yardstick` is
    a good guess. It shows how much information one guess can give about these words.
    """

    def __init__(self, sample: Position, weight: int, yardstick: str) -> None:
        self._words, self._sample = sample.words, sample.candidates
        self._weight = weight
        self._scale = weight / sample.weight
        self._information = sample.information(split(self._sample, yardstick))

    def plan(self, guess: str) -> Plan:
        later = sum(self._cost(group) for group in split(self._sample, guess) if group != (guess,))
        # Rounding hides the last digit of a logarithm, which may differ between machines.
        return Plan(self._weight + round(later * self._scale), guess)

    def _cost(self, group: Words) -> float:
        """Return the cost of a perfect split, plus more if the group is too large for one."""
        weight = self._words.weight_of(group)
        # Apart from the likeliest, each word of the sample stands for several candidates.
        size = 1 + (weight / self._words.weights[group[0]] - 1) * self._scale
        return weight * (2 - 1 / size + max(0, log(size) / self._information - 0.5))
