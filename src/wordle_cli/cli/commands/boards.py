"""The commands that show a player's games: a board, its share, statistics and history."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, command, keywords
from wordle_cli.cli.io import clipboard
from wordle_cli.cli.options.common import (
    complete_player,
    non_script_option,
    optional_player,
    remote_option,
)
from wordle_cli.cli.options.game_choice import GameFlags, game_flags, game_of
from wordle_cli.cli.options.periods import DATE_OPTIONS, season_option
from wordle_cli.cli.options.solo_player import solo_games, solo_player, solo_player_option
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.periods import SeasonChoice
from wordle_cli.domain.secrets import REFEREE
from wordle_cli.domain.solo.practice import PracticeHistory
from wordle_cli.library.arguments import period_of, with_season
from wordle_cli.library.solo.options import kind_of
from wordle_cli.views.blocks import ShareGrid
from wordle_cli.views.boards import BoardView, ShareView, StatsView
from wordle_cli.views.league.rounds import HistoryView
from wordle_cli.views.solo import notices
from wordle_cli.views.solo.games import CalendarView, PracticeHistoryView
from wordle_cli.views.text import share_text
from wordle_cli.views.view import View


@command()
@optional_player
@game_flags
def board(app: App, player: str | None, flags: GameFlags) -> View:
    """Show the guesses and hints of one game.

    By default it shows your daily. Give a PLAYER to see their board in the league. A terminal shows
    only the colours of another player's game, until you have finished that puzzle yourself.

    \b
    Examples:
      wordle board
      wordle board --practice
      wordle board Ada --round 3
    """
    return BoardView(game_of(app, player, flags, "board", app.viewer).board())


@command()
@optional_player
@game_flags
@remote_option("--link", is_flag=True, help="Add a link that opens a post on X.")
@non_script_option("--copy", is_flag=True, help="Copy the share to the clipboard.")
def share(app: App, player: str | None, flags: GameFlags, link: bool, copy: bool) -> View:
    """Show a finished game as squares, to paste into a chat.

    The squares show the hints but not the letters, so they don't give the answer away. By default
    it shows your daily. Give a PLAYER to share their board in the league.

    \b
    Examples:
      wordle share --copy
      wordle share Ada --link
    """
    game = game_of(app, player, flags, "share", app.viewer)
    grid = ShareGrid(game.share(), app.settings.high_contrast_share)
    if copy:
        app.printer.add_notice([clipboard.copy(share_text(grid))])
    return ShareView(grid, with_link=link)


@command()
@optional_player
@game_flags
def stats(app: App, player: str | None, flags: GameFlags) -> View:
    """Show your wins, streaks and attempts.

    By default it counts your dailies. Give a PLAYER to see their statistics in the league. With
    --round, --date, --puzzle or --challenge, it shows the statistics as they were after that game.

    \b
    Examples:
      wordle stats
      wordle stats --times
      wordle stats --practice
      wordle stats Ada
    """
    game = game_of(app, player, flags, "stats", app.viewer)
    return StatsView(game.stats(), sole_player=game.is_sole_player)


@command()
@click.argument("player", required=False, shell_complete=complete_player)
@keywords(*DATE_OPTIONS, check=period_of)
@season_option
@non_script_option("--daily", is_flag=True, help="Show a calendar of your dailies.")
@non_script_option("--times", is_flag=True, help="Show a calendar of your Times games.")
@non_script_option("--practice", is_flag=True, help="List your practice games.")
@solo_player_option
def history(
    app: App,
    player: str | None,
    options: Keywords,
    season: SeasonChoice | None,
    daily: bool,
    times: bool,
    practice: bool,
    named: str | None,
) -> View:
    """List past rounds, or your own games.

    By default it lists the league's closed rounds, with their answers and winners. A terminal also
    shows the cancelled rounds. With --daily, --times or --practice, it shows your own games, or
    PLAYER's.

    \b
    Examples:
      wordle history --daily
      wordle history --times --month this
      wordle history --practice
      wordle history --since 2026-09-01
    """
    if daily or times or practice:
        if season is not None:
            raise click.UsageError("--season is for the league's rounds.")
        kind = kind_of(daily=daily, times=times, practice=practice)
        games, overview = solo_games(
            app,
            solo_player(app, player, named),
            "stats",
            kind,
            viewer=app.viewer if player is not None else REFEREE,
        )
        listed = games.history(daily=daily, times=times, practice=practice, **options)
        if isinstance(listed, PracticeHistory):
            return PracticeHistoryView(listed, sole_player=not overview.others)
        if daily:
            app.printer.add_notice(notices.left_unfinished(overview))
        return CalendarView(listed, sole_player=not overview.others)
    if player is not None or named is not None:
        raise click.UsageError(
            "A player goes with --daily, --times or --practice. See also `results`."
        )
    rounds = app.league_to_read().history(season=season, **options)
    league, solo = app.snapshot.state
    if solo.by_name and not league.rounds.last:  # They might think that their games were lost.
        app.printer.add_notice(notices.only_solo_games())
    period = with_season(period_of(**options), season)
    return HistoryView(rounds, LeagueQueries(league).numbered(period))
