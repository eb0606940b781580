"""The words of a game, and what counts as a word, a difficulty or a meaning."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS, Alphabet
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.wording import has_control, is_control, quoted

DIFFICULTIES = range(1, 101)  # A word's difficulty is the number of attempts that players get.
DEFAULT_DIFFICULTY = 6
MAX_MEANING = 200
_SHORTEST_STEM = 4


class Vocabulary(NamedTuple):
    """The words of one game. They all have the same length."""

    answers: Collection[str]
    guesses: Collection[str]  # Every word that is accepted as a guess, including the answers.
    alphabet: Alphabet = ENGLISH


def builtin_vocabulary(lexicon: Lexicon, length: int) -> Vocabulary:
    return Vocabulary(lexicon.answers(length), lexicon.guesses(length))


def parse_word(text: str, alphabet: Alphabet = ENGLISH) -> str:
    """Return the word in capital letters, or refuse text that is not a word."""
    word = alphabet.normalize(text)
    if not alphabet.is_word(word):
        raise InvalidWord(
            f"{quoted(text)} is not a word: use 1 to {MAX_LETTERS} letters {alphabet.summary}."
        )
    return word


def parse_difficulty(text: str) -> int:
    digits = text.strip().lstrip("0")
    if digits.isascii() and digits.isdigit() and len(digits) <= 3 and int(digits) in DIFFICULTIES:
        return int(digits)
    raise _invalid_difficulty(text)


def check_difficulty(difficulty: int | None) -> None:
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise _invalid_difficulty(str(difficulty))


def _invalid_difficulty(text: str) -> InvalidDifficulty:
    return InvalidDifficulty(
        f"{quoted(text)} is not a difficulty: give the number of attempts, "
        f"a whole number from 1 to {DIFFICULTIES[-1]}."
    )


def as_one_line(text: str) -> str:
    """Replace line breaks and other control characters with spaces, and tidy the spacing."""
    if has_control(text):
        text = "".join(" " if is_control(each) else each for each in text)
    return " ".join(text.split())


def hide_answer(meaning: str, answer: str, alphabet: Alphabet) -> str:
    """Blank out the answer in its own meaning, for a player who has yet to guess it.

    A longer word that holds the answer, such as its plural, is blanked too, unless the answer is
    so short that unrelated words would hold it. Accents are ignored, so Mütter gives MUTTER away.
    """
    stem = _without_accents(answer)

    def hidden(word: re.Match[str]) -> str:
        found = _without_accents(alphabet.normalize(word[0]))
        tells = stem in found if len(answer) >= _SHORTEST_STEM else stem == found
        return "_" * min(len(word[0]), len(answer)) if tells else word[0]

    return re.sub(r"(?:[^\W\d_]|[\u0300-\u036f])+", hidden, meaning)


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(it for it in letters if not unicodedata.combining(it))
