"""Looking at one player's games: in the league with PLAYER, and otherwise in the daily."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io import clipboard
from wordle_cli.cli.options.common import shell_option
from wordle_cli.cli.options.game_choice import (
    game_options,
    optional_player,
    solo_player,
    solo_player_option,
)
from wordle_cli.cli.options.periods import date_options
from wordle_cli.cli.play.games import mention_unfinished, read_about
from wordle_cli.domain.game import Game
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.reports import share as share_of
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.domain.solo.practice import PracticeGame
from wordle_cli.domain.standings import Period
from wordle_cli.views.blocks import ShareGrid
from wordle_cli.views.boards import BoardView, ShareView, StatsView
from wordle_cli.views.rounds import HistoryView
from wordle_cli.views.solo import CalendarView, PracticeHistoryView
from wordle_cli.views.text import share_text
from wordle_cli.views.view import View


@command()
@game_options
def board(app: App, game: Game) -> View:
    """Show a board.

    \b
    Examples:
      wordle board
      wordle board --practice
      wordle board Ada --round 3
    """
    return BoardView(game.board(read_about(app, game)))


@command()
@game_options
@click.option("--link", is_flag=True, help="Add a link that opens a post on X.")
@shell_option("--copy", is_flag=True, help="Copy it to the clipboard.")
def share(app: App, game: Game, link: bool, copy: bool) -> View:
    """Show a finished board as squares, without its letters.

    \b
    Examples:
      wordle share --copy
      wordle share Ada --link
    """
    board = game.board(read_about(app, game))
    squares = ShareGrid(share_of(board), app.settings.high_contrast_share)
    if copy:
        app.printer.add_notice([clipboard.copy(share_text(squares))])
    return ShareView(squares, link)


@command()
@game_options
def stats(app: App, game: Game) -> View:
    """Show wins, streaks and wins by attempts.

    --round, --date and --challenge show them as they stood then.

    \b
    Examples:
      wordle stats
      wordle stats --practice
      wordle stats Ada
    """
    return StatsView(game.stats(read_about(app, game)))


@command()
@optional_player
@date_options
@shell_option("--daily", is_flag=True, help="A calendar of your daily puzzles.")
@shell_option("--practice", is_flag=True, help="Your practice games.")
@solo_player_option
def history(
    app: App, player: str | None, season: Period, daily: bool, practice: bool, named: str | None
) -> View:
    """List past rounds, or your dailies or practice games.

    \b
    Examples:
      wordle history --since 2026-09-01
      wordle history --daily
      wordle history --practice
    """
    if practice:
        if daily or season != Period():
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
    return HistoryView(LeagueQueries(app.read_league()).history(season))
