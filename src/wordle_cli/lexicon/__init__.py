"""The built-in words. scripts/make_lexicon.py makes the files, and LICENSES.txt credits them."""

import os
from collections.abc import Mapping
from functools import cache, cached_property

from wordle_cli.domain.ports import Familiarity


class BuiltinLexicon:
    """Reads each file when it is first needed, which most commands never come to."""

    def answers(self, length: int) -> tuple[str, ...]:
        return _answers(length)

    def guesses(self, length: int) -> frozenset[str]:
        return _guesses(length)

    def familiarity(self, length: int) -> Mapping[str, Familiarity]:
        return _familiarity(length)

    @cached_property
    def openers(self) -> list[tuple[str, int]]:
        """The best first guesses, each with the guesses that it takes to find every answer."""
        rows = map(str.split, _read("openers.txt").splitlines())
        return [(word, int(total)) for word, total in rows]


@cache
def _answers(length: int) -> tuple[str, ...]:
    return tuple(_read(f"answers-{length}.txt").split())


@cache
def _guesses(length: int) -> frozenset[str]:
    return frozenset(_read(f"guesses-{length}.txt").split())


@cache
def _familiarity(length: int) -> Mapping[str, Familiarity]:
    """The file has one digit for each guess, in the guesses' order."""
    grades = {str(grade.value): grade for grade in Familiarity}
    digits = _read(f"familiarity-{length}.txt").replace("\n", "")
    words = _read(f"guesses-{length}.txt").split()
    return dict(zip(words, map(grades.__getitem__, digits), strict=True))


def _read(name: str) -> str:
    # importlib.resources would take longer to import than these files take to read.
    with open(os.path.join(os.path.dirname(__file__), name), encoding="ascii") as file:
        return file.read()
