"""When a player was in the league, counted in rounds."""

from bisect import bisect_right
from collections.abc import Iterable


class Membership:
    """The rounds that started while a player was in the league."""

    def __init__(self, changes: Iterable[int] = ()) -> None:
        # The number of the next round when they joined, when they left, when they returned...
        self.changes = tuple(changes)

    def __contains__(self, round: object) -> bool:
        return isinstance(round, int) and bisect_right(self.changes, round) % 2 == 1

    @property
    def is_current(self) -> bool:
        return len(self.changes) % 2 == 1

    def changed(self, next_round: int) -> "Membership":
        """Return it as it is after the player joins, leaves or returns."""
        return Membership((*self.changes, next_round))

    def merged(self, other: "Membership") -> "Membership":
        """Return the time in which either of two players was in the league."""
        merged = Membership()
        for round in sorted({*self.changes, *other.changes}):
            if (round in self or round in other) != merged.is_current:
                merged = merged.changed(round)
        return merged
