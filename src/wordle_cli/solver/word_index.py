"""Thousands of guesses at once, with no numeric library.

A set of words is an integer with a bit for each word, so one `&` or `|` works on them all.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce
from operator import and_, or_
from string import ascii_uppercase

from wordle_cli.domain.hard_mode import AtLeast, AtMost, Constraint, HardRule, InPlace, constraints
from wordle_cli.domain.hints import Row
from wordle_cli.solver.traits import Trait, Words, at_least, in_place, traits

WordSet = int

_CACHE_BITS = 8 * (32 << 20)  # 32 MiB for each cache of sets.


class WordIndex:
    """The words are in capitals and of one length."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self.everything = self.first(len(words))
        remember = lru_cache(maxsize=_CACHE_BITS // len(words))
        self.telling_apart = remember(self._telling_apart)
        self.allowed = remember(self._allowed)

    def first(self, count: int) -> WordSet:
        return (1 << count) - 1

    def only(self, word: str) -> WordSet:
        return 1 << self._places[word]

    def members(self, words: WordSet) -> Iterator[str]:
        """In the order of the index."""
        while words:
            lowest = words & -words
            yield self._words[lowest.bit_length() - 1]
            words ^= lowest

    def _telling_apart(self, one: str, other: str) -> WordSet:
        """The guesses that get different hints from two different answers."""
        return reduce(or_, map(self._having.__getitem__, traits(one) ^ traits(other)))

    def _allowed(self, row: Row, rule: HardRule) -> WordSet:
        """The guesses that hard mode accepts after a row."""
        return reduce(and_, map(self._meeting, constraints([row], rule)), self.everything)

    def _meeting(self, constraint: Constraint) -> WordSet:
        match constraint:
            case InPlace(letter, place):
                return self._having[in_place(letter, place)]
            case AtLeast(letter, times):
                return self._having[at_least(letter, times)]
            case AtMost(letter, times):
                return self.everything ^ self._having[at_least(letter, times + 1)]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._words)}

    @cached_property
    def _having(self) -> dict[Trait, WordSet]:
        length = len(self._words[0])
        text = "".join(reversed(self._words)).encode()  # The first word is the last binary digit.
        columns = [text[place::length] for place in range(length)]
        having = {}
        for letter in ascii_uppercase:
            as_binary = bytes(ord("1" if byte == ord(letter) else "0") for byte in range(256))
            by_count = [self.everything] + [0] * length
            for place, column in enumerate(columns):
                here = having[in_place(letter, place)] = int(column.translate(as_binary), 2)
                for times in range(place + 1, 0, -1):
                    by_count[times] |= by_count[times - 1] & here
            for times in range(1, length + 1):
                having[at_least(letter, times)] = by_count[times]
        return having
