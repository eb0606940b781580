"""A league from a group chat."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option
from wordle_cli.cli.options.periods import query_options
from wordle_cli.domain.chat_league import Series
from wordle_cli.domain.standings import ResultsQuery
from wordle_cli.views.tally import TallyView, no_share
from wordle_cli.views.view import View


@command()
@click.argument("file", type=INPUT_FILE)
@click.option(
    "--game",
    type=click.Choice([*map(str, Series)], case_sensitive=False),
    help="The New York Times' puzzle, or this program's daily. Default: times, if the chat has it.",
)
@query_options
@encoding_option
def tally(app: App, file: str, game: str | None, query: ResultsQuery, encoding: str) -> View:
    """Make a league table from the shares in a group chat.

    FILE, or - for stdin, is an unzipped WhatsApp export, or has lines of `Name: text`. A round
    is a puzzle, and --round takes its number. The session is left alone.

    \b
    Examples:
      wordle tally chat.txt
      wordle tally chat.txt --since 2026-09-01 --rank-by average --min-played 10
      wordle tally chat.txt --game daily --by board --format csv
    """
    # Compiling the reader's patterns would slow down `wordle --help`.
    from wordle_cli.readers.chats.reader import read_chat

    with opened(file, encoding) as source, progress_bar("Reading the chat") as progress:
        found = read_chat(source, app.today, Series(game) if game else None, progress)
    if not found.posts:
        raise no_share(source.name, found)
    return TallyView(query, found)
