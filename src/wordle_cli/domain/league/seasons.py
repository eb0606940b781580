"""A league's seasons. Each is a run of rounds, and the rounds' numbers carry on through them."""

from collections.abc import Iterable
from typing import Literal

from wordle_cli.domain.refusals import UnknownSeason


class Seasons:
    """Season 1 starts at round 1. `starts` has the first round of each later season."""

    def __init__(self, starts: Iterable[int] = ()) -> None:
        self.starts = list(starts)

    @property
    def current(self) -> int:
        return len(self.starts) + 1

    def number_of(self, choice: int | Literal["this", "last"]) -> int:
        number = choice if isinstance(choice, int) else self.current - (choice == "last")
        if not 1 <= number <= self.current:
            named = "last season" if choice == "last" else f"season {number}"
            raise UnknownSeason(f"There is no {named}: the league is in season {self.current}.")
        return number

    def rounds_of(self, number: int, next_round: int) -> range:
        bounds = [1, *self.starts, next_round]
        return range(bounds[number - 1], bounds[number])

    def begin(self, next_round: int) -> bool:
        """Begin a season at the next round, unless this one has no rounds. Say whether it did."""
        has_rounds = bool(self.rounds_of(self.current, next_round))
        if has_rounds:
            self.starts.append(next_round)
        return has_rounds

    def undo(self) -> None:
        """Join the current season to the one before."""
        self.number_of("last")
        self.starts.pop()
