"""The built-in words. docs/internals/words.md says how they are made, and credits them."""

import os
from collections.abc import Mapping
from functools import cache

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import CLASSIC_LENGTH, Likelihood


class BuiltinLexicon:
    """The built-in English words. Each file is read only when it is first needed."""

    def answers(self, length: int) -> tuple[str, ...]:
        return _answers(length)

    def guesses(self, length: int) -> frozenset[str]:
        return _word_set(f"guesses-{length}.txt")

    def offensive(self, length: int) -> frozenset[str]:
        return _word_set(f"offensive-{length}.txt")

    def familiar(self, length: int) -> frozenset[str]:
        """Return the words that most adults know, including the answers."""
        return _word_set(f"familiar-{length}.txt").union(self.answers(length))

    def likelihood(self, length: int) -> Mapping[str, Likelihood]:
        """Return the grade of every accepted guess, in alphabetical order."""
        return _likelihood(length)

    def openers(
        self, length: int, hard: HardRule | None, *, exact: bool
    ) -> list[tuple[str, float, float]]:
        """Return the best first guesses, each with its expected guesses and its chance of a loss.

        They are for a game of six attempts. If `exact`, the answer is a built-in answer. Otherwise
        it may be any accepted word.
        """
        rows = (line.rsplit(" ", 3) for line in _read(f"openers-{length}.txt").splitlines())
        return [
            (word, float(guesses), float(chance_of_loss))
            for heading, word, guesses, chance_of_loss in rows
            if heading == openers_heading(hard, exact=exact)
        ]

    def opener_totals(self, length: int) -> Mapping[str, int]:
        """Return the guesses that all the answers take together, after each familiar first guess.

        They are stored only for the daily's length, where many games are reviewed at once.
        """
        return _opener_totals(length) if length == CLASSIC_LENGTH else {}


def openers_heading(hard: HardRule | None, *, exact: bool) -> str:
    """Return the words that start the lines for one kind of game in a file of openers."""
    return f"{'answers' if exact else 'any-word'} {hard or 'ordinary'}"


@cache
def _answers(length: int) -> tuple[str, ...]:
    return tuple(_read(f"answers-{length}.txt").split())


@cache
def _word_set(name: str) -> frozenset[str]:
    return frozenset(_read(name).split())


@cache
def _likelihood(length: int) -> Mapping[str, Likelihood]:
    """Read the grades. The file has one digit for each guess, in the order of the guesses."""
    grades = {str(grade.value): grade for grade in Likelihood}
    digits = _read(f"likelihood-{length}.txt").replace("\n", "")
    words = _read(f"guesses-{length}.txt").split()
    return dict(zip(words, map(grades.__getitem__, digits), strict=True))


@cache
def _opener_totals(length: int) -> Mapping[str, int]:
    fields = _read(f"opener-totals-{length}.txt").split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


def _read(name: str) -> str:
    # importlib.resources would take longer to import than these files take to read.
    with open(os.path.join(os.path.dirname(__file__), name), encoding="ascii") as file:
        return file.read()
