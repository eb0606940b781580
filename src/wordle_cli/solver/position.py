"""The words of a game, and what a player knows about them at one point in the game."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from math import log
from typing import Self
from zlib import crc32

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.solver.word_sets import WordIndex, Words, WordSet

# How likely a word is to be the answer. These are powers of two, which WordScores adds fastest.
WEIGHTS = {
    Likelihood.ANSWER: 1024,
    Likelihood.COMMON: 256,
    Likelihood.UNCOMMON: 128,
    Likelihood.RARE: 16,
    Likelihood.OBSCURE: 4,
    Likelihood.INFLECTED: 1,
    Likelihood.UNKNOWN: 1,
}

_LIKELY = Likelihood.COMMON  # The last grade whose words count as likely.

# The cost of a plan is the number of guesses that it takes to find each candidate, times that
# candidate's weight, summed. A lost game adds LOSS, which is more than any number of guesses. So
# the cheapest plan has the fewest losses, and then the fewest guesses.
LOSS = 1 << 48

# The value of `attempts_left` when they are all spent. The answer is still worth finding then.
NO_LIMIT = 0


class WordPool:
    """All the words of one game: which may be guessed, which may be the answer, and how likely.

    The listed answers are the words graded ANSWER. If the list is `exact`, they are equally likely
    and no other word can be the answer. Otherwise any word can be, with the weight of its grade.
    A listed answer always counts as familiar.
    """

    def __init__(
        self, likelihood: Mapping[str, Likelihood], familiar: Collection[str], *, exact: bool
    ) -> None:
        self.likelihood = likelihood
        self.exact = exact
        by_grade = sorted(sorted(likelihood), key=likelihood.__getitem__)
        self.listed = tuple(takewhile(self.is_listed, by_grade))
        self.familiar = frozenset(self.listed).union(filter(likelihood.__contains__, familiar))
        # Ties between guesses go to the earlier word of the index, so familiar words come first.
        words = tuple(sorted(by_grade, key=self.familiar.__contains__, reverse=True))
        self.index = WordIndex(words)
        self.familiar_set = self.index.first(len(self.familiar))
        self.weights = (  # Only the possible answers have one. The likeliest comes first.
            dict.fromkeys(self.listed, 1)
            if exact
            else {it: WEIGHTS[likelihood[it]] for it in sorted(words, key=likelihood.__getitem__)}
        )

    def grade(self, word: str) -> Likelihood:
        return self.likelihood.get(word, Likelihood.UNKNOWN)

    def is_listed(self, word: str) -> bool:
        return self.grade(word) is Likelihood.ANSWER

    def is_likely(self, word: str) -> bool:
        return self.grade(word) <= _LIKELY

    def weight_of(self, words: Collection[str]) -> int:
        return sum(map(self.weights.__getitem__, words))


@dataclass(frozen=True, slots=True)
class Position:
    """One point in a game: the words that may still be the answer, and the guesses allowed."""

    words: WordPool
    hard: HardRule | None
    attempts_left: int
    candidates: Words  # The words that may still be the answer, likeliest first.
    playable: WordSet  # The guesses that are allowed.

    @classmethod
    def opening(cls, words: WordPool, hard: HardRule | None, attempts: int) -> Self:
        """Return the position before the first guess."""
        return cls(words, hard, attempts, tuple(words.weights), words.index.everything)

    @property
    def weight(self) -> int:
        return self.words.weight_of(self.candidates)

    @property
    def choices(self) -> WordSet:
        """The guesses to choose from. One of the likeliest candidates is always among them."""
        if self.candidates[0] in self.words.familiar:
            return self.playable
        return self.playable | self.words.index.set_of(self.likeliest())

    @property
    def favourite(self) -> str | None:
        """The candidate that has more than half of the chance, if there is one."""
        first = self.candidates[0]
        return first if 2 * self.words.weights[first] > self.weight else None

    def chances(self, groups: Iterable[Collection[str]]) -> list[float]:
        """Return the chance that the answer is in each of these groups of candidates."""
        total = self.weight
        return [self.words.weight_of(group) / total for group in groups]

    def information(self, groups: Iterable[Collection[str]]) -> float:
        """Return how much it tells to learn which of these groups has the answer: their entropy."""
        return -sum(chance * log(chance) for chance in self.chances(groups))

    def with_familiar_guesses(self) -> Self:
        """Allow only familiar guesses from now on, unless none of the likeliest words is one."""
        return replace(self, playable=self.playable & self.words.familiar_set)

    def likeliest(self) -> Words:
        """Return the candidates that have the highest weight."""
        return tuple(next(groupby(self.candidates, self.words.weights.__getitem__))[1])

    def shuffled(self) -> Words:
        """Return the candidates likeliest first, with equally likely ones in a fixed random order.

        Any run of them is then a fair sample, which it would not be in alphabetical order.
        """
        weights = self.words.weights
        return tuple(sorted(self.candidates, key=lambda it: (-weights[it], crc32(it.encode()))))

    def fitting(self, row: Row) -> Words:
        """Return the candidates that would give the row's guess the row's hints."""
        return self.words.index.fitting(self.candidates, row)

    def after(self, guess: str, left: Words) -> "Position":
        """Return the position after a guess whose hints leave these candidates."""
        playable = self.playable
        if self.hard:
            playable &= self.words.index.allowed(mark(guess, left[0]), self.hard)
        return Position(
            self.words, self.hard, max(self.attempts_left - 1, NO_LIMIT), left, playable
        )

    def narrowed(self) -> Self:
        """Keep only the words to plan for: the likely ones or, if none of those fits, the rest."""
        likely = self.candidates[: bisect_right(self.candidates, _LIKELY, key=self.words.grade)]
        return replace(self, candidates=likely or self.candidates)

    def price(self, guesses: int) -> int:
        """Return the cost, for each unit of weight, of finding a word in this many more guesses."""
        return guesses + LOSS * (NO_LIMIT < self.attempts_left < guesses)

    def least_cost(self) -> int:
        """Return the cost if one guess found the likeliest word and the next found any other."""
        likeliest = self.words.weights[self.candidates[0]]
        return likeliest + (self.weight - likeliest) * self.price(2)


class FirstPosition(Position):
    """The position of the stored first guesses, which can afford more than the likely words."""

    def narrowed(self) -> Self:
        """Drop the least likely grades, while together they have under 1% of the chance."""
        kept: list[str] = []
        for _, equals in groupby(self.candidates, self.words.weights.__getitem__):
            if 100 * self.words.weight_of(kept) <= 99 * self.weight:
                kept += equals
        return replace(self, candidates=tuple(kept))
