"""Marking a guess against the answer."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

CORRECT, PRESENT, INCORRECT = "C", "P", "I"
HINTS = (INCORRECT, PRESENT, CORRECT)  # From worst to best.


class Row(NamedTuple):
    """A guess, and a hint for each of its letters."""

    word: str
    hints: str


@lru_cache(maxsize=4096)  # A board's earlier rows are marked again each time it is rebuilt.
def mark(guess: str, answer: str) -> Row:
    """Each letter of the answer is claimed once: by a C first, then by Ps from the left."""
    hints = [INCORRECT] * len(guess)
    unclaimed = list(answer)
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            hints[place] = CORRECT
            unclaimed.remove(letter)
    for place, letter in enumerate(guess):
        if letter in unclaimed and hints[place] != CORRECT:
            hints[place] = PRESENT
            unclaimed.remove(letter)
    return Row(guess, "".join(hints))


def best_hints(rows: Iterable[Row]) -> dict[str, str]:
    """The best hint that each guessed letter has had so far."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, hint in zip(row.word, row.hints, strict=True):
            best[letter] = max(hint, best.get(letter, hint), key=HINTS.index)
    return best
