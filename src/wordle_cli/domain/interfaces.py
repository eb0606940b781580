"""What the pure layers ask of the outside world, without knowing who provides it."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Protocol

BUILTIN_LENGTHS = range(4, 9)
CLASSIC_LENGTH = 5


class Familiarity(IntEnum):
    """How well people know a word, in order of how likely it is to be a puzzle's answer."""

    ANSWER = 0  # One of the built-in answers.
    EVERYDAY = 1
    UNCOMMON = 2
    RARE = 3
    OBSCURE = 4
    INFLECTED = 5  # A plural, a third person or a regular past tense, however well known.


class Lexicon(Protocol):
    """The built-in words of each length."""

    def answers(self, length: int) -> Sequence[str]:
        """The possible answers. Those of five letters are in the order of the daily puzzles."""

    def guesses(self, length: int) -> Collection[str]:
        """Every accepted guess, the answers included."""


Progress = Callable[[int, int], None]  # Takes the work done and the work in all.


def silent(done: int, total: int) -> None:
    """The progress that nobody watches."""
