"""Adding up a player's games: totals, streaks, and wins by the attempts used."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Outcome, Status
from wordle_cli.errors import InvalidOptions

MAX_IMPORTED_GAMES = 100_000


class Totals(NamedTuple):
    """The sums of some finished boards."""

    played: int
    won: int
    attempts: int
    score: Fraction

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.attempts, self.played) if self.played else None


def totals(outcomes: Iterable[Outcome]) -> Totals:
    """Add up the outcomes. A board that is still being played does not count."""
    # Adding fractions is slow, so equal outcomes are counted first.
    alike = [(it, n) for it, n in Counter(outcomes).items() if it.status is not Status.PLAYING]
    return Totals(
        played=sum(n for _, n in alike),
        won=sum(n for it, n in alike if it.status is Status.WON),
        attempts=sum(n * it.attempts_for_average for it, n in alike),
        score=sum((n * it.score for it, n in alike), Fraction()),
    )


def streaks(games: Iterable[Outcome | None], start: int = 0) -> tuple[int, int]:
    """Return the current streak and the longest. None is a missed game, which ends a streak."""
    streak = longest = start
    for game in games:
        if game is None or game.status is Status.LOST:
            streak = 0
        elif game.status is Status.WON:
            streak += 1
            longest = max(longest, streak)
    return streak, longest


@dataclass(frozen=True)
class Stats:
    """One player's statistics in one kind of game."""

    player: str
    played: int
    average: Fraction | None
    current_streak: int
    max_streak: int
    attempts_in_wins: tuple[int, ...]
    imported: int = 0  # How many of the games were played in another Wordle.
    imported_until: date | None = None  # For Times games: the last day that those stand for.

    @property
    def won(self) -> int:
        return len(self.attempts_in_wins)

    @property
    def win_rate(self) -> Fraction:
        """The wins as a percentage of the games played."""
        return Fraction(100 * self.won, self.played or 1)

    @property
    def distribution(self) -> Mapping[int, int]:
        """The number of wins for each number of attempts used."""
        return MappingProxyType(dict(Counter(sorted(self.attempts_in_wins))))


class ImportedStats(NamedTuple):
    """A player's figures from another Wordle, as its statistics screen shows them."""

    played: int
    wins: tuple[int, ...]  # How many games were won in 1 attempt, in 2, and so on up to 6.
    streak: int
    max_streak: int
    before: date  # The streak continues into this day's puzzle.


def contradiction_in(imported: ImportedStats) -> InvalidOptions | None:
    """Say why no real player could have these figures."""
    won = sum(imported.wins)
    if len(imported.wins) != CLASSIC_ATTEMPTS or min(*imported.wins, imported.streak) < 0:
        return InvalidOptions("{} needs six numbers, and no figure can be negative.", "wins")
    if not 0 <= imported.played <= MAX_IMPORTED_GAMES:
        return InvalidOptions(f"{{}} must be from 0 to {MAX_IMPORTED_GAMES:,}.", "played")
    if won > imported.played:
        return InvalidOptions(
            f"{{}} adds up to {won:,}, which is more than {{}}.", "wins", "played"
        )
    if imported.streak > imported.max_streak:
        return InvalidOptions("{} is longer than {}.", "streak", "max_streak")
    if imported.max_streak > won:
        return InvalidOptions(
            f"{{}} is more than the {won:,} that {{}} adds up to.", "max_streak", "wins"
        )
    if won and not imported.max_streak:
        return InvalidOptions("{} can't be 0, because one win is a streak of 1.", "max_streak")
    return None


def statistics(
    player: str, games: Sequence[Outcome | None], imported: ImportedStats | None = None
) -> Stats:
    """`games` has one item for each round or day in order, and None for one that was missed."""
    streak, longest = streaks(games, imported.streak if imported else 0)
    longest = max(longest, imported.max_streak if imported else 0)
    earlier = _imported_outcomes(imported) if imported else []
    played = [*earlier, *filter(None, games)]
    total = totals(played)
    wins = tuple(outcome.used for outcome in played if outcome.status is Status.WON)
    return Stats(player, total.played, total.average, streak, longest, wins, len(earlier))


def _imported_outcomes(imported: ImportedStats) -> list[Outcome]:
    lost = Outcome(Status.LOST, CLASSIC_ATTEMPTS, CLASSIC_ATTEMPTS)
    outcomes = [lost] * (imported.played - sum(imported.wins))
    for used, times in enumerate(imported.wins, 1):
        outcomes += [Outcome(Status.WON, used, CLASSIC_ATTEMPTS)] * times
    return outcomes
