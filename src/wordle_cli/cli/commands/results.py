"""The commands that show a league table: from the session's rounds, or from a group chat."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option
from wordle_cli.cli.options.periods import period_options, query_options
from wordle_cli.domain.chat_league import Aliases, Series
from wordle_cli.domain.standings import Period, ResultsQuery
from wordle_cli.domain.wording import quoted
from wordle_cli.views import notices
from wordle_cli.views.results import ALL_TIME, CUR_ROUND, ResultsView, ScorecardView
from wordle_cli.views.tally import TallyView, nothing_counted
from wordle_cli.views.view import View


class _Scope(click.Choice[str]):
    """The choice of a scorecard's scope. It also accepts ALL_TIME, as scripts write it."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


def _scope(_: App, scope: str | None, period: Period) -> Period | None:
    """Return the period of the scorecard, or None for the current round."""
    if not period.has_limits:
        return period if scope == ALL_TIME else None
    if scope == CUR_ROUND:
        raise click.UsageError(
            "--since, --until, --month and --round go with all-time, not with cur-round."
        )
    return period


@command()
@bundle(
    "period",
    _scope,
    click.argument("scope", required=False, type=_Scope([CUR_ROUND, ALL_TIME])),
    period_options,
)
def scorecard(app: App, period: Period | None) -> View:
    """Rank the players by score.

    A win scores the attempts allowed, divided by the attempts used. By default it shows the current
    round. Give all-time for every round, or choose rounds with the options.

    \b
    Examples:
      wordle scorecard
      wordle scorecard all-time
      wordle scorecard --month last
      wordle scorecard --since 2026-09-01 --until 2026-12-18
    """
    limits = period or Period()
    rows = app.league_to_read().scorecard(
        all_time=period is not None, since=limits.since, until=limits.until, round=limits.round
    )
    _warn_if_cancelled(app, limits)
    return ScorecardView(rows, period)


@command()
@query_options
def results(app: App, query: ResultsQuery) -> View:
    """Show the league table, with wins, averages and scores.

    The average is the number of attempts per game. A loss counts as one attempt more than its
    round allowed. On a terminal, and in the JSON and chat formats, each player also has a streak
    of wins and a count of the rounds that they missed.

    \b
    Examples:
      wordle results
      wordle results --rank-by average --min-played 5 --format markdown
      wordle results --month last --format chat
      wordle results --by board --format csv
    """
    rows = app.league_to_read().results(
        by=query.by,
        since=query.period.since,
        until=query.period.until,
        round=query.period.round,
        rank_by=query.rank_by,
        min_played=query.min_played,
    )
    _warn_if_cancelled(app, query.period)
    return ResultsView(query, rows)


def _warn_if_cancelled(app: App, period: Period) -> None:
    if period.round is not None and app.read().league.rounds.get(period.round).is_cancelled:
        app.printer.add_notice(notices.cancelled(period.round))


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
@query_options
@encoding_option
def tally(
    app: App,
    files: tuple[str, ...],
    game: str | None,
    aliases: Aliases,
    query: ResultsQuery,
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
    return TallyView(query, found, app.today)
