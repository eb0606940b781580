"""The built-in words. docs/words.md says how the files are made, and LICENSES.txt credits them."""

import os
from collections.abc import Mapping
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import Familiarity


class BuiltinLexicon:
    """Reads each file when it is first needed, which most commands never come to."""

    def answers(self, length: int) -> tuple[str, ...]:
        return _answers(length)

    def guesses(self, length: int) -> frozenset[str]:
        return _guesses(length)

    def familiarity(self, length: int) -> Mapping[str, Familiarity]:
        """How familiar each accepted guess is, in alphabetical order."""
        return _familiarity(length)

    def openers(
        self, length: int, exact: bool, hard: HardRule | None
    ) -> list[tuple[str, float, float]]:
        """The best first guesses, each with the guesses that it expects and its chance of a loss.

        They are for six attempts at a built-in answer if `exact`, and else at any accepted word.
        """
        rows = (line.rsplit(" ", 3) for line in _read(f"openers-{length}.txt").splitlines())
        return [
            (word, float(guesses), float(chance_of_loss))
            for heading, word, guesses, chance_of_loss in rows
            if heading == openers_heading(exact, hard)
        ]


def openers_heading(exact: bool, hard: HardRule | None) -> str:
    return f"{'answers' if exact else 'any-word'} {hard or 'ordinary'}"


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
