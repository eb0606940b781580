"""The commands that a player uses to play a league round."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import RemoteArgument, command
from wordle_cli.cli.options.common import (
    key_option,
    optional_player,
    player_argument,
    remote_option,
)
from wordle_cli.views.boards import BoardView
from wordle_cli.views.league import notices
from wordle_cli.views.view import View


@command(if_incomplete="This is for a league. For today's puzzle, type `wordle daily WORD`.")
@player_argument
@click.argument("word", cls=RemoteArgument)
@key_option
@remote_option("--round", type=int, metavar="N", help="Refuse the guess unless round N is open.")
def guess(app: App, player: str, word: str, key: str | None, round: int | None) -> View:
    """Make one guess in the open round.

    PLAYER is your name in the league. A refused guess does not use an attempt.

    \b
    Examples:
      wordle guess Ada crane
      wordle guess Ada slate --id message-17 --round 1
    """
    board = app.league.guess(player, word, round=round, key=key)
    if board.unfinished_round:
        app.printer.add_notice(notices.new_board(board))
    return BoardView(board)


@command()
@optional_player
def play(app: App, player: str | None) -> None:
    """Play the open round on the whole screen.

    PLAYER is your name in the league. You can leave it out if you have set WORDLE_PLAYER or your
    player setting. Your board is saved after every guess, so you can leave and continue later. If
    stdin is not a terminal, each of its lines is a guess.

    \b
    Example:
      wordle play Ada
    """
    # Imported here, so that `guess`, which must start quickly, does not load them.
    from wordle_cli.cli.league.game import LeagueGame
    from wordle_cli.cli.play.frontends import play_to_end

    # The login name is no default: under a shared login, it would play someone else's board.
    if (name := app.settings.chosen_player if player is None else player) is None:
        raise click.UsageError(
            "Missing argument 'PLAYER'. This is for a league. "
            "For today's puzzle, type `wordle daily`."
        )
    play_to_end(app, LeagueGame(app, name))
