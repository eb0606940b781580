"""The options that say which rounds a table covers, and how it is laid out."""

import click

from wordle_cli.cli.command import keywords
from wordle_cli.cli.options.common import iso_date, one_of
from wordle_cli.domain.standings import GroupBy, RankBy
from wordle_cli.library.arguments import query_of

DATE_OPTIONS = (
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
PERIOD_OPTIONS = (
    *DATE_OPTIONS,
    click.option("--round", type=int, metavar="N", help="Include only round N."),
)

table_options = keywords(
    click.option(
        "--by",
        type=one_of(GroupBy),
        default=GroupBy.PLAYER.value,
        help="Show a row for each player, round or board. Default: player.",
    ),
    *PERIOD_OPTIONS,
    click.option(
        "--rank-by",
        type=one_of(RankBy),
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
    check=query_of,
)
