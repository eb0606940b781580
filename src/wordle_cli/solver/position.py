"""What a player knows at one point in a game, and what the rest of the game can cost."""

from itertools import groupby
from typing import NamedTuple
from zlib import crc32

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark
from wordle_cli.solver.graded_words import GradedWords
from wordle_cli.solver.traits import Words
from wordle_cli.solver.word_index import WordSet

# A plan's cost is the guesses that find each candidate, times its weight, summed. A lost game
# adds more than guesses ever can, so the cheapest plan loses least, and then guesses least.
LOSS = 1 << 48
NO_LIMIT = 0  # For the attempts left. Once they are spent, the word is still worth finding.

_NEGLIGIBLE_PERCENT = 1


class Position(NamedTuple):
    words: GradedWords
    hard: HardRule | None
    attempts_left: int
    candidates: Words  # The words that may still be the answer, likeliest first.
    playable: WordSet  # The candidates are always among them.

    @classmethod
    def opening(cls, words: GradedWords, hard: HardRule | None, attempts: int) -> "Position":
        return cls(words, hard, attempts, tuple(words.weights), words.index.everything)

    @property
    def weight(self) -> int:
        return self.words.weight_of(self.candidates)

    def listed_or_rarer(self) -> Words:
        """The candidates to name first: the listed answers, until none is left."""
        return tuple(filter(self.words.is_listed, self.candidates)) or self.candidates

    def shuffled(self) -> Words:
        """The candidates, still likeliest first, but so that any run of equals is a fair sample."""
        weights = self.words.weights
        return tuple(sorted(self.candidates, key=lambda it: (-weights[it], crc32(it.encode()))))

    def fitting(self, row: Row) -> Words:
        """The candidates that give a guess these hints."""
        sifted = allowed(self.candidates, [row], HardRule.STRICT)  # Far quicker than marking all.
        return tuple(word for word in sifted if mark(row.word, word) == row)

    def after(self, guess: str, left: Words) -> "Position":
        """`left` are the candidates that fit the guess's hints."""
        words, hard, attempts_left, _, playable = self
        if hard:
            playable &= words.index.allowed(mark(guess, left[0]), hard)
        return Position(words, hard, max(attempts_left - 1, NO_LIMIT), left, playable)

    def without_long_shots(self) -> "Position":
        """Less its least likely candidates, which would slow a search and warp its plan."""
        weights, kept = self.words.weights, list[str]()
        total = rest = self.weight
        for weight, group in groupby(self.candidates, weights.__getitem__):
            if 100 * rest < _NEGLIGIBLE_PERCENT * total:
                break
            equals = list(group)
            kept += equals
            rest -= weight * len(equals)
        return self._replace(candidates=tuple(kept))

    def price(self, guesses: int) -> int:
        """The cost, for each unit of weight, of taking this many more guesses to find a word."""
        return guesses + LOSS * (NO_LIMIT < self.attempts_left < guesses)

    def least_cost(self, group: Words) -> int:
        """At best, one guess finds the likeliest of a group, and the next finds any other."""
        likeliest = self.words.weights[group[0]]
        return likeliest + (self.words.weight_of(group) - likeliest) * self.price(2)
