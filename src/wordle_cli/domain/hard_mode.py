"""Hard mode: the constraints that earlier hints put on the next guess."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from wordle_cli.domain.hints import CORRECT, INCORRECT, Row, mark
from wordle_cli.domain.wording import count


class HardRule(StrEnum):
    """The two kinds of hard mode. Under both, every letter that was found must be used again."""

    STRICT = "strict"  # Letters that were ruled out are banned too.
    TIMES = "times"  # The New York Times' rule, which allows letters that were ruled out.


@dataclass(frozen=True)
class InPlace:
    """The guess must have this letter in this place. Places count from 0."""

    letter: str
    place: int

    def met_by(self, word: str) -> bool:
        return word[self.place] == self.letter

    def __str__(self) -> str:
        return f"letter {self.place + 1} must be {self.letter}"


@dataclass(frozen=True)
class AtLeast:
    """The guess must have this letter at least this many times."""

    letter: str
    times: int

    def met_by(self, word: str) -> bool:
        return word.count(self.letter) >= self.times

    def __str__(self) -> str:
        how_often = f" at least {self.times} times" if self.times > 1 else ""
        return f"guess must contain {self.letter}{how_often}"


@dataclass(frozen=True)
class AtMost:
    """The guess must have this letter at most this many times."""

    letter: str
    times: int

    def met_by(self, word: str) -> bool:
        return word.count(self.letter) <= self.times

    def __str__(self) -> str:
        how_often = f" more than {count(self.times, 'time')}" if self.times else ""
        return f"guess must not contain {self.letter}{how_often}"


Constraint = InPlace | AtLeast | AtMost


def constraints(rows: Sequence[Row], rule: HardRule) -> list[Constraint]:
    """List them in the order in which they are checked: by kind, by row, then from the left."""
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
    """Return the words that hard mode accepts after these rows."""
    for constraint in constraints(rows, rule):
        words = list(filter(constraint.met_by, words))
    return words


def fitting(words: Sequence[str], rows: Sequence[Row]) -> list[str]:
    """Return the words that would give all these hints, if they were the answer."""
    sifted = allowed(words, rows, HardRule.STRICT)  # This is much faster than marking them all.
    return [word for word in sifted if all(mark(row.word, word) == row for row in rows)]
