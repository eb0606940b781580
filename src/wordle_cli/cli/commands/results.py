"""The commands that show a league's tables: scorecard and results."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.options.periods import period_options, query_options
from wordle_cli.domain.standings import Period, ResultsQuery
from wordle_cli.views import notices
from wordle_cli.views.results import ALL_TIME, CUR_ROUND, ResultsView, ScorecardView
from wordle_cli.views.view import View


class _Scope(click.Choice[str]):
    """The choice of a scorecard's scope. It also accepts ALL_TIME, as scripts write it."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


def _scope(_: App, scope: str | None, period: Period) -> Period | None:
    """Return the period of the scorecard, or None for the current round."""
    if not period.has_limits:
        return period if scope == ALL_TIME else None
    if scope == CUR_ROUND:
        raise click.UsageError(
            "--since, --until, --month and --round go with all-time, not with cur-round."
        )
    return period


@command()
@bundle(
    "period",
    _scope,
    click.argument("scope", required=False, type=_Scope([CUR_ROUND, ALL_TIME])),
    period_options,
)
def scorecard(app: App, period: Period | None) -> View:
    """Rank the players by score.

    A win scores the attempts allowed, divided by the attempts used. By default it shows the current
    round. Give all-time for every round, or choose rounds with the options.

    \b
    Examples:
      wordle scorecard
      wordle scorecard all-time
      wordle scorecard --month last
      wordle scorecard --since 2026-09-01 --until 2026-12-18
    """
    limits = period or Period()
    rows = app.league_to_read().scorecard(
        all_time=period is not None, since=limits.since, until=limits.until, round=limits.round
    )
    _warn_if_cancelled(app, limits)
    return ScorecardView(rows, period)


@command()
@query_options
def results(app: App, query: ResultsQuery) -> View:
    """Show the league table, with wins, averages and scores.

    The average is the number of attempts per game. A loss counts as one attempt more than its
    round allowed. On a terminal, and in the JSON and chat formats, each player also has a streak
    of wins and a count of the rounds that they missed.

    \b
    Examples:
      wordle results
      wordle results --rank-by average --min-played 5 --format markdown
      wordle results --month last --format chat
      wordle results --by board --format csv
    """
    rows = app.league_to_read().results(
        by=query.by,
        since=query.period.since,
        until=query.period.until,
        round=query.period.round,
        rank_by=query.rank_by,
        min_played=query.min_played,
    )
    _warn_if_cancelled(app, query.period)
    return ResultsView(query, rows)


def _warn_if_cancelled(app: App, period: Period) -> None:
    if period.round is not None and app.read().league.rounds.get(period.round).is_cancelled:
        app.printer.add_notice(notices.cancelled(period.round))
