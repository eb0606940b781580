"""The daily puzzle."""

import os
import time
from datetime import date, datetime, timedelta

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import command, daily_date_option, daily_player_option
from wordle_cli.domain.board import Status
from wordle_cli.domain.daily import Visit
from wordle_cli.domain.reports import BoardReport, DailyResult
from wordle_cli.domain.share import share


@command()
@click.argument("word", required=False)
@click.option("--hard", is_flag=True, help="Keep to earlier hints. Choose it at the first guess.")
@daily_date_option
@daily_player_option
def daily(
    app: App, word: str | None, hard: bool, day: date | None, daily_player: str | None
) -> None:
    """Play or resume today's puzzle (the default).

    With WORD, it makes that one guess. Without a terminal, it takes one guess a line from stdin.

    \b
    Examples:
      wordle
      wordle daily crane
      wordle daily --hard --date 2026-01-01
    """
    from wordle_cli.cli.play import play_game

    visit = visit_of(app, daily_player, day)._replace(hard=hard)

    def submit(word: str) -> BoardReport:
        with app.change() as state:
            return state.daily.guess(visit, word)

    def show(board: BoardReport) -> None:
        if board.status is Status.PLAYING:
            app.show(board)
        else:
            stats = app.read().daily.stats(visit._replace(day=app.today, hard=False))
            app.show(DailyResult(board, share(board), stats, _until_end_of(app.today)))

    if word is None:
        play_game(app, app.read().daily.board(visit), submit, show)
    else:
        show(submit(word))


def visit_of(app: App, player: str | None, day: date | None) -> Visit:
    if player is None:
        player = os.environ.get("WORDLE_PLAYER") or _login_name()
    return Visit(player, day or app.today, app.today)


def _login_name() -> str:
    from getpass import getuser

    try:
        return getuser()
    except (KeyError, OSError, ImportError):
        raise click.UsageError("You have no login name: give --player NAME.") from None


def _until_end_of(day: date) -> timedelta:
    """By timestamps, since the clocks may change before midnight."""
    midnight = datetime.combine(day + timedelta(days=1), datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - time.time())
