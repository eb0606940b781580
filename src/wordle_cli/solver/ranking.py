"""Which guesses are worth a search, and what each must cost at the least.

A guess splits the candidates into groups. At best it wins, or the second guess finds the
likeliest word of a group, its leader, or the third finds any other. A guess's merit is what it
saves on taking three guesses for everything.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordle_cli.solver.position import Position
from wordle_cli.solver.traits import Words, trait_bits
from wordle_cli.solver.word_index import WordSet
from wordle_cli.solver.word_scores import WordScores

_FEW = 45  # So many candidates can each be compared with all the others.
_COMPARISONS = 1_000  # More candidates share these, but make at least four each.
_SHORTLIST, _SHORTLIST_PER_OPTION = 100, 12


class Option(NamedTuple):
    least_cost: int
    guess: str


class Ranking:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._index = position.words.index
        self._weights = position.words.weights
        first, second, third = map(position.price, (1, 2, 3))
        self._win_saves, self._leader_saves = second - first, third - second
        self._three_guesses = third * position.weight
        # Least likely first, so that a group's leader is the last to be filed under its hints.
        self._bits = list(map(trait_bits, reversed(position.candidates)))
        self._their_weights = list(map(self._weights.__getitem__, reversed(position.candidates)))

    def best(self, wanted: int, among: WordSet) -> list[Option]:
        """Cheapest first, and without guesses that tell nothing."""
        candidates = self._position.candidates
        if len(candidates) <= _FEW:
            return list(islice(self._by_merit(candidates, _FEW, among), wanted))
        # Comparing each with a few others gives a rough order, whose top is then put right.
        window = max(4, _COMPARISONS // len(candidates))
        rough = self._by_merit(self._position.shuffled(), window, among)
        shortlist = islice(rough, _SHORTLIST + _SHORTLIST_PER_OPTION * wanted)
        options = [self.option(guess) for _, guess in shortlist]
        return sorted(options, key=lambda option: option.least_cost)[:wanted]

    def option(self, guess: str) -> Option:
        """For any word of the right length."""
        bits = trait_bits(guess)
        leaders = dict(zip(map(bits.__and__, self._bits), self._their_weights, strict=True))
        merit = sum(leaders.values()) * self._leader_saves + leaders.get(bits, 0) * self._win_saves
        return Option(self._three_guesses - merit, guess)

    def _by_merit(self, candidates: Words, window: int, among: WordSet) -> Iterator[Option]:
        """A candidate counts as a leader if a guess tells it from the `window` before it."""
        telling_apart = self._index.telling_apart
        merits, winners = WordScores(), 0
        for place, word in enumerate(candidates):
            leads_under = among
            for earlier in candidates[max(0, place - window) : place]:
                leads_under &= telling_apart(word, earlier)
            merits.add(leads_under, self._weights[word] * self._leader_saves)
        for word in candidates[:_FEW]:
            itself = self._index.only(word)
            merits.add(itself, self._weights[word] * self._win_saves)
            winners |= itself
        for merit, guesses in merits.highest_first(among):
            if merit == self._weights[candidates[0]] * self._leader_saves:
                return  # The rest leave all the candidates in one group.
            for equals in (guesses & winners, guesses & ~winners):
                for guess in self._index.members(equals):
                    yield Option(self._three_guesses - merit, guess)
