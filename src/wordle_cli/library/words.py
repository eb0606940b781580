"""The library's functions about single words and the built-in lists."""

from typing import NamedTuple

from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.solo.challenge import code_of
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.arguments import require_range, require_type


class BuiltinLists(NamedTuple):
    """The built-in words of one length. They are sorted, since their own order is the dailies'."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]  # Every accepted word, including the answers.


def builtin_words(length: int = CLASSIC_LENGTH) -> BuiltinLists:
    """Return the built-in words that have this many letters, from 4 to 8."""
    require_type(int, length=length)
    require_range(BUILTIN_LENGTHS, length=length)
    words = BuiltinLexicon()
    return BuiltinLists(tuple(sorted(words.answers(length))), tuple(sorted(words.guesses(length))))


def challenge(word: str) -> str:
    """Return a code that hides the word, for a friend's `practice(challenge=code)`."""
    require_type(str, word=word)
    return code_of(word)
