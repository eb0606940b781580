"""The dictionary as the host sees it: what is in force, and what waits for the next round."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_cli.domain.league.dictionary import Dictionary
from wordle_cli.domain.league.edits import Builtin, Shelf


class ListedWord(NamedTuple):
    word: str
    difficulty: int | None  # None for a guess-only word.
    waiting: bool
    removed: bool


class BuiltinWords(NamedTuple):
    answers: int
    guess_only: int
    waiting: bool


class WordListing(NamedTuple):
    words: Sequence[ListedWord]  # Those that the host has named.
    builtin: BuiltinWords | None


def list_words(dictionary: Dictionary, round: int) -> WordListing:
    """`round` is the one whose words are in force. None are in round 0, before the first."""
    words: list[ListedWord] = []
    imported_for: list[int] = []
    answers = guesses = 0
    for length, log in dictionary.logs.items():
        named = {word for edit in log if not isinstance(edit.words, Builtin) for word in edit.words}
        coming = dictionary.shelf(length)
        words += _listed(named, dictionary.shelf(length, round), coming)
        imported_for += [edit.round for edit in log if edit.words is Builtin.WORDS]
        answers += len(coming.answers.keys() - named)
        guesses += len(coming.guesses - named)
    words.sort()
    if not imported_for:
        return WordListing(words, None)
    return WordListing(words, BuiltinWords(answers, guesses - answers, max(imported_for) > round))


def _listed(words: set[str], now: Shelf, coming: Shelf) -> Iterator[ListedWord]:
    for word in words:
        difficulty = coming.answers.get(word)
        if word in coming.guesses:
            waiting = word not in now.guesses or now.answers.get(word) != difficulty
            yield ListedWord(word, difficulty, waiting, removed=False)
        elif word in now.guesses:
            yield ListedWord(word, now.answers.get(word), waiting=True, removed=True)
