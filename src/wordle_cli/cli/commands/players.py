"""The host's commands that add, rename and remove players."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    complete_player,
    encoding_option,
    non_script_option,
)
from wordle_cli.readers.name_list import read_names
from wordle_cli.views.players import RegisteredView, RemovedView, RenamedView
from wordle_cli.views.view import View
from wordle_cli.views.words import passed_over


@command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@non_script_option(
    "--from",
    "file",
    type=INPUT_FILE,
    metavar="FILE",
    help="Read the names from a file, one on each line.",
)
@encoding_option
def register(app: App, names: tuple[str, ...], file: str | None, encoding: str) -> View:
    """Add players to the league.

    If any name is refused, nobody is added. A player who was removed comes back with their
    earlier results.

    \b
    Examples:
      wordle register Ada "Mary Ann"
      wordle register --from class.txt
    """
    if file is not None:
        with opened(file, encoding) as source:
            listed, header = read_names(source)
        names += tuple(listed)
        app.printer.add_notice(passed_over(header))
    elif not names:
        raise click.UsageError("Give a NAME, or --from FILE.")
    return RegisteredView(app.league.register(*names))


@command()
@click.argument("old", shell_complete=complete_player)
@click.argument("new", shell_complete=complete_player)
@click.option("--merge", is_flag=True, help="NEW is already a player: give them OLD's boards too.")
@non_script_option(
    "--daily",
    is_flag=True,
    help="Rename a player of dailies and practice games, not of the league.",
)
def rename_player(app: App, old: str, new: str, merge: bool, daily: bool) -> View:
    """Rename a player, or merge two players.

    The player keeps their scores. If both players in a merge played the same game, a finished board
    is kept before an unfinished one. Otherwise NEW's board is kept. A backup is made first.

    \b
    Examples:
      wordle rename-player Ada "Ada L"
      wordle rename-player Adda Ada --merge
      wordle rename-player old-login new-login --daily
    """
    return RenamedView(app.league.rename_player(old, new, merge=merge, daily=daily))


@command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True, shell_complete=complete_player)
@non_script_option(
    "--erase", is_flag=True, help="Also delete their boards and their name. A backup is made first."
)
@non_script_option(
    "--daily",
    is_flag=True,
    help="With --erase, delete their dailies, practice games and imported figures instead.",
)
def remove_player(app: App, names: tuple[str, ...], erase: bool, daily: bool) -> View:
    """Remove players from the league.

    Their results stay in the tables, and `wordle register` brings them back.

    \b
    Examples:
      wordle remove-player Ada
      wordle remove-player Ada --erase
      wordle remove-player Ada --daily --erase
    """
    return RemovedView(app.league.remove_player(*names, erase=erase, daily=daily))
