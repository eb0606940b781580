"""Setting the solver up with its words."""

import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from wordle_cli.cli.files import read_words
from wordle_cli.cli.output import progress_bar, write
from wordle_cli.domain.ports import CLASSIC_LENGTH
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.solver.coach import Coach
from wordle_cli.views.text import printable


class Words(NamedTuple):
    answers: Sequence[str]
    guesses: Collection[str]


@contextmanager
def coach(lexicon: BuiltinLexicon, words: Words, hard: bool) -> Iterator[Coach]:
    is_builtin = {*words.answers} == {*lexicon.answers(CLASSIC_LENGTH)} and {
        *words.guesses
    } == lexicon.guesses(CLASSIC_LENGTH)
    openers = lexicon.openers if is_builtin and not hard else ()
    with progress_bar("Searching") as progress:
        yield Coach(words.answers, words.guesses, hard, openers, progress)


def words_from(
    lexicon: BuiltinLexicon, answers_path: str | None, guesses_path: str | None, encoding: str
) -> Words:
    """The built-in words stand in for a missing list, but never add to somebody's own answers."""
    answers = (
        lexicon.answers(CLASSIC_LENGTH) if answers_path is None else _read(answers_path, encoding)
    )
    if guesses_path is not None:
        return Words(answers, _read(guesses_path, encoding, letters=len(answers[0])))
    return Words(answers, lexicon.guesses(CLASSIC_LENGTH) if answers_path is None else answers)


def _read(path: str, encoding: str, letters: int | None = None) -> list[str]:
    found = read_words(path, encoding, ignore_difficulties=True, keep_going=False)
    if found.header:
        write(sys.stderr, printable(f"Passed over the header of {path}: {found.header}") + "\n")
    words = list(found.words)
    if not words:
        raise BadInput(f"{path} has no words. Give a list with one word on each line.")
    letters = letters or len(words[0])
    for word in words:
        if len(word) != letters:
            raise BadInput(
                f"{word} in {path} does not have {count(letters, 'letter')}. "
                "Give words of one length only."
            )
    return words
