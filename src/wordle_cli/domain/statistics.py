"""A player's record, in any game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status


class Record(NamedTuple):
    """The sum of some boards. One that is still in play counts for nothing."""

    played: int
    won: int
    average: Fraction | None  # None with no games.
    score: Fraction

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Record":
        played, won, attempts, score = 0, 0, 0, Fraction()
        for outcome, times in Counter(outcomes).items():  # Leaves only a few fractions to add.
            if outcome.status is not Status.PLAYING:
                played += times
                won += times * (outcome.status is Status.WON)
                attempts += times * outcome.charged
                score += times * outcome.score
        return cls(played, won, Fraction(attempts, played) if played else None, score)

    @property
    def win_rate(self) -> Fraction:
        return Fraction(self.won, self.played or 1)


class Stats(NamedTuple):
    player: str
    record: Record
    current_streak: int
    max_streak: int
    distribution: Mapping[int, int]  # Wins, by the attempts used.


def statistics(player: str, outcomes: Iterable[Outcome | None], last_is_open: bool) -> Stats:
    """`outcomes` has one item for each round or day in order, and None where it was missed."""
    turns = list(outcomes)
    if last_is_open and turns and turns[-1] is None:
        turns.pop()  # There is still time to play it.

    wins: Counter[int] = Counter()
    streak = longest = 0
    for outcome in turns:
        if outcome is None or outcome.status is Status.LOST:
            streak = 0
        elif outcome.status is Status.WON:
            wins[outcome.used] += 1
            streak += 1
            longest = max(longest, streak)
    record = Record.of(filter(None, turns))
    return Stats(player, record, streak, longest, dict(sorted(wins.items())))
