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


@lru_cache(maxsize=4096)  # A round's players make many of the same guesses.
def mark(guess: str, answer: str) -> Row:
    """Each letter of the answer is claimed once: by a C first, then by Ps from the left."""
    unclaimed = [letter for place, letter in enumerate(answer) if letter != guess[place]]
    hints = ""
    for place, letter in enumerate(guess):
        if letter == answer[place]:
            hints += CORRECT
        elif letter in unclaimed:
            unclaimed.remove(letter)
            hints += PRESENT
        else:
            hints += INCORRECT
    return Row(guess, hints)


def best_hints(rows: Iterable[Row]) -> dict[str, str]:
    """The best hint that each guessed letter has had so far."""
    best: dict[str, str] = {}
    for row in rows:
        for letter, hint in zip(row.word, row.hints, strict=True):
            best[letter] = max(hint, best.get(letter, hint), key=HINTS.index)
    return best
