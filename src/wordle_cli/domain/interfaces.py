"""The interfaces through which the domain and the solver use the outer layers."""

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
        """Return the possible answers. Those of five letters are in the order of the dailies."""

    def guesses(self, length: int) -> Collection[str]:
        """Return every accepted guess, including the answers."""


# Long work calls this from time to time, with the amount done and the total amount.
Progress = Callable[[int, int], None]


def silent(done: int, total: int) -> None:
    """Ignore a report of progress. This is the default where no progress bar is shown."""
