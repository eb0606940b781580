"""Fast arithmetic on thousands of words at once, using only Python's big integers.

Two ideas are used throughout the solver.

- A word's *traits* are its letters by place, such as "E in place 5", and by count, such as "at
  least two Es". The hints for a guess say exactly which of its traits the answer shares. So two
  words can be compared with one `&` of their traits, without marking them.
- A *word set* is an integer with one bit for each word of a `WordIndex`. So one `&` or `|` does
  the work of a loop over the whole dictionary.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache, reduce
from itertools import count
from operator import and_, or_

from wordle_cli.domain.hard_mode import AtLeast, AtMost, Constraint, HardRule, InPlace, constraints
from wordle_cli.domain.hints import CORRECT, Row, mark

Words = tuple[str, ...]
Trait = int
WordSet = int

_CACHE_BITS = 8 * (32 << 20)  # Each cache of word sets may hold 32 MiB.

# A trait is numbered when it is first seen, so the numbers stay small in any alphabet.
_trait_numbers: dict[tuple[str, str, int], Trait] = {}
_unused_numbers = count()


@cache
def _in_place(letter: str, place: int) -> Trait:
    return _trait_numbers.setdefault(("in place", letter, place), next(_unused_numbers))


@cache
def _at_least(letter: str, times: int) -> Trait:
    return _trait_numbers.setdefault(("at least", letter, times), next(_unused_numbers))


@cache
def _traits(word: str) -> frozenset[Trait]:
    return frozenset(
        trait
        for place, letter in enumerate(word)
        for trait in (_in_place(letter, place), _at_least(letter, word.count(letter, 0, place + 1)))
    )


@cache
def trait_bits(word: str) -> int:
    """Return a word's traits as the bits of an integer."""
    return sum(1 << trait for trait in _traits(word))


def hint_key(guess: str, answer: str) -> int:
    """Return a number that stands for the hints that this answer gives this guess."""
    return trait_bits(guess) & trait_bits(answer)


def split(answers: Words, guess: str) -> list[Words]:
    """Group the answers that would give this guess the same hints. Each group keeps its order."""
    bits = trait_bits(guess)
    groups = defaultdict(list)
    for answer in answers:
        groups[bits & trait_bits(answer)].append(answer)
    return list(map(tuple, groups.values()))


def by_hints(answers: Words, guess: str) -> dict[int, Words]:
    """Return the groups of `split`, each under its `hint_key`."""
    return {hint_key(guess, group[0]): group for group in split(answers, guess)}


class WordIndex:
    """Gives each word a bit, and answers questions about all the words as word sets.

    The words must all have the same length.
    """

    def __init__(self, words: Words) -> None:
        self._words = words
        self.everything = self.first(len(words))
        remember = lru_cache(maxsize=_CACHE_BITS // len(words))
        self.telling_apart = remember(self._telling_apart)
        self.allowed = remember(self._allowed)

    def first(self, how_many: int) -> WordSet:
        return (1 << how_many) - 1

    def set_of(self, words: Iterable[str]) -> WordSet:
        """Return the set of these words, which must all be different."""
        return sum(1 << self._places[word] for word in words)

    def members(self, words: WordSet) -> Iterator[str]:
        """Yield the words of a set, in the order of the index."""
        while words:
            lowest = words & -words
            yield self._words[lowest.bit_length() - 1]
            words ^= lowest

    def fitting(self, words: Words, row: Row) -> Words:
        """Return those of these words that would give the row's guess the row's hints."""
        fit = self.allowed(row, HardRule.STRICT)
        for place, (letter, hint) in enumerate(zip(*row, strict=True)):
            if hint != CORRECT:
                fit &= ~self._having[_in_place(letter, place)]
        digits, places = f"{fit:0{len(self._words)}b}"[::-1], self._places
        left = tuple(word for word in words if digits[places[word]] == "1")
        # No word gives a letter a black hint and then a yellow one, although its traits may fit.
        return left if left and mark(row.word, left[0]) == row else ()

    def _telling_apart(self, one: str, other: str) -> WordSet:
        """Return the guesses that get different hints from two different answers."""
        return reduce(or_, map(self._having.__getitem__, _traits(one) ^ _traits(other)))

    def _allowed(self, row: Row, rule: HardRule) -> WordSet:
        """Return the guesses that hard mode accepts after this row."""
        return reduce(and_, map(self._meeting, constraints([row], rule)), self.everything)

    def _meeting(self, constraint: Constraint) -> WordSet:
        match constraint:
            case InPlace(letter, place):
                return self._having[_in_place(letter, place)]
            case AtLeast(letter, times):
                return self._having[_at_least(letter, times)]
            case AtMost(letter, times):
                return self.everything ^ self._having[_at_least(letter, times + 1)]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self._words)}

    @cached_property
    def _having(self) -> dict[Trait, WordSet]:
        """For each trait, the words that have it.

        The letters that the words have in one place make a column of text. With one letter turned
        into 1 and the others into 0, that column is a word set written in binary.
        """
        length = len(self._words[0])
        text = "".join(reversed(self._words))  # The first word is the last binary digit.
        columns = [text[place::length] for place in range(length)]
        letters = set(text)
        zeros = dict.fromkeys(map(ord, letters), "0")
        having: dict[Trait, WordSet] = defaultdict(int)
        for letter in letters:
            as_binary = zeros | {ord(letter): "1"}
            by_count = [self.everything] + [0] * length
            for place, column in enumerate(columns):
                here = having[_in_place(letter, place)] = int(column.translate(as_binary), 2)
                for times in range(place + 1, 0, -1):
                    by_count[times] |= by_count[times - 1] & here
            for times in range(1, length + 1):
                having[_at_least(letter, times)] = by_count[times]
        return having


class WordScores:
    """A score for each word of an index, stored so that a whole word set gains points at once."""

    def __init__(self) -> None:
        # The scores are kept in binary: for 1, 2, 4 and so on, the words whose score has that bit.
        self._having_bit: dict[int, WordSet] = {}

    def add(self, words: WordSet, points: int) -> None:
        while points:
            bit = points & -points
            points ^= bit
            carry = words
            while carry:
                before = self._having_bit.get(bit, 0)
                self._having_bit[bit] = before ^ carry
                carry &= before
                bit <<= 1

    def highest_first(self, among: WordSet) -> Iterator[tuple[int, WordSet]]:
        """Yield each score with the words that have it, from the highest score down."""
        bits = sorted(self._having_bit)
        waiting = [(len(bits), 0, among)]
        while waiting:
            unread, score, words = waiting.pop()
            if not words:
                continue
            if unread:
                bit = bits[unread - 1]
                higher = words & self._having_bit[bit]
                waiting += (unread - 1, score, words ^ higher), (unread - 1, score + bit, higher)
            else:
                yield score, words
