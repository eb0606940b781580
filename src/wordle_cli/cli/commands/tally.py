"""The command that makes a league table from a group chat."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, bundle, command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option
from wordle_cli.cli.options.periods import table_options
from wordle_cli.domain.chat_league import Aliases, Series
from wordle_cli.domain.wording import quoted
from wordle_cli.library.arguments import query_of
from wordle_cli.views.tally import TallyView, nothing_counted
from wordle_cli.views.view import View


def _aliases(_: App, alias: tuple[str, ...]) -> Aliases:
    pairs = []
    for text in alias:
        # A name in a chat may contain "=", so split at the last one.
        old, _sign, new = text.rpartition("=")
        if not old.strip():
            raise click.UsageError(f"Write --alias as OLD=NEW, not as {quoted(text)}.")
        pairs.append((old, new))
    return Aliases(pairs)


@command()
@click.argument("files", metavar="FILE...", type=INPUT_FILE, nargs=-1, required=True)
@click.option(
    "--game",
    type=click.Choice([*map(str, Series)], case_sensitive=False),
    help="Which game to count. times: the New York Times' Wordle. daily: this program's daily. "
    "Default: times, unless the chat has only dailies.",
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
@table_options
@encoding_option
def tally(
    app: App,
    files: tuple[str, ...],
    game: str | None,
    aliases: Aliases,
    options: Keywords,
    encoding: str,
) -> View:
    """Make a league table from the shares in a group chat.

    Export the chat in which people paste their Wordle squares, and give its FILE, or - for stdin.
    A game that is in several files counts once. Each puzzle is a round, so --round takes a puzzle
    number. The session file is not used.

    \b
    A FILE can be:
      a WhatsApp export, as a ZIP or as text
      a JSON export from Telegram Desktop, Messenger or Instagram
      a JSON or CSV export from DiscordChatExporter, or text copied from Discord
      a text export from imessage-exporter
      lines of `Name: text`
      a CSV of messages, with name and text columns
      a CSV of scores, with name, attempts, and puzzle or date columns

    \b
    Examples:
      wordle tally chat.zip
      wordle tally chat.txt --month last --format chat
      wordle tally chat.txt --rank-by average --min-played 10
      wordle tally old.zip new.zip --alias "+44 7700 900123=Cy"
      wordle tally chat.txt --game daily --by board --format csv
    """
    # Compiling the reader's patterns would slow down `wordle --help`.
    from wordle_cli.readers.chats.reader import ChatReader

    reader = ChatReader(app.today, Series(game) if game else None, aliases)
    for file in files:
        with opened(file, encoding) as source, progress_bar("Reading the chat") as progress:
            reader.read(source, progress)
    found = reader.tally()
    if not found.posts:
        raise nothing_counted(found)
    return TallyView(query_of(**options), found, app.today)
