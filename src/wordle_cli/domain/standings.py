"""League tables, for a league's own rounds or for puzzles that were shared in a group chat."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.names import name_key
from wordle_cli.domain.statistics import totals
from wordle_cli.errors import InvalidOptions

RECENT_ROUNDS = 7


class RoundOutcomes(NamedTuple):
    """One round, and how each player who tried it did. Every table is made from these."""

    number: int
    day: date
    answer: str | None  # None if it is still secret, or is not known.
    outcomes: Mapping[str, Outcome]


@dataclass(frozen=True)
class Period:
    """The rounds that a table covers. With no limits, it covers them all."""

    since: date | None = None
    until: date | None = None
    round: int | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InvalidOptions("`since` is later than `until`.")

    @property
    def has_limits(self) -> bool:
        return self != Period()

    def includes(self, number: int, day: date) -> bool:
        return self.round in (None, number) and (self.since or day) <= day <= (self.until or day)


class RankBy(StrEnum):
    """What players are ranked by: the highest score, or the lowest average of attempts."""

    SCORE = "score"
    AVERAGE = "average"


class GroupBy(StrEnum):
    """What each row of a table of results stands for."""

    PLAYER = "player"
    ROUND = "round"
    BOARD = "board"


class ResultsQuery(NamedTuple):
    """Which table of results is wanted."""

    period: Period = Period()
    by: GroupBy = GroupBy.PLAYER
    rank_by: RankBy = RankBy.SCORE
    min_played: int = 1  # A player with fewer games is listed without a rank.


class Standing(NamedTuple):
    """One row of a scorecard."""

    rank: int
    player: str
    score: Fraction


class PlayerResult(NamedTuple):
    """One row of the results by player."""

    rank: int | None  # None for a player who has too few games.
    player: str
    played: int
    won: int
    average: Fraction | None
    score: Fraction
    recent: tuple[Outcome | None, ...]  # The latest rounds, with None for each that was missed.


class RoundResult(NamedTuple):
    """One row of the results by round."""

    round: int
    date: date
    answer: str | None
    played: int
    won: int
    average: Fraction | None


class BoardResult(NamedTuple):
    """One row of the results by board: one player in one round."""

    round: int
    date: date
    answer: str | None
    player: str
    status: Status
    attempts_used: int
    score: Fraction


Results = tuple[PlayerResult, ...] | tuple[RoundResult, ...] | tuple[BoardResult, ...]


def results(
    rounds: Sequence[RoundOutcomes], query: ResultsQuery, members: Iterable[str] = ()
) -> Results:
    """Make the table from the rounds of the query's period, which come oldest first.

    The table by player lists all who played in those rounds, and also the other `members`.
    """
    match query.by:
        case GroupBy.PLAYER:
            return tuple(_by_player(rounds, query, members))
        case GroupBy.ROUND:
            return tuple(_by_round(rounds))
        case GroupBy.BOARD:
            return tuple(_by_board(rounds))


def standings(rounds: Sequence[RoundOutcomes]) -> tuple[Standing, ...]:
    """Rank everyone who scored in the rounds, best first."""
    rows = _by_player(rounds, ResultsQuery(), members=())
    return tuple(Standing(row.rank, row.player, row.score) for row in rows if row.rank and row.won)


def winners(round: RoundOutcomes) -> tuple[Standing, ...]:
    """Rank the winners of one round, where the fewest attempts give the best score."""
    outcomes = round.outcomes
    used = {name: it.used for name, it in outcomes.items() if it.status is Status.WON}
    return tuple(Standing(rank, name, outcomes[name].score) for rank, name in _ranked(used))


def _by_player(
    rounds: Sequence[RoundOutcomes], query: ResultsQuery, members: Iterable[str]
) -> Iterator[PlayerResult]:
    outcomes: dict[str, list[Outcome]] = defaultdict(list, {name: [] for name in members})
    for round in rounds:
        for name, outcome in round.outcomes.items():
            outcomes[name].append(outcome)
    sums = {name: totals(outcomes[name]) for name in sorted(outcomes, key=name_key)}
    sort_keys = {
        name: total.average if query.rank_by is RankBy.AVERAGE else -total.score
        for name, total in sums.items()
        if total.average is not None and total.played >= query.min_played
    }
    unranked = [(None, name) for name in sums if name not in sort_keys]
    for rank, name in [*_ranked(sort_keys), *unranked]:
        total = sums[name]
        recent = tuple(round.outcomes.get(name) for round in rounds[-RECENT_ROUNDS:])
        yield PlayerResult(rank, name, total.played, total.won, total.average, total.score, recent)


def _by_round(rounds: Sequence[RoundOutcomes]) -> Iterator[RoundResult]:
    for it in rounds:
        total = totals(it.outcomes.values())
        yield RoundResult(it.number, it.day, it.answer, total.played, total.won, total.average)


def _by_board(rounds: Sequence[RoundOutcomes]) -> Iterator[BoardResult]:
    for it in rounds:
        for name in sorted(it.outcomes, key=name_key):
            game = it.outcomes[name]
            yield BoardResult(
                it.number, it.day, it.answer, name, game.status, game.used, game.score
            )


def _ranked(sort_keys: Mapping[str, Fraction | int]) -> Iterator[tuple[int, str]]:
    """Yield ranks and names, lowest key first. Tied players share a rank, in name order."""
    rank, previous = 0, None
    by_name = sorted(sort_keys, key=name_key)
    for place, name in enumerate(sorted(by_name, key=sort_keys.__getitem__), 1):
        if sort_keys[name] != previous:
            rank, previous = place, sort_keys[name]
        yield rank, name
