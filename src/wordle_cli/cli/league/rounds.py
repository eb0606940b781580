"""The host's commands for rounds and seasons."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, bundle, command, keywords
from wordle_cli.cli.io.input import confirm
from wordle_cli.cli.options.common import hard_options, key_option, seed_option
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.league.reports import RoundStarted
from wordle_cli.domain.refusals import RoundStillOpen
from wordle_cli.domain.wording import count
from wordle_cli.library.arguments import check_cancel
from wordle_cli.library.league.league import League
from wordle_cli.views.league import notices
from wordle_cli.views.league.rounds import (
    CancellationView,
    EndedView,
    ReopenedView,
    StartedView,
    StatusView,
)
from wordle_cli.views.league.seasons import NewSeasonView
from wordle_cli.views.view import View


@command()
@hard_options("Hard mode for every player: each guess must agree with the earlier hints.")
@keywords(
    click.option("--any-word", is_flag=True, help="Accept any letters as a guess, not only words."),
    click.option("--show-meaning", is_flag=True, help="Show players what the answer means."),
    click.option("--once-a-day", is_flag=True, help="Do nothing if a round was started today."),
    key_option,
    click.option("--word", metavar="WORD", help="Use this answer, and not a random one."),
)
@seed_option
def start(app: App, hard: HardRule | None, options: Keywords, seed: int | None) -> View:
    """Start a new round.

    It draws a random answer from the dictionary. If a round is still open, it is closed first, and
    its unfinished boards count as losses. If that round began today, a terminal asks first.

    \b
    Examples:
      wordle start
      wordle start --once-a-day
      wordle start --hard --word apple
      wordle start --show-meaning --any-word
    """
    options = {**options, "hard_rule": hard, "seed": app.seed(seed)}
    if app.can_ask:
        _confirm_closing(app, trial=League.in_session(app.snapshot).start(**options))
    started = app.league.start(**options)
    app.printer.add_notice(notices.closed_unfinished(started))
    return StartedView(started)


def _confirm_closing(app: App, trial: RoundStarted) -> None:
    """A second `start` on one day is often a slip, and would make people lose their games."""
    if (round := trial.closed) and round.date == app.today and trial.unfinished_boards:
        games = count(trial.unfinished_boards, "game")
        if not confirm(f"Round {round.number} began today, and has {games} in progress. Close it?"):
            raise RoundStillOpen(f"No round was started, and round {round.number} goes on.")


@command()
@click.option(
    "--round", type=int, metavar="N", help="Close round N. If it is already closed, change nothing."
)
def end(app: App, round: int | None) -> View:
    """Close the round, and show its answer.

    Unfinished boards count as losses. If you close a round too soon, use `wordle reopen-round`.

    \b
    Examples:
      wordle end && wordle scorecard
      wordle end --round 3
    """
    return EndedView(app.league.end(round=round))


def _cancel_request(_: App, number: int | None, undo: bool) -> tuple[int | None, bool]:
    check_cancel(number, undo=undo)
    return number, undo


@command()
@bundle(
    "request",
    _cancel_request,
    click.argument("number", metavar="[N]", type=int, required=False),
    click.option("--undo", is_flag=True, help="Make round N count again, as a closed round."),
)
def cancel_round(app: App, request: tuple[int | None, bool]) -> View:
    """Cancel a round, so that it does not count.

    It cancels round N, or by default the last round. The round is closed, and is left out of all
    scores and streaks. It keeps its number and its boards, and `wordle history` shows its number.

    \b
    Examples:
      wordle cancel-round
      wordle cancel-round 3 --undo
    """
    number, undo = request
    return CancellationView(app.league.cancel_round(number, undo=undo))


@command()
def reopen_round(app: App) -> View:
    """Open the current round again.

    Players continue with their boards as they were. Use this if you ended a round too soon. If you
    started the next round too soon, cancel that round first, as in the example.

    \b
    Example:
      wordle cancel-round && wordle reopen-round
    """
    round = app.league.reopen_round()
    if round.number < max(app.snapshot.state.league.seasons.starts, default=0):
        app.printer.add_notice(notices.of_an_earlier_season(round.number))
    return ReopenedView(round)


@command()
@click.option("--undo", is_flag=True, help="Join the current season to the one before.")
def new_season(app: App, undo: bool) -> View:
    """End the season, and show its final table.

    The open round is closed, and the next round begins a new season. The players, their keys and
    the words all stay. From then on `results` shows the new season, and --season chooses others.

    \b
    Examples:
      wordle new-season --format chat
      wordle new-season && wordle new-season --undo
    """
    return NewSeasonView(app.league.new_season(undo=undo), is_undo=undo)


@command()
def status(app: App) -> View:
    """Show the current round, and who has played it.

    It shows nobody's guesses, and shows the answer only after the round has closed.

    \b
    Example:
      wordle status
    """
    return StatusView(app.league_to_read().status())
