"""The words of a game, and what counts as a word, a difficulty or a meaning."""

import re
import unicodedata
from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS, Alphabet
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.wording import has_control, is_control, quoted

DIFFICULTIES = range(1, 101)  # A word's difficulty is the number of attempts that players get.
DEFAULT_DIFFICULTY = 6
MAX_MEANING = 200
_SHORTEST_STEM = 4  # Unrelated words hold a shorter answer, as "education" holds CAT.
_SHORTEST_WITH_ENDINGS = 2
# For the way that a word ends, the endings that may take its place, as in flies, knives and gatti.
_ENDINGS = {
    "": ("", "s", "es", "en", "ed", "er", "ing", "y"),
    "e": ("ed", "er", "en", "ing", "y", "i"),
    "y": ("ies", "ied", "ier", "iest", "ily", "iness"),
    "f": ("ves",),
    "fe": ("ves",),
    "z": ("ces",),
    "o": ("i", "a", "as"),
    "a": ("e",),
}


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


def parse_entry(text: str, alphabet: Alphabet) -> tuple[str, str | None]:
    """Return the word in an entry such as "el árbol", and its spelling if it has one."""
    if text.isascii() and text.isalpha():  # A long list has little else, and this is much faster.
        return parse_word(text, alphabet), None
    word, spelling = parse_word(alphabet.bare_word(text), alphabet), alphabet.spelling(text)
    return word, spelling and as_one_line(spelling)


def parse_difficulty(text: str) -> int:
    check_difficulty(difficulty := parse_number(text))
    return difficulty


def parse_number(text: str) -> int:
    """Read a difficulty, whose range is yet to be checked."""
    if not (digits := re.fullmatch("0*([0-9]{1,3})", text.strip())):
        raise _invalid_difficulty(text)
    return int(digits[1])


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

    Its other forms are blanked too, such as Cats for CAT, and so is a spelling in several parts,
    such as e-mail. Accents are ignored, so Mütter gives MUTTER away.
    """
    stem = _without_accents(answer)
    words = list(re.finditer(r"(?:[^\W\d_]|[\u0300-\u036f])+", meaning))
    parts = [_without_accents(alphabet.normalize(word[0])) for word in words]
    shown = list(meaning)
    for first, word in enumerate(words):
        is_inside = len(stem) >= _SHORTEST_STEM and stem in parts[first]
        for last, joined in zip(words[first:], accumulate(parts[first:]), strict=True):
            if is_inside or _is_form_of(stem, joined) or stem == joined + "s":
                size = last.end() - word.start()
                shown[word.start() : last.end()] = [
                    "_" * min(size, len(answer)),
                    *[""] * (size - 1),
                ]
                break
    return "".join(shown)


def _is_form_of(stem: str, word: str) -> bool:
    """Say whether the word is the stem, or looks like the stem with an ending."""
    if len(stem) < _SHORTEST_WITH_ENDINGS:
        return word == stem
    for end, endings in _ENDINGS.items():
        root = stem.removesuffix(end)
        if stem.endswith(end) and word.startswith(root) and word[len(root) :] in endings:
            return True
    return word.startswith(stem + stem[-1]) and word[len(stem) + 1 :] in ("ed", "er", "ing", "y")


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(it for it in letters if not unicodedata.combining(it))
