"""What counts as a word and as a difficulty."""

from collections.abc import Collection
from typing import NamedTuple

from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.wording import quoted

MAX_LETTERS = 64
DIFFICULTIES = range(1, 101)
DEFAULT_DIFFICULTY = 6


class Vocabulary(NamedTuple):
    """The words of one game."""

    answers: Collection[str]
    guesses: Collection[str]  # All that are accepted, the answers included.

    @classmethod
    def builtin(cls, lexicon: Lexicon, length: int) -> "Vocabulary":
        return cls(lexicon.answers(length), lexicon.guesses(length))


def is_letters(text: str) -> bool:
    """Ask this before `upper()`, which turns ß into SS."""
    return text.isascii() and text.isalpha()


def is_capitals(text: str) -> bool:
    return is_letters(text) and text.isupper()


def is_word(text: str) -> bool:
    """Whether it is a word as the game keeps them."""
    return is_capitals(text) and len(text) <= MAX_LETTERS


def as_guess(text: str) -> str:
    """What was typed, in capitals if it is letters."""
    word = text.strip()
    return word.upper() if word.isascii() else word


def parse_word(text: str) -> str:
    if not is_word(word := as_guess(text)):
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
