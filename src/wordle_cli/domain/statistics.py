"""Adding up a player's games: totals, streaks, and wins by the attempts used."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Outcome, Status

MAX_IMPORTED_GAMES = 100_000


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
    imported: int = 0  # How many of the games were played in another Wordle.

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


class ImportedStats(NamedTuple):
    """A player's figures from another Wordle, as its statistics screen shows them."""

    played: int
    wins: tuple[int, ...]  # How many games were won in 1 attempt, in 2, and so on up to 6.
    streak: int
    max_streak: int
    before: date  # The streak continues into this day's daily.


def contradiction_in(imported: ImportedStats) -> str | None:
    """Say why no real player could have these figures. Options are named in backticks."""
    won = sum(imported.wins)
    if len(imported.wins) != CLASSIC_ATTEMPTS or min(*imported.wins, imported.streak) < 0:
        return "`wins` needs six numbers, and no figure can be negative."
    if imported.played > MAX_IMPORTED_GAMES:
        return f"`played` can't be over {MAX_IMPORTED_GAMES:,}."
    if won > imported.played:
        return f"`wins` adds up to {won:,}, which is more than `played`."
    if imported.streak > imported.max_streak:
        return "`streak` is longer than `max_streak`."
    if imported.max_streak > won:
        return f"`max_streak` is more than the {won:,} that `wins` adds up to."
    if won and not imported.max_streak:
        return "`max_streak` can't be 0, because one win is a streak of 1."
    return None


def statistics(
    player: str,
    outcomes: Iterable[Outcome | None],
    last_is_open: bool,
    imported: ImportedStats | None = None,
) -> Stats:
    """`outcomes` has one item for each round or day in order, and None for one that was missed."""
    games = list(outcomes)
    if last_is_open and games and games[-1] is None:
        games.pop()  # It is not missed yet, because there is still time to play it.
    streak, longest = (imported.streak, imported.max_streak) if imported else (0, 0)
    for outcome in games:
        if outcome is None or outcome.status is Status.LOST:
            streak = 0
        elif outcome.status is Status.WON:
            streak += 1
            longest = max(longest, streak)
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
