"""A league made from the shares that people post in a group chat."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.names import name_key
from wordle_cli.domain.solo.history import FIRST_DAY
from wordle_cli.domain.standings import Period, RoundOutcomes


class Series(StrEnum):
    """A game that has one numbered puzzle each day."""

    TIMES = "times"
    DAILY = "daily"

    def puzzles_by(self, today: date) -> range:
        """Return the puzzles that can have been played. In some places it is already tomorrow."""
        first, first_day = _BEGINNINGS[self]
        return range(first, first + (today - first_day).days + 2)

    def day_of(self, puzzle: int) -> date:
        first, first_day = _BEGINNINGS[self]
        return first_day + timedelta(puzzle - first)


_BEGINNINGS = {Series.TIMES: (0, date(2021, 6, 19)), Series.DAILY: (1, FIRST_DAY)}


class Post(NamedTuple):
    """One player's result for one puzzle, from a share that can be trusted."""

    line: int
    player: str
    puzzle: int
    outcome: Outcome


@dataclass(frozen=True)
class Skipped:
    """A share that does not count, and the reason."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


@dataclass(frozen=True)
class Tally:
    """The shares of one series that count, and what became of the rest."""

    series: Series
    posts: Sequence[Post]  # Those that count.
    repeats: int
    skipped: Sequence[Skipped]
    others: int  # The other series' shares.

    @classmethod
    def of(cls, series: Series, shares: Mapping[Series, Sequence[Post | Skipped]]) -> "Tally":
        """Count each player's first post of a puzzle, under the first spelling of their name."""
        spellings: dict[str, str] = {}
        firsts: dict[tuple[str, int], Post] = {}
        skipped = []
        for share in shares[series]:
            if isinstance(share, Skipped):
                skipped.append(share)
            else:
                player = spellings.setdefault(name_key(share.player), share.player)
                firsts.setdefault((player, share.puzzle), share._replace(player=player))
        repeats = len(shares[series]) - len(firsts) - len(skipped)
        others = sum(len(shares[other]) for other in Series if other is not series)
        return cls(series, list(firsts.values()), repeats, skipped, others)

    @property
    def players(self) -> set[str]:
        return {post.player for post in self.posts}

    def contests(self, season: Period) -> list[RoundOutcomes]:
        outcomes: dict[int, dict[str, Outcome]] = defaultdict(dict)
        for post in self.posts:
            outcomes[post.puzzle][post.player] = post.outcome
        every = (
            RoundOutcomes(n, self.series.day_of(n), None, outcomes[n]) for n in sorted(outcomes)
        )
        return [contest for contest in every if season.includes(contest.number, contest.day)]
