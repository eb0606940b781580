"""The games gone by."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.game_options import optional_player, solo_player, solo_player_option
from wordle_cli.cli.options import shell_option
from wordle_cli.cli.season_options import date_options
from wordle_cli.cli.surprises import mention_unfinished, read_about
from wordle_cli.domain.league.ledger import Ledger
from wordle_cli.domain.results import Season
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.domain.solo.practice import PracticeGame
from wordle_cli.views.rounds import HistoryView
from wordle_cli.views.solo import CalendarView, PracticeHistoryView
from wordle_cli.views.view import View


@command()
@optional_player
@date_options
@shell_option("--daily", is_flag=True, help="A calendar of your daily puzzles.")
@shell_option("--practice", is_flag=True, help="Your practice games.")
@solo_player_option
def history(
    app: App, player: str | None, season: Season, daily: bool, practice: bool, named: str | None
) -> View:
    """List past rounds, or your dailies or practice games.

    \b
    Examples:
      wordle history --since 2026-09-01
      wordle history --daily
      wordle history --practice
    """
    if practice:
        if daily or season != Season():
            raise click.UsageError("--daily, --since and --until don't go with --practice.")
        games = PracticeGame(solo_player(app, player, named))
        return PracticeHistoryView(*games.history(read_about(app, games)))
    if daily:
        days = DailyGame(solo_player(app, player, named), app.today, app.today)
        state = read_about(app, days)
        mention_unfinished(app, state, days)
        return CalendarView(days.calendar(state, season.since, season.until))
    if player is not None or named is not None:
        raise click.UsageError("A player goes with --daily or --practice. See also `results`.")
    return HistoryView(Ledger(app.read_league()).history(season))
