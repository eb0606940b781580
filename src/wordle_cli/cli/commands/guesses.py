"""Playing in the league."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.options.common import key_option, player_argument
from wordle_cli.views.boards import BoardView
from wordle_cli.views.view import View


@command()
@player_argument
@click.argument("word")
@key_option
@click.option("--round", type=int, metavar="N", help="Refuse it unless this is the open round.")
def guess(app: App, player: str, word: str, key: str | None, round: int | None) -> View:
    """Make one guess in the open round.

    \b
    Examples:
      wordle guess Ada crane
      wordle guess Ada slate --id message-17 --round 1
    """
    with app.change() as state:
        return BoardView(state.league.guess(player, word, round, key))


@command()
@player_argument
def play(app: App, player: str) -> None:
    """Play the open round, letter by letter.

    Without a terminal, it takes one guess a line from stdin.

    \b
    Example:
      wordle play Ada
    """
    from wordle_cli.cli.play.frontends import play_out  # `guess` has no need of these.
    from wordle_cli.cli.play.playthrough import Playthrough
    from wordle_cli.domain.league.game import LeagueGame

    play_out(app, Playthrough(app, app.read(), LeagueGame(player), BoardView))
