"""The daily puzzle."""

import time
from datetime import date, datetime, timedelta

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import command, daily_date_option, daily_player_option
from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport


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
    visit = app.visit(daily_player, day)._replace(hard=hard)

    def submit(word: str) -> BoardReport:
        with app.change() as state:
            return state.daily.guess(visit, word)

    def show(board: BoardReport) -> None:
        if board.status is Status.PLAYING:
            app.show(board)
        else:
            app.show(app.read().daily.result(visit, _until_end_of(app.today)))

    if word is None:
        from wordle_cli.cli.play import play_game

        play_game(app, app.read().daily.board(visit), submit, show)
    else:
        show(submit(word))


def _until_end_of(day: date) -> timedelta:
    """By timestamps, since the clocks may change before midnight."""
    midnight = datetime.combine(day + timedelta(days=1), datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - time.time())
