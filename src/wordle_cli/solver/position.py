"""What a player knows at one point in a game."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple, TypeVar
from zlib import crc32

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark

Words = tuple[str, ...]
Label = TypeVar("Label", bound=Hashable)


class Position(NamedTuple):
    """The words are in a scrambled order, so that the first few are a fair sample of them all."""

    candidates: Words  # The answers that still fit.
    guesses: Words  # The words that may be played. A candidate always may.
    hard: bool

    @classmethod
    def opening(cls, answers: Iterable[str], guesses: Iterable[str], hard: bool) -> "Position":
        possible = set(answers)
        words = sorted(sorted(possible.union(guesses)), key=lambda word: crc32(word.encode()))
        return cls(tuple(filter(possible.__contains__, words)), tuple(words), hard)

    def outcomes(self, guess: str) -> dict[str, Words]:
        """The candidates, by the hints that they would give."""
        return grouped(self.candidates, (mark(guess, word).hints for word in self.candidates))

    def after(self, row: Row, left: Words) -> "Position":
        # With two candidates left, no other word is worth a guess.
        if len(left) <= 2:
            return Position(left, left, self.hard)
        guesses = (
            tuple(allowed(self.guesses, [row], HardRule.STRICT)) if self.hard else self.guesses
        )
        return Position(left, guesses, self.hard)


def grouped(words: Words, labels: Iterable[Label]) -> dict[Label, Words]:
    groups = defaultdict(list)
    for word, label in zip(words, labels, strict=True):
        groups[label].append(word)
    return {label: tuple(group) for label, group in groups.items()}
