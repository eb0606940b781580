"""The host's command that lets a player in over SSH."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option, player_argument
from wordle_cli.views.league.players import InvitationView
from wordle_cli.views.view import View


@command()
@player_argument
@click.argument("file", type=INPUT_FILE, required=False)
@click.option(
    "--revoke", is_flag=True, help="Forget the keys in FILE or, with no FILE, all of PLAYER's keys."
)
@encoding_option
def invite(app: App, player: str, file: str | None, revoke: bool, encoding: str) -> View:
    """Let a player play from their own computer, over SSH.

    FILE, or - for stdin, is the player's public key, such as their ~/.ssh/id_ed25519.pub. PLAYER is
    registered if they are new. This prints a line for your ~/.ssh/authorized_keys, which lets that
    key play this league as PLAYER, and do nothing else.

    The player needs nothing but SSH. They type `ssh ACCOUNT@HOST`, with your account and machine.

    \b
    Examples:
      wordle invite Ada ada.pub >> ~/.ssh/authorized_keys
      wordle invite Ada ada.pub --revoke
      wordle invite Ada --revoke
    """
    if file is None:
        return InvitationView(app.league.invite(player, revoke=revoke))
    with opened(file, encoding) as source:
        return InvitationView(app.league.invite(player, source, revoke=revoke))
