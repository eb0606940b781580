"""The options that say which rounds a table covers, and how it is laid out."""

from dataclasses import replace
from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.options.common import iso_date
from wordle_cli.domain.standings import GroupBy, Period, RankBy, ResultsQuery


def _dates(app: App, since: date | None, until: date | None, month: str | None) -> Period:
    return Period.of(since, until, None, month, app.today)


date_options = bundle(
    "period",
    _dates,
    click.option(
        "--since", type=iso_date, metavar="DAY", help="The first day to include, as YYYY-MM-DD."
    ),
    click.option(
        "--until", type=iso_date, metavar="DAY", help="The last day to include, as YYYY-MM-DD."
    ),
    click.option(
        "--month",
        metavar="MONTH",
        help="Include only one month: YYYY-MM, or last for last month.",
    ),
)


def _period(_: App, period: Period, round: int | None) -> Period:
    return replace(period, round=round)


period_options = bundle(
    "period",
    _period,
    date_options,
    click.option("--round", type=int, metavar="N", help="Include only round N."),
)


def _query(_: App, by: str, period: Period, rank_by: str, min_played: int) -> ResultsQuery:
    return ResultsQuery(period, GroupBy(by), RankBy(rank_by), min_played)


query_options = bundle(
    "query",
    _query,
    click.option(
        "--by",
        type=click.Choice([*map(str, GroupBy)], case_sensitive=False),
        default=GroupBy.PLAYER.value,
        help="Show a row for each player, round or board. Default: player.",
    ),
    period_options,
    click.option(
        "--rank-by",
        type=click.Choice([*map(str, RankBy)], case_sensitive=False),
        default=RankBy.SCORE.value,
        help="Rank by the highest score, or by the lowest average number of attempts. "
        "Default: score.",
    ),
    click.option(
        "--min-played",
        type=click.IntRange(min=0),
        default=1,
        metavar="N",
        help="Rank only players with at least N games. The others are listed last. Default: 1.",
    ),
)
