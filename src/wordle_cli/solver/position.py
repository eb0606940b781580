"""The words of a game, and what a player knows about them at one point in the game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self
from zlib import crc32

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Familiarity
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.solver.word_sets import WordIndex, Words, WordSet

# How likely a word is to be the answer. These are powers of two, which WordScores adds fastest.
WEIGHTS = {
    Familiarity.ANSWER: 1024,
    Familiarity.EVERYDAY: 256,
    Familiarity.UNCOMMON: 128,
    Familiarity.RARE: 16,
    Familiarity.OBSCURE: 4,
    Familiarity.INFLECTED: 1,
}

# The cost of a plan is the number of guesses that it takes to find each candidate, times that
# candidate's weight, summed. A lost game adds LOSS, which is more than any number of guesses. So
# the cheapest plan has the fewest losses, and then the fewest guesses.
LOSS = 1 << 48

# The value of `attempts_left` when they are all spent. The answer is still worth finding then.
NO_LIMIT = 0

_NEGLIGIBLE_PERCENT = 1


class WordPool:
    """All the words of one game: which may be guessed, which may be the answer, and how likely.

    The listed answers are the words graded ANSWER. If the list is `exact`, they are equally likely
    and no other word can be the answer. Otherwise any word can be, with the weight of its grade.
    """

    def __init__(self, familiarity: Mapping[str, Familiarity], exact: bool) -> None:
        self.familiarity = familiarity
        self.exact = exact
        # Ties between guesses go to the earlier word of the index, so familiar words come first.
        words = tuple(sorted(sorted(familiarity), key=familiarity.__getitem__))
        self.index = WordIndex(words)
        self.everyday = self.index.first(sum(map(self.is_everyday, words)))
        self.weights = (  # Only the possible answers have one. The likeliest comes first.
            dict.fromkeys(filter(self.is_listed, words), 1)
            if exact
            else {word: WEIGHTS[familiarity[word]] for word in words}
        )

    @classmethod
    def of(cls, lists: Vocabulary, known: Mapping[str, Familiarity], exact: bool) -> Self:
        """Grade a game's own lists. A guess that is not among the `known` words is obscure."""
        others = {
            word: max(known.get(word, Familiarity.OBSCURE), Familiarity.EVERYDAY)
            for word in lists.guesses
        }
        return cls(others | dict.fromkeys(lists.answers, Familiarity.ANSWER), exact)

    def is_listed(self, word: str) -> bool:
        return self.familiarity[word] is Familiarity.ANSWER

    def is_everyday(self, word: str) -> bool:
        return self.familiarity[word] <= Familiarity.EVERYDAY

    def weight_of(self, words: Collection[str]) -> int:
        return sum(map(self.weights.__getitem__, words))

    def everyday_instead(self, best_first: Sequence[str]) -> str | None:
        """Return the best everyday word among some guesses, or None if it is the best of all."""
        everyday = next(filter(self.is_everyday, best_first), None)
        return None if everyday == best_first[0] else everyday


@dataclass(frozen=True, slots=True)
class Position:
    """One point in a game: the words that may still be the answer, and the guesses allowed."""

    words: WordPool
    hard: HardRule | None
    attempts_left: int
    candidates: Words  # The words that may still be the answer, likeliest first.
    playable: WordSet  # The guesses that are allowed. They always include the candidates.

    @classmethod
    def opening(cls, words: WordPool, hard: HardRule | None, attempts: int) -> Self:
        """Return the position before the first guess."""
        return cls(words, hard, attempts, tuple(words.weights), words.index.everything)

    @property
    def weight(self) -> int:
        return self.words.weight_of(self.candidates)

    def listed_or_rarer(self) -> Words:
        """Return the listed answers that still fit or, if none does, the other words that fit."""
        return tuple(filter(self.words.is_listed, self.candidates)) or self.candidates

    def shuffled(self) -> Words:
        """Return the candidates likeliest first, with equally likely ones in a fixed random order.

        Any run of them is then a fair sample, which it would not be in alphabetical order.
        """
        weights = self.words.weights
        return tuple(sorted(self.candidates, key=lambda it: (-weights[it], crc32(it.encode()))))

    def fitting(self, row: Row) -> Words:
        """Return the candidates that would give the row's guess the row's hints."""
        sifted = allowed(self.candidates, [row], HardRule.STRICT)  # Much faster than marking all.
        return tuple(word for word in sifted if mark(row.word, word) == row)

    def after(self, guess: str, left: Words) -> "Position":
        """Return the position after a guess whose hints leave these candidates."""
        playable = self.playable
        if self.hard:
            playable &= self.words.index.allowed(mark(guess, left[0]), self.hard)
        return Position(
            self.words, self.hard, max(self.attempts_left - 1, NO_LIMIT), left, playable
        )

    def without_long_shots(self) -> Self:
        """Drop the least likely grades of candidate, which would slow a search and distort it."""
        weights, kept = self.words.weights, list[str]()
        total = rest = self.weight
        for weight, group in groupby(self.candidates, weights.__getitem__):
            if 100 * rest < _NEGLIGIBLE_PERCENT * total:
                break
            equals = list(group)
            kept += equals
            rest -= weight * len(equals)
        return replace(self, candidates=tuple(kept))

    def price(self, guesses: int) -> int:
        """Return the cost, for each unit of weight, of finding a word in this many more guesses."""
        return guesses + LOSS * (NO_LIMIT < self.attempts_left < guesses)

    def least_cost(self) -> int:
        """Return the cost if one guess found the likeliest word and the next found any other."""
        likeliest = self.words.weights[self.candidates[0]]
        return likeliest + (self.weight - likeliest) * self.price(2)
