"""The `analyze` command, which reviews one finished game."""

from collections.abc import Sequence

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import PlayerArgument, command
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import (
    attempts_option,
    complete_player,
    hard_options,
    mode_of,
    no_hard_option,
)
from wordle_cli.cli.options.game_choice import GameFlags, LeagueChoice, game_flags, game_of
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.secrets import REFEREE
from wordle_cli.library.coach import reviews
from wordle_cli.views.coach.review import ReviewView, taken_for_a_player
from wordle_cli.views.view import View


@command()
@click.argument(
    "words",
    cls=PlayerArgument,
    metavar="[PLAYER | WORD WORD...]",
    nargs=-1,
    shell_complete=complete_player,
)
@click.option("--answer", metavar="WORD", help="The answer, if none of the WORDs was correct.")
@hard_options("Review the WORDs as a game in hard mode. Default: your hard setting.")
@no_hard_option
@attempts_option
@game_flags
def analyze(
    app: App,
    *,
    words: Sequence[str],
    answer: str | None,
    hard: HardRule | None,
    no_hard: bool,
    attempts: int | None,
    flags: GameFlags,
) -> View:
    """Review a finished game: skill, luck and better guesses.

    With no arguments, it reviews today's daily. To review a game that you played somewhere else,
    give its guesses in order. If you lost that game, give the answer with --answer, or as a seventh
    word.

    \b
    Examples:
      wordle analyze
      wordle analyze --times
      wordle analyze Ada --round 3
      wordle analyze crane slung guano
      wordle analyze adieu story crony wrong frown drown --answer brown
    """
    if len(words) <= 1 and answer is None:
        if hard or no_hard or attempts:
            raise click.UsageError(
                "A saved game is reviewed by its own rules, so leave out --hard, --no-hard "
                "and --attempts."
            )
        return _review_saved(app, words[0] if words else None, flags)
    if not words:
        raise click.UsageError("With --answer, also give the words that you guessed.")
    if flags != GameFlags():
        raise click.UsageError("Give a game's words, or the options for a saved game, not both.")
    mode = mode_of(app, hard, no_hard=no_hard)
    with progress_bar("Reviewing") as bar:
        review = reviews.review_typed(words, answer, mode, attempts, bar)
    return ReviewView(review)


def _review_saved(app: App, player: str | None, flags: GameFlags) -> View:
    # A review is for a person to read, so in no format does it serve a referee.
    game = game_of(app, player, flags, "analyze", REFEREE if player is None else app.person)
    roster = app.snapshot.state.league.roster
    if isinstance(game, LeagueChoice) and roster.find(game.player) is None:
        app.printer.add_notice(taken_for_a_player())
    with progress_bar("Reviewing") as bar:
        return ReviewView(game.analyze(bar), game.board())
