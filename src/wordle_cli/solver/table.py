"""Hints for thousands of guesses at once, with no numeric library.

Each guess has one lane of a big integer, so one addition or mask works on all of them.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from operator import itemgetter
from typing import Literal

# A label for each guess. Two answers share a guess's label just when they give it the same hints.
Column = Sequence[Hashable]

_NATIVE_LANES: dict[int, Literal["H", "I", "Q"]] = {2: "H", 4: "I", 8: "Q"}


class HintTable:
    def __init__(self, guesses: Sequence[str]) -> None:
        self.guesses = guesses
        self.lanes = {guess: lane for lane, guess in enumerate(guesses)}
        self._length = len(guesses[0])
        # A lane holds a word's hints as a number in base 3, and a byte has room for five of them.
        self._width = next(width for width in (1, 2, 4, 8, 16) if 5 * width >= self._length)
        self._ones = self._pack(b"\1" * len(guesses))
        self._text = "".join(guesses).encode()
        self._found: dict[str, list[int]] = {}
        self._claims: dict[tuple[str, tuple[int, ...]], int] = {}
        self._columns: dict[str, Column] = {}

    def column(self, answer: str) -> Column:
        if answer not in self._columns:
            places: dict[str, tuple[int, ...]] = defaultdict(tuple)
            for place, letter in enumerate(answer):
                places[letter] += (place,)
            for claim in places.items() - self._claims.keys():
                self._claims[claim] = self._hints_for(*claim)
            self._columns[answer] = self._unpack(sum(map(self._claims.__getitem__, places.items())))
        return self._columns[answer]

    def labels(self, guesses: Sequence[str], answers: Sequence[str]) -> Iterator[Column]:
        """For each guess in turn, its labels against all the answers."""
        columns = [self.column(answer) for answer in answers]
        if guesses is not self.guesses:
            # The spare lane makes itemgetter return a tuple for a single guess too.
            pick = itemgetter(*map(self.lanes.__getitem__, guesses), 0)
            columns = [pick(column)[:-1] for column in columns]
        return zip(*columns, strict=True)

    def group_counts(self, guesses: Sequence[str], answers: Sequence[str]) -> Iterator[int]:
        """For each guess in turn, the number of groups into which it splits the answers."""
        return map(len, map(set, self.labels(guesses, answers)))

    def _hints_for(self, letter: str, places: tuple[int, ...]) -> int:
        """What one letter earns every guess, when the answer has it in just these places."""
        found, ones = self._find(letter), self._ones
        unclaimed = len(places) * ones - sum(found[place] for place in places)
        hints, carry = 0, 127 * ones
        for place, here in enumerate(found):
            if place in places:
                hints = 3 * hints + 2 * here
            else:
                present = here & (unclaimed + carry) >> 7  # Bit 7 is set if any is unclaimed.
                unclaimed -= present
                hints = 3 * hints + present
        return hints

    def _find(self, letter: str) -> list[int]:
        """For each place, a 1 in the lane of every guess that has the letter there."""
        if letter not in self._found:
            flags = self._text.translate(bytes(ord(letter)) + b"\1" + bytes(255 - ord(letter)))
            step = self._length
            self._found[letter] = [self._pack(flags[place::step]) for place in range(step)]
        return self._found[letter]

    def _pack(self, values: bytes) -> int:
        lanes = bytearray(len(values) * self._width)
        lanes[:: self._width] = values
        return int.from_bytes(lanes, "little")

    def _unpack(self, packed: int) -> Column:
        width = self._width
        lanes = packed.to_bytes(len(self.guesses) * width, "little")
        if width == 1:
            return lanes
        if width in _NATIVE_LANES:
            return memoryview(lanes).cast(_NATIVE_LANES[width])
        return [lanes[start : start + width] for start in range(0, len(lanes), width)]
