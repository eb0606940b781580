"""The league's rounds: running them, and mending them."""

from collections.abc import Callable

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.options.common import hard_options, key_option, seed_option
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.league.reports import RoundCancellation
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.views.rounds import (
    CancellationView,
    EndedView,
    ReopenedView,
    StartedView,
    StatusView,
)
from wordle_cli.views.view import View


@command()
@hard_options("Every guess must keep to the earlier hints.")
@click.option("--any-word", is_flag=True, help="Accept any letters of the right length.")
@click.option("--once-a-day", is_flag=True, help="Do nothing if a round was started today.")
@key_option
@seed_option
@click.option("--word", metavar="WORD", help="Choose the answer instead of drawing it.")
def start(
    app: App,
    hard: HardRule | None,
    any_word: bool,
    once_a_day: bool,
    key: str | None,
    seed: int | None,
    word: str | None,
) -> View:
    """Start a round, closing the one before.

    \b
    Examples:
      wordle start --once-a-day
      wordle start --hard --word apple
    """
    with app.change() as state:
        return StartedView(
            state.league.start(app.today, app.seed(seed), word, hard, any_word, key, once_a_day)
        )


@command()
def end(app: App) -> View:
    """Close the round and tell its answer.

    \b
    Example:
      wordle end && wordle scorecard
    """
    with app.change() as state:
        round = state.league.rounds.end()
        return EndedView(LeagueQueries(state.league).result(round.number))


Mend = Callable[[LeagueState], RoundCancellation]


def _mend(_: App, number: int | None, undo: bool) -> Mend:
    if not undo:
        return lambda league: league.cancel_round(number)
    if number is None:
        raise click.UsageError("--undo needs the round's number.")
    return lambda league: league.restore_round(number)


@command()
@bundle(
    "mend",
    _mend,
    click.argument("number", metavar="[N]", type=int, required=False),
    click.option("--undo", is_flag=True, help="Make round N count again, closed."),
)
def cancel_round(app: App, mend: Mend) -> View:
    """Close a round, and count it nowhere.

    It is round N, or else the last. It keeps its number and its boards.

    \b
    Examples:
      wordle cancel-round
      wordle cancel-round 3 --undo
    """
    with app.change() as state:
        return CancellationView(mend(state.league))


@command()
def reopen_round(app: App) -> View:
    """Open the current round again, with its boards.

    That mends a stray end or, after cancel-round, a stray start.

    \b
    Example:
      wordle cancel-round && wordle reopen-round
    """
    with app.change() as state:
        return ReopenedView(state.league.rounds.reopen().summary())


@command()
def status(app: App) -> View:
    """Show the round, and how far each player is.

    \b
    Example:
      wordle status
    """
    return StatusView(LeagueQueries(app.read_league()).status())
