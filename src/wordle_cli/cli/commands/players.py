"""The host's commands for players."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.options.common import INPUT_FILE, complete_player, encoding_option, shell_option
from wordle_cli.readers.name_list import read_names
from wordle_cli.views.players import RegisteredView, RemovedView, RenamedView
from wordle_cli.views.view import View
from wordle_cli.views.words import passed_over


@command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@shell_option("--from", "file", type=INPUT_FILE, metavar="FILE", help="A list, with a name a line.")
@encoding_option
def register(app: App, names: tuple[str, ...], file: str | None, encoding: str) -> View:
    """Add players to the league: all of them or none.

    One who had left comes back with their record.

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
@click.option("--merge", is_flag=True, help="NEW has a record too: make the two one.")
@shell_option("--daily", is_flag=True, help="The player of the daily and of practice.")
def rename_player(app: App, old: str, new: str, merge: bool, daily: bool) -> View:
    """Rename a player, who keeps their scores.

    Where a merge finds that both played a game, a finished board beats an unfinished one, and
    otherwise NEW's stands.

    \b
    Examples:
      wordle rename-player Ada "Ada L"
      wordle rename-player Adda Ada --merge
      wordle rename-player old-login new-login --daily
    """
    if not daily:
        return RenamedView(app.league.rename_player(old, new, merge=merge))
    with app.change("merge" if merge else None) as state:
        return RenamedView(state.histories.rename(old, new, merge))


@command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True, shell_complete=complete_player)
@shell_option("--erase", is_flag=True, help="Delete their boards and their name, for good.")
def remove_player(app: App, names: tuple[str, ...], erase: bool) -> View:
    """Take players out of the league. Their results stay.

    \b
    Examples:
      wordle remove-player Ada
      wordle remove-player Ada --erase
    """
    return RemovedView(app.league.remove_player(*names, erase=erase))
