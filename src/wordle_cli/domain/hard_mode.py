"""What earlier hints constraint of the next guess in hard mode."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from wordle_cli.domain.hints import CORRECT, INCORRECT, Row
from wordle_cli.domain.wording import count


class HardRule(StrEnum):
    STRICT = "strict"
    TIMES = "times"  # The New York Times' rule, which lets a letter that is ruled out come again.


class InPlace(NamedTuple):
    letter: str
    place: int

    def met_by(self, word: str) -> bool:
        return word[self.place] == self.letter

    def __str__(self) -> str:
        return f"letter {self.place + 1} must be {self.letter}"


class AtLeast(NamedTuple):
    letter: str
    times: int

    def met_by(self, word: str) -> bool:
        return word.count(self.letter) >= self.times

    def __str__(self) -> str:
        how_often = f" at least {self.times} times" if self.times > 1 else ""
        return f"guess must contain {self.letter}{how_often}"


class AtMost(NamedTuple):
    letter: str
    times: int

    def met_by(self, word: str) -> bool:
        return word.count(self.letter) <= self.times

    def __str__(self) -> str:
        how_often = f" more than {count(self.times, 'time')}" if self.times else ""
        return f"guess must not contain {self.letter}{how_often}"


Constraint = InPlace | AtLeast | AtMost  # As tuples, two kinds can be equal: tell them by type.


def constraints(rows: Sequence[Row], rule: HardRule) -> list[Constraint]:
    """In the order in which a broken one is named: by kind, then by row, then from the left."""
    in_place: list[Constraint] = []
    at_least: list[Constraint] = []
    at_most: list[Constraint] = []
    for row in rows:
        tiles = list(zip(row.word, row.hints, strict=True))
        found = Counter(letter for letter, hint in tiles if hint != INCORRECT)
        for place, (letter, hint) in enumerate(tiles):
            if hint == CORRECT:
                in_place.append(InPlace(letter, place))
            if hint == INCORRECT:
                at_most.append(AtMost(letter, found[letter]))
            else:
                at_least.append(AtLeast(letter, found[letter]))
    return in_place + at_least + (at_most if rule is HardRule.STRICT else [])


def allowed(words: Sequence[str], rows: Sequence[Row], rule: HardRule) -> Sequence[str]:
    """Those of `words` that hard mode accepts after `rows`."""
    for constraint in constraints(rows, rule):
        words = list(filter(constraint.met_by, words))
    return words
