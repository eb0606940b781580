"""The command that makes a league table from a group chat."""

from typing import Any

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, bundle, command
from wordle_cli.cli.io.input import stdin, unreadable_as_bad_input
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.columns import ColumnPairs, column_option, sheet_option
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option, one_of
from wordle_cli.cli.options.periods import table_options
from wordle_cli.domain.series import Series
from wordle_cli.domain.wording import quoted
from wordle_cli.library import chats as library
from wordle_cli.library.results_query import query_of
from wordle_cli.views.chats import TallyView
from wordle_cli.views.view import View


def _aliases(_: App, alias: tuple[str, ...]) -> dict[str, str]:
    aliases: dict[str, str] = {}
    for text in alias:
        # A name in a chat may contain "=", so split at the last one.
        old, _sign, new = text.rpartition("=")
        if not old.strip():
            raise click.UsageError(f"Write --alias as OLD=NEW, not as {quoted(text)}.")
        if aliases.setdefault(old, new) != new:
            raise click.UsageError(f"--alias gives {quoted(old)} two different new names.")
    return aliases


@command()
@click.argument("files", metavar="FILE...", type=INPUT_FILE, nargs=-1, required=True)
@click.option(
    "--game",
    type=one_of(Series),
    help="Which game to count. times: the New York Times' Wordle. daily: this program's daily. "
    "Default: the one with more shares.",
)
@bundle(
    "aliases",
    _aliases,
    click.option(
        "--alias",
        metavar="OLD=NEW",
        multiple=True,
        help="Count the name OLD as NEW. Repeat it for more names.",
    ),
)
@column_option("name", "text", "attempts", "puzzle", "date", "game", "player")
@sheet_option
@table_options
@encoding_option
def tally(
    app: App,
    files: tuple[str, ...],
    game: Any,  # noqa: ANN401
    aliases: dict[str, str],
    columns: ColumnPairs,
    sheets: tuple[str, ...],
    options: Keywords,
    encoding: str,
) -> View:
    """Make a league table from the shares in a group chat.

    Export the chat in which people paste their Wordle squares, and give its FILE, or - for stdin.
    A game that is in several files counts once. Each puzzle is a round, so --round takes a puzzle
    number, or last for the latest before today's. The session file is not used.

    \b
    A FILE can be:
      a WhatsApp export, as a ZIP or as text, or text copied from WhatsApp
      a JSON export from Telegram Desktop, Messenger or Instagram
      a JSON or CSV export from DiscordChatExporter, or text copied from Discord
      a text export from imessage-exporter
      lines of `Name: text`
      a table of messages, with name and text columns
      a table of scores, with name, attempts, and puzzle or date columns
      a table of scores, with dates and a column or a row for each player

    A table is a CSV file, a Markdown table, an Excel workbook (.xlsx) or a JSON array of objects.

    \b
    Examples:
      wordle tally chat.zip
      wordle tally chat.txt --month last --format chat
      wordle tally chat.txt --rank-by average --min-played 10
      wordle tally old.zip new.zip --alias "+44 7700 900123=Cy"
      wordle tally chat.txt --game daily --by board --format csv
      wordle tally scores.csv --column player=Ada --column player=Bo
      wordle tally scores.xlsx --sheet April --sheet May
    """
    with unreadable_as_bad_input("A file"), progress_bar("Reading the chat") as progress:
        report = library.tally(
            *(stdin(encoding) if file == "-" else file for file in files),
            game=game,
            aliases=aliases,
            columns={role: [it for its, it in columns if its == role] for role, _ in columns},
            sheets=sheets,
            encoding=encoding,
            on_progress=progress,
            **options,
        )
    return TallyView(query_of(**options), report)
