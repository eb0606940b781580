"""The commands that a player uses to play a league round."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.options.common import key_option, player_argument
from wordle_cli.views.boards import BoardView
from wordle_cli.views.view import View


@command(if_incomplete="This is for a league. For today's puzzle, type `wordle daily WORD`.")
@player_argument
@click.argument("word")
@key_option
@click.option("--round", type=int, metavar="N", help="Refuse the guess unless round N is open.")
def guess(app: App, player: str, word: str, key: str | None, round: int | None) -> View:
    """Make one guess in the open round.

    PLAYER is your name in the league. A refused guess does not use an attempt.

    \b
    Examples:
      wordle guess Ada crane
      wordle guess Ada slate --id message-17 --round 1
    """
    return BoardView(app.league.guess(player, word, round=round, key=key))


@command(if_incomplete="This is for a league. For today's puzzle, type `wordle daily`.")
@player_argument
def play(app: App, player: str) -> None:
    """Play the open round on the whole screen.

    PLAYER is your name in the league. Your board is saved after every guess, so you can leave and
    continue later. If stdin is not a terminal, each of its lines is a guess.

    \b
    Example:
      wordle play Ada
    """
    # Imported here, so that `guess`, which must start quickly, does not load them.
    from wordle_cli.cli.play.frontends import play_to_end
    from wordle_cli.cli.play.games import LeagueGame

    play_to_end(app, LeagueGame(app, player))
