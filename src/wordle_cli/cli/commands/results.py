"""LeagueState tables."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.options.periods import query_options, season_options
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.standings import Period
from wordle_cli.views import notices
from wordle_cli.views.results import ALL_TIME, CUR_ROUND, Query, ResultsView, ScorecardView
from wordle_cli.views.view import View


class _Scope(click.Choice[str]):
    """Takes the spelling that scripts use, too."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


def _scope(_: App, scope: str | None, season: Period) -> Period | None:
    """None is the current round."""
    if season == Period():
        return season if scope == ALL_TIME else None
    if scope == CUR_ROUND:
        raise click.UsageError("--since, --until and --round go with all-time, not with cur-round.")
    return season


@command()
@bundle(
    "season",
    _scope,
    click.argument("scope", required=False, type=_Scope([CUR_ROUND, ALL_TIME])),
    season_options,
)
def scorecard(app: App, season: Period | None) -> View:
    """Rank those who have scored: this round, or all time.

    \b
    Examples:
      wordle scorecard
      wordle scorecard all-time
      wordle scorecard --since 2026-09-01 --until 2026-12-18
    """
    return ScorecardView(LeagueQueries(_league(app, season)).scorecard(season), season)


@command()
@query_options
def results(app: App, query: Query) -> View:
    """Show everyone's results: by player, round or board.

    An average is of attempts, and a loss counts as one more than its round allowed.

    \b
    Examples:
      wordle results
      wordle results --rank-by average --min-played 5 --format markdown
      wordle results --by board --format csv
    """
    league = _league(app, query.season)
    contests = LeagueQueries(league).contests(query.season)
    return ResultsView(query, contests, league.roster.members.values())


def _league(app: App, season: Period | None) -> LeagueState:
    league = app.read_league()
    if season and season.number is not None and not league.rounds.get(season.number).counts:
        app.printer.add_notice(notices.cancelled(season.number))
    return league
