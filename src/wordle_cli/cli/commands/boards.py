"""The commands that show a player's games: a board, its share, statistics and history."""

import re
import sys
from collections.abc import Callable
from typing import TypeVar

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io import clipboard
from wordle_cli.cli.io.input import ask
from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.cli.options.common import shell_option
from wordle_cli.cli.options.game_choice import (
    GameFlags,
    game_flags,
    game_of,
    optional_player,
    solo_player,
    solo_player_option,
)
from wordle_cli.cli.options.periods import date_options
from wordle_cli.cli.play.games import DailyGame, PracticeGame
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice
from wordle_cli.domain.standings import Period
from wordle_cli.domain.statistics import ImportedStats
from wordle_cli.views import notices
from wordle_cli.views.blocks import ShareGrid
from wordle_cli.views.boards import BoardView, ShareView, StatsView
from wordle_cli.views.rounds import HistoryView
from wordle_cli.views.solo import CalendarView, ImportedStatsView, PracticeHistoryView
from wordle_cli.views.text import share_text
from wordle_cli.views.view import View

_Value = TypeVar("_Value")


@command()
@optional_player
@game_flags
def board(app: App, player: str | None, flags: GameFlags) -> View:
    """Show the guesses and hints of one game.

    By default it shows your daily. Give a PLAYER to see their board in the league.

    \b
    Examples:
      wordle board
      wordle board --practice
      wordle board Ada --round 3
    """
    return BoardView(game_of(app, player, flags).board())


@command()
@optional_player
@game_flags
@click.option("--link", is_flag=True, help="Add a link that opens a post on X.")
@shell_option("--copy", is_flag=True, help="Copy the share to the clipboard.")
def share(app: App, player: str | None, flags: GameFlags, link: bool, copy: bool) -> View:
    """Show a finished game as squares, to paste into a chat.

    The squares show the hints but not the letters, so they don't give the answer away. By default
    it shows your daily. Give a PLAYER to share their board in the league.

    \b
    Examples:
      wordle share --copy
      wordle share Ada --link
    """
    grid = ShareGrid(game_of(app, player, flags).share(), app.settings.high_contrast_share)
    if copy:
        app.printer.add_notice([clipboard.copy(share_text(grid))])
    return ShareView(grid, link)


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
      wordle stats --practice
      wordle stats Ada
    """
    game = game_of(app, player, flags)
    return StatsView(game.stats(), game.is_sole_player())


@command()
@optional_player
@date_options
@shell_option("--daily", is_flag=True, help="Show a calendar of your dailies.")
@shell_option("--practice", is_flag=True, help="List your practice games.")
@solo_player_option
def history(
    app: App, player: str | None, period: Period, daily: bool, practice: bool, named: str | None
) -> View:
    """List past rounds, dailies or practice games.

    By default it lists the league's closed rounds, with their answers and winners. A terminal also
    shows the cancelled rounds. With --daily or --practice, it shows your own games, or PLAYER's.

    \b
    Examples:
      wordle history --daily
      wordle history --practice
      wordle history --since 2026-09-01
    """
    if practice:
        if daily or period.has_limits:
            raise click.UsageError(
                "--daily, --since, --until and --month don't go with --practice."
            )
        games = PracticeGame(app, Practice(solo_player(app, player, named)))
        return PracticeHistoryView(*games.history(), games.is_sole_player())
    if daily:
        days = DailyGame(app, Daily(solo_player(app, player, named), app.today, app.today))
        return CalendarView(days.calendar(period), days.is_sole_player())
    if player is not None or named is not None:
        raise click.UsageError("A player goes with --daily or --practice. See also `results`.")
    rounds = app.league_to_read().history(since=period.since, until=period.until)
    if not rounds:
        _point_to_own_games(app)
    return HistoryView(rounds, period)


def _point_to_own_games(app: App) -> None:
    """Without this tip, someone who has only played alone might think their games were lost."""
    state = app.read()
    if state.histories.by_name and not state.league.rounds.last:
        app.printer.add_notice(notices.only_solo_games())


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise click.BadParameter(f"{text!r} is not a whole number, such as 0 or 120.")
    return int(text)


def _wins(text: str) -> tuple[int, ...]:
    numbers = tuple(map(_number, text.replace(",", " ").split()))
    if len(numbers) != CLASSIC_ATTEMPTS:
        raise click.BadParameter("give six numbers, such as 0,5,30,41,20,8.")
    return numbers


@command()
@click.option("--played", type=_number, metavar="N", help="Games played. 0 removes an import.")
@click.option(
    "--wins", type=_wins, metavar="A,B,C,D,E,F", help="Games won in 1, 2, 3, 4, 5 and 6 attempts."
)
@click.option("--streak", type=_number, metavar="N", help="Your current streak.")
@click.option("--max-streak", type=_number, metavar="N", help="Your longest streak.")
@solo_player_option
def import_stats(
    app: App,
    played: int | None,
    wins: tuple[int, ...] | None,
    streak: int | None,
    max_streak: int | None,
    named: str | None,
) -> View:
    """Import your statistics and streak from another Wordle.

    Copy the figures from its statistics screen. On a terminal, you are asked for any that you
    leave out. They count as games before your first daily here. A second import replaces the first.

    \b
    Examples:
      wordle import-stats --played 9 --wins 0,1,2,3,2,0 --streak 2 --max-streak 5
      wordle import-stats --played 0
    """
    daily = Daily(solo_player(app, named), app.today, app.today)
    played = _given_or_asked(played, "--played", "Games played:", _number)
    if played == 0:  # This removes an import, so the other figures may be left out.
        wins, streak, max_streak = wins or (0,) * CLASSIC_ATTEMPTS, streak or 0, max_streak or 0
    imported = ImportedStats(
        played,
        _given_or_asked(wins, "--wins", "Wins in 1, 2, 3, 4, 5 and 6 attempts:", _wins),
        _given_or_asked(streak, "--streak", "Current streak:", _number),
        _given_or_asked(max_streak, "--max-streak", "Longest streak:", _number),
        before=app.today,
    )
    with app.change() as state:
        return ImportedStatsView(daily.import_stats(state, imported))


def _given_or_asked(
    given: _Value | None, option: str, question: str, parse: Callable[[str], _Value]
) -> _Value:
    """Return the option's value. If it is missing, ask for it on a terminal, or else fail."""
    while given is None:
        reply = ask(question) if is_terminal(sys.stdin) else None
        if reply is None:
            raise click.UsageError(f"Missing option '{option}'.")
        try:
            given = parse(reply)
        except click.BadParameter as error:
            write(sys.stderr, f"Try again: {error.message}\n")
    return given
