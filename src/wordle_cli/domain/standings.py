"""League tables, for a league's own rounds or for puzzles that were shared in a group chat."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from fractions import Fraction
from itertools import dropwhile, takewhile
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.names import name_key
from wordle_cli.domain.statistics import Totals, totals
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import InvalidOptions

RECENT_ROUNDS = 7


class RoundOutcomes(NamedTuple):
    """One round, and how each player who tried it did. Every table is made from these."""

    number: int
    day: date
    answer: str | None  # None if it is still secret, or is not known.
    outcomes: Mapping[str, Outcome]
    is_open: bool = False  # Whether there is still time to play it.
    meaning: str | None = None  # Of the answer, if that is shown and has one.


@dataclass(frozen=True)
class Period:
    """The rounds that a table covers. With no limits, it covers them all."""

    since: date | None = None
    until: date | None = None
    round: int | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InvalidOptions("`since` is later than `until`.")

    @classmethod
    def of(
        cls,
        since: date | None,
        until: date | None,
        round: int | None,
        month: str | None,
        today: date,
    ) -> "Period":
        """Combine the options. `month` is "YYYY-MM", or "last" for the month before today's."""
        if month is None:
            return cls(since, until, round)
        if since or until:
            raise InvalidOptions("Give either `month`, or `since` and `until`.")
        first = _first_day_of(month, today)
        return cls(first, _last_day_of_month(first), round)

    @property
    def is_calendar_month(self) -> bool:
        since = self.since
        return since is not None and since.day == 1 and self.until == _last_day_of_month(since)

    @property
    def has_limits(self) -> bool:
        return self != Period()

    def includes(self, number: int, day: date) -> bool:
        return self.round in (None, number) and (self.since or day) <= day <= (self.until or day)


def _first_day_of(month: str, today: date) -> date:
    if month.lower() == "last":
        return (today.replace(day=1) - timedelta(1)).replace(day=1)
    if parts := re.fullmatch(r"([1-9][0-9]{3})-(0?[1-9]|1[0-2])", month):
        return date(int(parts[1]), int(parts[2]), 1)
    raise InvalidOptions(f"`month` must be YYYY-MM or last, not {quoted(month)}.")


def _last_day_of_month(day: date) -> date:
    if day.month == 12:
        return day.replace(day=31)
    return day.replace(month=day.month + 1, day=1) - timedelta(1)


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
    missed: int  # The period's rounds that they did not play, from their first game ever.
    streak: int  # Their wins in a row at the period's last round, including any before the period.
    recent: tuple[Outcome | None, ...]  # The latest rounds, with None for each that was missed.


class RoundResult(NamedTuple):
    """One row of the results by round."""

    round: int
    date: date
    answer: str | None
    played: int
    won: int
    average: Fraction | None
    meaning: str | None = None


class BoardResult(NamedTuple):
    """One row of the results by board: one player in one round."""

    round: int
    date: date
    answer: str | None
    player: str
    status: Status
    attempts_used: int
    score: Fraction
    meaning: str | None = None


Results = tuple[PlayerResult, ...] | tuple[RoundResult, ...] | tuple[BoardResult, ...]


def results(
    rounds: Sequence[RoundOutcomes], query: ResultsQuery, members: Iterable[str] = ()
) -> Results:
    """Make a table from all of a league's rounds, which come oldest first.

    The table by player lists all who played in the query's period, and also the other `members`.
    """
    in_period = [it for it in rounds if query.period.includes(it.number, it.day)]
    match query.by:
        case GroupBy.PLAYER:
            so_far = [it for it in rounds if in_period and it.number <= in_period[-1].number]
            return tuple(_by_player(in_period, so_far, query, members))
        case GroupBy.ROUND:
            return tuple(_by_round(in_period))
        case GroupBy.BOARD:
            return tuple(_by_board(in_period))


def standings(rounds: Sequence[RoundOutcomes]) -> tuple[Standing, ...]:
    """Rank everyone who scored in the rounds, best first."""
    rows = _ranked_totals(rounds, ResultsQuery(), members=())
    return tuple(Standing(rank, name, it.score) for rank, name, it in rows if rank and it.won)


def winners(round: RoundOutcomes) -> tuple[Standing, ...]:
    """Rank the winners of one round, where the fewest attempts give the best score."""
    outcomes = round.outcomes
    used = {name: it.used for name, it in outcomes.items() if it.status is Status.WON}
    return tuple(Standing(rank, name, outcomes[name].score) for rank, name in _ranked(used))


def _by_player(
    in_period: Sequence[RoundOutcomes],
    so_far: Sequence[RoundOutcomes],
    query: ResultsQuery,
    members: Iterable[str],
) -> Iterator[PlayerResult]:
    """`so_far` has every round up to the end of the period, for streaks and first games."""
    numbers = {round.number for round in in_period}
    for rank, name, total in _ranked_totals(in_period, query, members):
        games = _settled_games(name, so_far)
        latest_wins = takewhile(lambda it: it and it.status is Status.WON, reversed(games.values()))
        yield PlayerResult(
            rank,
            name,
            total.played,
            total.won,
            total.average,
            total.score,
            missed=sum(game is None and number in numbers for number, game in games.items()),
            streak=len(list(latest_wins)),
            recent=tuple(round.outcomes.get(name) for round in in_period[-RECENT_ROUNDS:]),
        )


def _settled_games(player: str, rounds: Iterable[RoundOutcomes]) -> dict[int, Outcome | None]:
    """Return a player's outcome in each round from their first game on, or None if they missed it.

    An open round that they have not finished is left out, since they can still win it.
    """
    games = {}
    for round in dropwhile(lambda it: player not in it.outcomes, rounds):
        game = round.outcomes.get(player)
        if not round.is_open or (game and game.status is not Status.PLAYING):
            games[round.number] = game
    return games


def _ranked_totals(
    rounds: Sequence[RoundOutcomes], query: ResultsQuery, members: Iterable[str]
) -> list[tuple[int | None, str, Totals]]:
    """Return each player's rank, name and totals. Those who have too few games come last."""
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
    return [(rank, name, sums[name]) for rank, name in [*_ranked(sort_keys), *unranked]]


def _by_round(rounds: Sequence[RoundOutcomes]) -> Iterator[RoundResult]:
    for it in rounds:
        total = totals(it.outcomes.values())
        yield RoundResult(
            it.number, it.day, it.answer, total.played, total.won, total.average, it.meaning
        )


def _by_board(rounds: Sequence[RoundOutcomes]) -> Iterator[BoardResult]:
    for it in rounds:
        for name in sorted(it.outcomes, key=name_key):
            game = it.outcomes[name]
            yield BoardResult(
                it.number, it.day, it.answer, name, game.status, game.used, game.score, it.meaning
            )


def _ranked(sort_keys: Mapping[str, Fraction | int]) -> Iterator[tuple[int, str]]:
    """Yield ranks and names, lowest key first. Tied players share a rank, in name order."""
    rank, previous = 0, None
    by_name = sorted(sort_keys, key=name_key)
    for place, name in enumerate(sorted(by_name, key=sort_keys.__getitem__), 1):
        if sort_keys[name] != previous:
            rank, previous = place, sort_keys[name]
        yield rank, name
