"""The host's commands that add, rename and remove players."""

import re

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.options.columns import ColumnPairs, column_option, sheet_option
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    complete_player,
    encoding_option,
    non_script_option,
)
from wordle_cli.shell import shell_line
from wordle_cli.views.files import how_it_was_read
from wordle_cli.views.league.players import RegisteredView, RemovedView, RenamedView
from wordle_cli.views.view import View


@command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@non_script_option(
    "--from",
    "file",
    type=INPUT_FILE,
    metavar="FILE",
    help="Read the names from a file: one on each line, or a table with a column named name.",
)
@column_option("name")
@sheet_option
@encoding_option
def register(
    app: App,
    names: tuple[str, ...],
    file: str | None,
    columns: ColumnPairs,
    sheets: tuple[str, ...],
    encoding: str,
) -> View:
    """Add players to the league.

    If any name is refused, nobody is added. A player who was removed comes back with their
    earlier results. If you choose several columns for the name, they are joined with a space.

    \b
    Examples:
      wordle register Ada "Mary Ann"
      wordle register --from class.txt
      wordle register --from 4b.csv --column name=Vorname
      wordle register --from 4b.csv --column name=First --column name=Last
      wordle register --from school.xlsx --sheet 4B
    """
    if meant := _names_in_a_sentence(names):
        advice = "Put only spaces between the names, and quotes around a name of several words"
        raise click.UsageError(f"{advice}: `{shell_line('wordle register', meant, {})}`")
    if file is None:
        if not names or columns or sheets:
            raise click.UsageError("Give a NAME, or --from FILE. --column and --sheet need --from.")
        return RegisteredView(app.league.register(*names))
    from wordle_cli.readers.name_list import read_names  # A script's REGISTER does not need it.

    with opened(file, encoding) as source:
        found = read_names(source, columns, sheets)
    registered = app.league.register(*names, *found.names)
    app.printer.add_notice(how_it_was_read(found, found.names))
    return RegisteredView(registered)


def _names_in_a_sentence(words: tuple[str, ...]) -> list[str]:
    """Return the names that were meant by words such as `Ada, Bo and Cy`, or else no names."""
    if len(words) > 1 and any(word.endswith((",", ";")) for word in words):
        return [it.strip() for it in re.split("[,;]| and | & ", " ".join(words)) if it.strip()]
    names = [word for word in words if word not in ("and", "&")]
    return names if len(names) > 1 and len(names) < len(words) else []


@command()
@click.argument("old", shell_complete=complete_player)
@click.argument("new", shell_complete=complete_player)
@click.option("--merge", is_flag=True, help="NEW is already a player: give them OLD's boards too.")
@non_script_option(
    "--daily",
    is_flag=True,
    help="Rename a player of solo games, not of the league.",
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
    help="With --erase, delete their solo games and imported figures instead.",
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
