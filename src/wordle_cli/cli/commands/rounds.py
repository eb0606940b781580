"""The host's commands for rounds: starting, ending, cancelling and reopening them."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.options.common import hard_options, key_option, seed_option
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.library.arguments import check_cancel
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
@click.option("--show-meaning", is_flag=True, help="Show players what the answer means.")
@click.option("--once-a-day", is_flag=True, help="Do nothing if a round was started today.")
@key_option
@seed_option
@click.option("--word", metavar="WORD", help="Choose the answer instead of drawing it.")
def start(
    app: App,
    hard: HardRule | None,
    any_word: bool,
    show_meaning: bool,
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
    started = app.league.start(
        word=word,
        hard_rule=hard,
        any_word=any_word,
        show_meaning=show_meaning,
        once_a_day=once_a_day,
        key=key,
        seed=app.seed(seed),
    )
    return StartedView(started)


@command()
@click.option(
    "--round", type=int, metavar="N", help="Close only this round, so that a repeat is harmless."
)
def end(app: App, round: int | None) -> View:
    """Close the round and tell its answer.

    \b
    Examples:
      wordle end && wordle scorecard
      wordle end --round 3
    """
    return EndedView(app.league.end(round=round))


def _cancel_request(_: App, number: int | None, undo: bool) -> tuple[int | None, bool]:
    check_cancel(number, undo)
    return number, undo


@command()
@bundle(
    "request",
    _cancel_request,
    click.argument("number", metavar="[N]", type=int, required=False),
    click.option("--undo", is_flag=True, help="Make round N count again, closed."),
)
def cancel_round(app: App, request: tuple[int | None, bool]) -> View:
    """Close a round, and count it nowhere.

    It is round N, or else the last. It keeps its number and its boards.

    \b
    Examples:
      wordle cancel-round
      wordle cancel-round 3 --undo
    """
    number, undo = request
    return CancellationView(app.league.cancel_round(number, undo=undo))


@command()
def reopen_round(app: App) -> View:
    """Open the current round again, with its boards.

    That mends a stray end or, after cancel-round, a stray start.

    \b
    Example:
      wordle cancel-round && wordle reopen-round
    """
    return ReopenedView(app.league.reopen_round())


@command()
def status(app: App) -> View:
    """Show the round, and how far each player is.

    \b
    Example:
      wordle status
    """
    return StatusView(app.league_to_read().status())
