"""The built-in words. scripts/make_lexicon.py makes the files, and LICENSES.txt credits them."""

import os
from functools import cache, cached_property


class BuiltinLexicon:
    """Reads each file when it is first needed, which most commands never come to."""

    def answers(self, length: int) -> tuple[str, ...]:
        return _answers(length)

    def guesses(self, length: int) -> frozenset[str]:
        return _guesses(length)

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


def _read(name: str) -> str:
    # importlib.resources would take longer to import than these files take to read.
    with open(os.path.join(os.path.dirname(__file__), name), encoding="ascii") as file:
        return file.read()
