"""The arguments of a table of results, which a league and a group chat share."""

from typing import Unpack

from wordle_cli.domain.standings import GroupBy, RankBy, ResultsQuery
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import (
    PeriodOptions,
    choice,
    period_of,
    require_at_least,
    require_range,
)

MISSED_ATTEMPTS = range(1, 1001)


def query_of(
    by: str = "player",
    rank_by: str = "score",
    min_played: int = 1,
    missed: int | None = None,
    **period: Unpack[PeriodOptions],
) -> ResultsQuery:
    require_at_least(0, min_played=min_played)
    require_range(MISSED_ATTEMPTS, missed=missed)
    group_by, order = choice(GroupBy, "by", by), choice(RankBy, "rank_by", rank_by)
    if missed is not None and group_by is not GroupBy.PLAYER:
        raise InvalidOptions("{} works only in the table by player.", "missed")
    return ResultsQuery(period_of(**period), group_by, order, min_played, missed)
