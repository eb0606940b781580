"""Adding up a player's games: totals, streaks, and wins by the attempts used."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status


class Totals(NamedTuple):
    """The sums of some finished boards."""

    played: int
    won: int
    average: Fraction | None  # Of the attempts used. None if no board is finished.
    score: Fraction


def totals(outcomes: Iterable[Outcome]) -> Totals:
    """Add up the outcomes. A board that is still being played does not count."""
    finished = [outcome for outcome in outcomes if outcome.status is not Status.PLAYING]
    attempts = sum(outcome.attempts_for_average for outcome in finished)
    # Adding fractions is slow, so equal wins are counted first.
    wins = Counter((it.used, it.allowed) for it in finished if it.status is Status.WON)
    scores = (times * Outcome(Status.WON, *win).score for win, times in wins.items())
    average = Fraction(attempts, len(finished)) if finished else None
    return Totals(len(finished), wins.total(), average, sum(scores, Fraction()))


@dataclass(frozen=True)
class Stats:
    """One player's statistics in one kind of game."""

    player: str
    played: int
    average: Fraction | None
    current_streak: int
    max_streak: int
    wins: tuple[int, ...]  # The attempts used in each win.

    @property
    def won(self) -> int:
        return len(self.wins)

    @property
    def win_rate(self) -> Fraction:
        """The wins as a percentage of the games played."""
        return Fraction(100 * self.won, self.played or 1)

    @property
    def distribution(self) -> Mapping[int, int]:
        """The number of wins for each number of attempts used."""
        return MappingProxyType(dict(Counter(sorted(self.wins))))


def statistics(player: str, outcomes: Iterable[Outcome | None], last_is_open: bool) -> Stats:
    """`outcomes` has one item for each round or day in order, and None for one that was missed."""
    games = list(outcomes)
    if last_is_open and games and games[-1] is None:
        games.pop()  # It is not missed yet, because there is still time to play it.
    wins = []
    streak = longest = 0
    for outcome in games:
        if outcome is None or outcome.status is Status.LOST:
            streak = 0
        elif outcome.status is Status.WON:
            wins.append(outcome.used)
            streak += 1
            longest = max(longest, streak)
    total = totals(filter(None, games))
    return Stats(player, total.played, total.average, streak, longest, tuple(wins))
