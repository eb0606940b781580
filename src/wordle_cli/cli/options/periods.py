"""The options that say which rounds a table covers, and how it is laid out."""

from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.options.common import iso_date
from wordle_cli.domain.standings import Period, RankBy
from wordle_cli.views.results import By, Query


def _dates(_: App, since: date | None, until: date | None) -> Period:
    if since and until and since > until:
        raise click.UsageError("--since is later than --until.")
    return Period(since, until)


date_options = bundle(
    "season",
    _dates,
    click.option("--since", type=iso_date, metavar="DAY", help="Only from this YYYY-MM-DD on."),
    click.option(
        "--until", type=iso_date, metavar="DAY", help="Only up to and on this YYYY-MM-DD."
    ),
)


def _season(_: App, season: Period, round: int | None) -> Period:
    return season._replace(number=round)


season_options = bundle(
    "season",
    _season,
    date_options,
    click.option("--round", type=int, metavar="N", help="Only this round."),
)


def _query(_: App, by: str, season: Period, rank_by: str, min_played: int) -> Query:
    return Query(season, By(by), RankBy(rank_by), min_played)


query_options = bundle(
    "query",
    _query,
    click.option(
        "--by",
        type=click.Choice([*map(str, By)], case_sensitive=False),
        default=By.PLAYER.value,
        help="What each row is. Default: player.",
    ),
    season_options,
    click.option(
        "--rank-by",
        type=click.Choice([*map(str, RankBy)], case_sensitive=False),
        default=RankBy.SCORE.value,
        help="The highest score, or the lowest average attempts. Default: score.",
    ),
    click.option(
        "--min-played",
        type=click.IntRange(min=0),
        default=1,
        metavar="N",
        help="Rank only those who have played this many.",
    ),
)
