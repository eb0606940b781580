"""What counts as a word and as a difficulty."""

from collections.abc import Collection
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.wording import quoted

DIFFICULTIES = range(1, 101)
DEFAULT_DIFFICULTY = 6


class Vocabulary(NamedTuple):
    """The words of one game."""

    answers: Collection[str]
    guesses: Collection[str]  # All that are accepted, the answers included.

    @classmethod
    def builtin(cls, lexicon: Lexicon, length: int) -> "Vocabulary":
        return cls(lexicon.answers(length), lexicon.guesses(length))


def parse_word(text: str) -> str:
    if not ENGLISH.is_word(word := ENGLISH.normalize(text)):
        raise InvalidWord(f"{quoted(text)} is not a word: use 1 to {MAX_LETTERS} letters A-Z.")
    return word


def parse_difficulty(text: str) -> int:
    digits = text.strip().lstrip("0")
    if digits.isascii() and digits.isdigit() and len(digits) <= 3 and int(digits) in DIFFICULTIES:
        return int(digits)
    raise InvalidDifficulty(
        f"{quoted(text)} is not a difficulty: give the number of attempts, "
        f"a whole number from 1 to {DIFFICULTIES[-1]}."
    )
