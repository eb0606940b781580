"""Playing in the league, and following it."""

from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import command, date_option, player_argument
from wordle_cli.domain.league import ALL_TIME, CUR_ROUND
from wordle_cli.domain.reports import BoardReport


@command()
@player_argument
@click.argument("word")
def guess(app: App, player: str, word: str) -> None:
    """Make one guess in the open round.

    \b
    Example:
      wordle guess Ada crane
    """
    with app.change() as state:
        report = state.league.guess(player, word)
    app.show(report)


@command()
@player_argument
def play(app: App, player: str) -> None:
    """Play the open round, letter by letter.

    Without a terminal, it takes one guess a line from stdin.

    \b
    Example:
      wordle play Ada
    """
    from wordle_cli.cli.play import play_game

    league = app.read().league
    number = league.open_round().number

    def submit(word: str) -> BoardReport:
        with app.change() as state:
            return state.league.guess(player, word, number)

    play_game(app, league.board(player), submit, app.show)


class _Scope(click.Choice[str]):
    """Takes the spelling that scripts use, too."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


@command()
@click.argument("scope", required=False, type=_Scope([CUR_ROUND, ALL_TIME]))
@date_option("--since", help="Count rounds started on or after this day.")
@date_option("--until", help="Count rounds started on or before this day.")
def scorecard(app: App, scope: str | None, since: date | None, until: date | None) -> None:
    """Rank the players: this round, all time or a season.

    \b
    Examples:
      wordle scorecard
      wordle scorecard all-time
      wordle scorecard --since 2026-09-01 --until 2026-12-18
    """
    if since or until:
        if scope == CUR_ROUND:
            raise click.UsageError("--since and --until go with all-time, not with cur-round.")
        if since and until and since > until:
            raise click.UsageError("--since is later than --until.")
        scope = ALL_TIME
    app.show(app.read().league.scorecard(scope or CUR_ROUND, since, until))


@command()
def status(app: App) -> None:
    """Show the round, and how far each player is.

    \b
    Example:
      wordle status
    """
    app.show(app.read().league.status())


@command()
def history(app: App) -> None:
    """List closed rounds, with their answers and winners.

    \b
    Example:
      wordle history
    """
    app.show(app.read().league.history())
