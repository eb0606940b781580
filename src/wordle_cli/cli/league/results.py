"""The commands that show the league's tables."""

from typing import Unpack

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, RemoteArgument, bundle, command
from wordle_cli.cli.options.periods import PERIOD_OPTIONS, season_option, table_options
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.periods import Period, SeasonChoice
from wordle_cli.library.arguments import PeriodOptions, period_of, with_season
from wordle_cli.library.results_query import query_of
from wordle_cli.views.league import notices
from wordle_cli.views.league.scorecard import ALL_TIME, CUR_ROUND, ScorecardView
from wordle_cli.views.results import ResultsView
from wordle_cli.views.view import View


class _Scope(click.Choice[str]):
    """The choice of a scorecard's scope. It also accepts ALL_TIME, as scripts write it."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


def _scorecard_options(
    _: App, scope: str | None, season: SeasonChoice | None, **period: Unpack[PeriodOptions]
) -> Keywords:
    has_limits = with_season(period_of(**period), season).has_limits
    if has_limits and scope == CUR_ROUND:
        raise click.UsageError(
            "The options that choose rounds go with all-time, not with cur-round."
        )
    return {**period, "season": season, "all_time": has_limits or scope == ALL_TIME}


@command()
@bundle(
    "options",
    _scorecard_options,
    click.argument("scope", cls=RemoteArgument, required=False, type=_Scope([CUR_ROUND, ALL_TIME])),
    *PERIOD_OPTIONS,
    season_option,
)
def scorecard(app: App, options: Keywords) -> View:
    """Rank the players by score.

    A win scores the attempts allowed, divided by the attempts used. By default it shows the current
    round. Give all-time for every round, or choose rounds with the options.

    \b
    Examples:
      wordle scorecard
      wordle scorecard all-time
      wordle scorecard --month last
      wordle scorecard --round last
      wordle scorecard --season this
      wordle scorecard --since 2026-09-01 --until 2026-12-18
    """
    rows = app.league_to_read().scorecard(**options)
    if not options.pop("all_time"):
        return ScorecardView(rows, None)
    season = options.pop("season")
    period = LeagueQueries(app.snapshot.state.league).numbered(
        with_season(period_of(**options), season)
    )
    _notice_if_cancelled(app, period)
    return ScorecardView(rows, period)


@command()
@table_options
@season_option
def results(app: App, options: Keywords, season: SeasonChoice | None) -> View:
    """Show the league table, with wins, averages and scores.

    By default it covers the current season.

    The average is the number of attempts per game. A loss counts as one attempt more than its
    round allowed. In every format but plain, each player also has a streak of wins and a count of
    the rounds that they missed.

    \b
    Examples:
      wordle results
      wordle results --rank-by average --min-played 5 --format markdown
      wordle results --week last --missed 8 --format chat
      wordle results --season all
      wordle results --by board --format csv
    """
    rows, query = app.league_to_read().results(season=season, **options), query_of(**options)
    queries = LeagueQueries(app.snapshot.state.league)
    period = queries.period_of_results(with_season(query.period, season))
    _notice_if_cancelled(app, period)
    return ResultsView(query._replace(period=period), rows)


def _notice_if_cancelled(app: App, period: Period) -> None:
    if (
        period.round is not None
        and (round := app.snapshot.state.league.rounds.get(period.round)).is_cancelled
    ):
        app.printer.add_notice(notices.cancelled(round.number))
