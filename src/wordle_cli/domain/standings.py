"""League tables, for a league's own rounds or for puzzles that were shared in a group chat."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum
from fractions import Fraction
from itertools import dropwhile
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.names import name_key
from wordle_cli.domain.periods import Period
from wordle_cli.domain.reports import NO_GLOSS, Gloss
from wordle_cli.domain.statistics import Totals, streaks, totals

RECENT_ROUNDS = 7


class RoundOutcomes(NamedTuple):
    """One round, and how each player who tried it did. Every table is made from these."""

    number: int
    day: date
    answer: str | None  # None if it is still secret, or is not known.
    outcomes: Mapping[str, Outcome]
    is_open: bool = False  # Whether there is still time to play it.
    gloss: Gloss = NO_GLOSS  # Of the answer, if that is shown.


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
    missed: int | None = None  # If given, a missed round counts as this many attempts.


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
    missed: int  # The period's rounds that they did not play, while they were in the league.
    streak: int  # Their wins in a row at the period's last round, including any before the period.
    recent: tuple[Outcome | None, ...]  # The latest rounds, with None for each that they missed.


class RoundResult(NamedTuple):
    """One row of the results by round."""

    round: int
    date: date
    answer: str | None
    played: int
    won: int
    average: Fraction | None
    meaning: str | None = None
    spelling: str | None = None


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
    spelling: str | None = None


Results = tuple[PlayerResult, ...] | tuple[RoundResult, ...] | tuple[BoardResult, ...]


def results(
    rounds: Sequence[RoundOutcomes],
    query: ResultsQuery,
    members: Iterable[str] = (),
    memberships: Mapping[str, Container[int]] = {},
) -> Results:
    """Make a table from all of a league's rounds, which come oldest first.

    The table by player lists all who played in the query's period, and also the other `members`.
    `memberships` has the rounds that each player could miss. By default, those begin with the
    player's first game.
    """
    in_period = [it for it in rounds if query.period.includes(it.number, it.day)]
    match query.by:
        case GroupBy.PLAYER:
            season = query.period.season_rounds
            before_season = 0 if season is None else season.start - 1  # It may have no rounds yet.
            last = in_period[-1].number if in_period else before_season
            so_far = [it for it in rounds if it.number <= last]
            return tuple(_by_player(in_period, so_far, query, members, memberships))
        case GroupBy.ROUND:
            return tuple(_by_round(in_period))
        case GroupBy.BOARD:
            return tuple(_by_board(in_period))


def standings(rounds: Iterable[RoundOutcomes]) -> tuple[Standing, ...]:
    """Rank everyone who has won any of the rounds, best first."""
    return _standings({name: it.score for name, it in _totals_by_player(rounds).items() if it.won})


def winners(round: RoundOutcomes) -> tuple[Standing, ...]:
    """Rank the winners of one round. There is nothing to add up, which suits a long history."""
    scores = {name: it.score for name, it in round.outcomes.items() if it.status is Status.WON}
    return _standings(scores)


def games_of(player: str, rounds: Iterable[RoundOutcomes]) -> dict[int, Outcome | None]:
    """Return a player's outcome in each round, or None if they missed it.

    Nobody has missed a round that is still open, or one that nobody played.
    """
    return {
        it.number: it.outcomes.get(player)
        for it in rounds
        if player in it.outcomes or (it.outcomes and not it.is_open)
    }


def _by_player(
    in_period: Sequence[RoundOutcomes],
    so_far: Sequence[RoundOutcomes],
    query: ResultsQuery,
    members: Iterable[str],
    memberships: Mapping[str, Container[int]],
) -> Iterator[PlayerResult]:
    """`so_far` has every round up to the end of the period, for streaks and first games."""
    numbers = {round.number for round in in_period}
    latest = [it.number for it in in_period if it.outcomes][-RECENT_ROUNDS:]
    rows = {}
    for name, total in _totals_by_player(in_period, members).items():
        games = games_of(name, so_far)
        if (due := memberships.get(name)) is None:
            due = dict(dropwhile(lambda it: it[1] is None, games.items()))
        missed = sum(it is None and n in numbers and n in due for n, it in games.items())
        average = total.average
        if query.missed and missed:
            average = Fraction(total.attempts + query.missed * missed, total.played + missed)
        streak, _ = streaks(games.values())
        recent = tuple(games[n] for n in latest if n in games and (games[n] or n in due))
        rows[name] = PlayerResult(
            None, name, total.played, total.won, average, total.score, missed, streak, recent
        )
    figures = {
        name: row.average if query.rank_by is RankBy.AVERAGE else row.score
        for name, row in rows.items()
        if row.average is not None and row.played >= query.min_played
    }
    for rank, name in _ranked(figures, highest_first=query.rank_by is RankBy.SCORE):
        yield rows.pop(name)._replace(rank=rank)
    yield from rows.values()


def _totals_by_player(
    rounds: Iterable[RoundOutcomes], members: Iterable[str] = ()
) -> dict[str, Totals]:
    """Return the totals of the members and of all who played, in the order of their names."""
    outcomes: dict[str, list[Outcome]] = defaultdict(list, {name: [] for name in members})
    for round in rounds:
        for name, outcome in round.outcomes.items():
            outcomes[name].append(outcome)
    return {name: totals(outcomes[name]) for name in sorted(outcomes, key=name_key)}


def _by_round(rounds: Sequence[RoundOutcomes]) -> Iterator[RoundResult]:
    for it in rounds:
        total = totals(it.outcomes.values())
        yield RoundResult(
            it.number, it.day, it.answer, total.played, total.won, total.average, *it.gloss
        )


def _by_board(rounds: Sequence[RoundOutcomes]) -> Iterator[BoardResult]:
    for it in rounds:
        for name in sorted(it.outcomes, key=name_key):
            game = it.outcomes[name]
            yield BoardResult(
                it.number, it.day, it.answer, name, game.status, game.used, game.score, *it.gloss
            )


def _standings(scores: Mapping[str, Fraction]) -> tuple[Standing, ...]:
    ranks = _ranked(scores, highest_first=True)
    return tuple(Standing(rank, name, scores[name]) for rank, name in ranks)


def _ranked(figures: Mapping[str, Fraction], *, highest_first: bool) -> Iterator[tuple[int, str]]:
    """Yield ranks and names, best first. Tied players share a rank, in name order."""
    tied = defaultdict(list)  # Comparing fractions is slow, so equal ones are grouped first.
    for name in sorted(figures, key=name_key):
        tied[figures[name].as_integer_ratio()].append(name)
    rank = 1
    for ratio in sorted(tied, key=lambda it: Fraction(*it), reverse=highest_first):
        yield from ((rank, name) for name in tied[ratio])
        rank += len(tied[ratio])
