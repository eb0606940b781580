"""The `progress` command, which reviews many finished games and sums them up."""

import os
import sys

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, command, keywords
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    hard_options,
    mode_of,
    no_hard_option,
)
from wordle_cli.cli.options.game_choice import times_option
from wordle_cli.cli.options.game_file import GameFile, game_file_options
from wordle_cli.cli.options.periods import DATE_OPTIONS
from wordle_cli.cli.options.solo_player import solo_games, solo_player, solo_player_option
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.library.arguments import RECENT_GAMES
from wordle_cli.library.coach import reviews
from wordle_cli.library.coach.progress_options import ProgressRequest
from wordle_cli.library.solo.options import kind_of
from wordle_cli.views.coach.progress import ProgressView
from wordle_cli.views.view import View


@command()
@click.argument("file", type=INPUT_FILE, required=False)
@click.option("--practice", is_flag=True, help="Review practice games instead of dailies.")
@times_option
@keywords(
    click.option(
        "--last",
        type=click.IntRange(min=1),
        metavar="N",
        help=f"How many of the latest games to review. Default: {RECENT_GAMES}, or every game of "
        "the days that you choose.",
    ),
    *DATE_OPTIONS,
    check=ProgressRequest,
)
@hard_options("Review the games in FILE in hard mode. Default: your hard setting.")
@no_hard_option
@solo_player_option
@game_file_options
def progress(
    app: App,
    *,
    file: str | None,
    practice: bool,
    times: bool,
    options: Keywords,
    hard: HardRule | None,
    no_hard: bool,
    named: str | None,
    game_file: GameFile,
) -> View:
    """Review your recent games, and see what to work on.

    It reviews your finished dailies, or the games in FILE that you played elsewhere. FILE has one
    game on each line, oldest first: the guesses, and then the answer if all six guesses missed.
    A line may start with a date or a puzzle number, which the options that choose days need.
    FILE can also be a table, with columns named Guess 1 to Guess 6, Answer, and Date or Puzzle.

    \b
    Examples:
      wordle progress
      wordle progress --times --month this
      wordle progress --month last
      wordle progress --practice --last 100
      wordle progress games.txt --hard-rule times
      wordle progress games.txt --since 2026-01-01 --until 2026-06-30
    """
    if file is None and (hard or no_hard):
        raise click.UsageError(
            "A saved game is reviewed by its own rules, so leave out --hard and --no-hard."
        )
    if file is None and game_file.has_options:
        raise click.UsageError("--column, --sheet and --keep-going work only with a FILE.")
    options = {**options, "processes": _cores()}
    if file is None:
        saved, _ = solo_games(
            app, solo_player(app, named=named), "analyze", kind_of(practice=practice, times=times)
        )
        with progress_bar("Reviewing games") as bar:
            return ProgressView(
                saved.progress(practice=practice, times=times, on_progress=bar, **options)
            )
    if practice or times or named is not None:
        raise click.UsageError(
            "--practice, --times and --player are for saved games, not for a FILE."
        )
    mode = mode_of(app, hard, no_hard=no_hard)
    games = game_file.read(file, dated=ProgressRequest(**options).period.has_limits)
    with progress_bar("Reviewing games") as bar:
        return ProgressView(reviews.progress_of_typed(games, mode, on_progress=bar, **options))


def _cores() -> int:
    """Return how many cores this process may use. Only Linux can say that it is fewer than all."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
