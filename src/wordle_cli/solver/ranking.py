"""Sorting the guesses by promise, so that the search needs to try only the first few.

A guess splits the candidates into groups, one for each pattern of hints. In the best case, either
the guess wins, or the second guess finds the likeliest word of its group (the group's *leader*),
or the third guess finds any other word. That case gives the guess's *least cost*. Its *merit* is
how much less that is than the cost of taking three guesses for every candidate.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby, islice, repeat
from operator import and_
from typing import NamedTuple

from wordle_cli.solver.position import Position
from wordle_cli.solver.word_sets import Words, WordScores, WordSet, trait_bits

_FEW = 45  # With at most this many candidates, each is compared with all the others.
_COMPARISONS = 1_000  # More candidates share this many comparisons, but make at least four each.
_SHORTLIST, _SHORTLIST_PER_OPTION = 100, 12


class Option(NamedTuple):
    """A guess, and a cost that no plan starting with it can beat."""

    least_cost: int
    guess: str


class Ranking:
    """Ranks the guesses for one position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._index = position.words.index
        self._weights = position.words.weights
        first, second, third = map(position.price, (1, 2, 3))
        self._win_saves, self._leader_saves = second - first, third - second
        self._three_guesses = third * position.weight
        # The likeliest word comes last, so a dict keyed by hints ends up with each group's leader.
        self._bits = list(map(trait_bits, reversed(position.candidates)))
        self._their_weights = list(map(self._weights.__getitem__, reversed(position.candidates)))

    def best(self, wanted: int, among: WordSet) -> Iterable[Option]:
        """Return the cheapest options, cheapest first. Guesses that tell nothing are left out."""
        candidates = self._position.candidates
        if len(candidates) <= _FEW:
            return islice(self._by_merit(candidates, _FEW, among), wanted)
        # Comparing each with only a few others gives a rough order. Its top is then sorted exactly.
        window = max(4, _COMPARISONS // len(candidates))
        rough = self._by_merit(self._position.shuffled(), window, among)
        shortlist = islice(rough, _SHORTLIST + _SHORTLIST_PER_OPTION * wanted)
        options = [self.option(option.guess) for option in shortlist]
        return sorted(options, key=lambda option: option.least_cost)[:wanted]

    def option(self, guess: str) -> Option:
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
        return Option(self._three_guesses - merit, guess)

    def _by_merit(self, candidates: Words, window: int, among: WordSet) -> Iterator[Option]:
        """Score all the guesses at once, and yield them from the highest merit down.

        A candidate counts as a leader if the guess tells it apart from each of the `window`
        candidates before it. That is exact when the window covers them all.
        """
        telling_apart = self._index.telling_apart
        merits, winners = WordScores(), 0
        for place, word in enumerate(candidates):
            earlier = candidates[max(0, place - window) : place]
            leads_under = reduce(and_, map(telling_apart, repeat(word), earlier), among)
            merits.add(leads_under, self._weights[word] * self._leader_saves)
        for weight, words in groupby(candidates[:_FEW], self._weights.__getitem__):
            themselves = self._index.set_of(words)
            merits.add(themselves, weight * self._win_saves)
            winners |= themselves
        for merit, guesses in merits.highest_first(among):
            if merit == self._weights[candidates[0]] * self._leader_saves:
                return  # The rest leave all the candidates in one group.
            for equals in (guesses & winners, guesses & ~winners):
                for guess in self._index.members(equals):
                    yield Option(self._three_guesses - merit, guess)
