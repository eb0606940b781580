"""Looking at one player's games: in the league with PLAYER, and otherwise in the daily."""

import click

from wordle_cli.cli import clipboard
from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.game_options import game_options
from wordle_cli.cli.options import shell_option
from wordle_cli.cli.surprises import read_about
from wordle_cli.domain.game import Game
from wordle_cli.domain.share import share as share_of
from wordle_cli.views.blocks import Squares
from wordle_cli.views.boards import BoardView
from wordle_cli.views.shares import ShareView
from wordle_cli.views.stats import StatsView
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
    squares = Squares(share_of(board), app.settings.high_contrast_share)
    if copy:
        app.printer.afterwards([clipboard.copy(share_text(squares))])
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
