"""The options that say which days or rounds a command is about, and how a table is laid out."""

import re
from datetime import date
from typing import NamedTuple

import click

from wordle_cli.cli.command import bundle, keywords
from wordle_cli.cli.options.common import (
    named_day,
    non_script_option,
    one_of,
    remote_option,
    round_choice,
)
from wordle_cli.domain.standings import GroupBy, RankBy
from wordle_cli.library.results_query import query_of

_NAMED_SEASONS = ("this", "last", "all")

DATE_OPTIONS = (
    remote_option(
        "--since",
        type=named_day,
        metavar="DAY",
        help="The first day to include: YYYY-MM-DD, today or yesterday.",
    ),
    remote_option("--until", type=named_day, metavar="DAY", help="The last day to include."),
    remote_option(
        "--month", metavar="MONTH", help="Include only one month: YYYY-MM, this or last."
    ),
    remote_option(
        "--week", type=one_of(["this", "last"]), help="Include only one week, Monday to Sunday."
    ),
)
PERIOD_OPTIONS = (
    *DATE_OPTIONS,
    remote_option(
        "--round",
        type=round_choice,
        metavar="N",
        help="Include only round N, or last for the last one that closed.",
    ),
)

table_options = keywords(
    remote_option(
        "--by",
        type=one_of(GroupBy),
        default=GroupBy.PLAYER.value,
        help="Show a row for each player, round or board. Default: player.",
    ),
    *PERIOD_OPTIONS,
    remote_option(
        "--rank-by",
        type=one_of(RankBy),
        default=RankBy.SCORE.value,
        help="Rank by the highest score, or by the lowest average number of attempts. "
        "Default: score.",
    ),
    remote_option(
        "--min-played",
        type=click.IntRange(min=0),
        default=1,
        metavar="N",
        help="Rank only players with at least N games. The others are listed last. Default: 1.",
    ),
    remote_option(
        "--missed",
        type=int,
        metavar="N",
        help="In the average, count each missed round as N attempts. Many leagues use 8 or 10.",
    ),
    check=query_of,
)


def _season_choice(text: str) -> int | str:
    try:
        return text.lower() if text.lower() in _NAMED_SEASONS else int(text)
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a season's number, this, last or all.") from None


season_option = remote_option(
    "--season",
    type=_season_choice,
    metavar="N",
    shell_complete=lambda _, __, start: [it for it in _NAMED_SEASONS if it.startswith(start)],
    help="Include only season N. It can also be this, last or all.",
)


class DayChoice(NamedTuple):
    """The values of --date and --puzzle. What a number means depends on the kind of game."""

    day: date | None = None
    puzzle: int | None = None


def _puzzle_number(text: str) -> int:
    """A share of the Times writes it as 1,890."""
    try:
        return int(re.sub(r"^([0-9]),([0-9]{3})$", r"\1\2", text))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a puzzle's number.") from None


day_options = bundle(
    "when",
    lambda _, **values: DayChoice(**values),
    non_script_option(
        "--date",
        "day",
        type=named_day,
        metavar="DAY",
        help="Use the puzzle of an earlier day: YYYY-MM-DD, or yesterday.",
    ),
    non_script_option(
        "--puzzle", type=_puzzle_number, metavar="N", help="Use the puzzle with this number."
    ),
)
