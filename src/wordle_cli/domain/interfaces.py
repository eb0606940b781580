"""The interfaces through which the domain and the solver use the outer layers."""

from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Protocol

BUILTIN_LENGTHS = range(4, 9)
CLASSIC_LENGTH = 5


class Likelihood(IntEnum):
    """How likely a word is to be the answer of a Wordle, from the most likely to the least.

    This is not the same as being familiar: everyone knows TIDES, but plurals are rarely answers.
    """

    ANSWER = 0  # It is on the game's list of answers.
    COMMON = 1
    UNCOMMON = 2
    RARE = 3
    OBSCURE = 4
    INFLECTED = 5  # A plural, a third person or a regular past tense.
    UNKNOWN = 6  # It is not among the built-in words.


class Lexicon(Protocol):
    """The built-in words of each length."""

    def answers(self, length: int) -> Sequence[str]:
        """Return the possible answers. Those of five letters are in the order of the dailies."""

    def guesses(self, length: int) -> Collection[str]:
        """Return every accepted guess, including the answers."""

    def offensive(self, length: int) -> Collection[str]:
        """Return the slurs and obscenities among the guesses. The program never suggests one."""


# Long work calls this from time to time, with the amount done and the total amount.
ProgressCallback = Callable[[int, int], None]


def silent(done: int, total: int) -> None:
    """Ignore a report of progress. This is the default where no progress bar is shown."""
