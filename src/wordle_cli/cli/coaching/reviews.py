"""The commands that review finished games: `analyze` for one, and `progress` for many."""

from collections.abc import Sequence

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import PlayerArgument, command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    attempts_option,
    complete_player,
    encoding_option,
    hard_options,
    mode_of,
    no_hard_option,
)
from wordle_cli.cli.options.game_choice import (
    GameFlags,
    game_flags,
    game_of,
    solo_games,
    solo_player,
    solo_player_option,
    would_spoil,
)
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import AnswerStillSecret, WouldSpoil
from wordle_cli.errors import Refusal
from wordle_cli.library import reviews
from wordle_cli.library.arguments import RECENT_GAMES
from wordle_cli.readers.game_list import read_games
from wordle_cli.views.progress import ProgressView
from wordle_cli.views.review import ReviewView, taken_for_a_player
from wordle_cli.views.view import View

_OWN_RULES = "A saved game is reviewed by its own rules, so leave out"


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
    give its guesses in order. If you lost that game, give the answer with --answer.

    \b
    Examples:
      wordle analyze
      wordle analyze Ada --round 3
      wordle analyze crane slung guano
      wordle analyze adieu story crony wrong frown drown --answer brown
    """
    if len(words) <= 1 and answer is None:
        if hard or no_hard or attempts:
            raise click.UsageError(f"{_OWN_RULES} --hard, --no-hard and --attempts.")
        return _review_saved(app, words[0] if words else None, flags)
    if not words:
        raise click.UsageError("With --answer, also give the words that you guessed.")
    if flags != GameFlags():
        raise click.UsageError("Give a game's words, or the options for a saved game, not both.")
    mode = mode_of(app, hard, no_hard=no_hard)
    with progress_bar("Reviewing") as bar:
        review = reviews.review_typed(words, answer, mode, attempts or CLASSIC_ATTEMPTS, bar)
    return ReviewView(review)


@command()
@click.argument("file", type=INPUT_FILE, required=False)
@click.option("--practice", is_flag=True, help="Review practice games instead of dailies.")
@click.option(
    "--last",
    type=click.IntRange(min=1),
    default=RECENT_GAMES,
    metavar="N",
    help=f"How many of the latest games to review. Default: {RECENT_GAMES}.",
)
@hard_options("Review the games in FILE in hard mode. Default: your hard setting.")
@no_hard_option
@solo_player_option
@encoding_option
def progress(
    app: App,
    *,
    file: str | None,
    practice: bool,
    last: int,
    hard: HardRule | None,
    no_hard: bool,
    named: str | None,
    encoding: str,
) -> View:
    """Review your recent games, and see what to work on.

    It reviews your finished dailies, or the games in FILE that you played elsewhere. FILE has one
    game on each line, oldest first: the guesses, and then the answer if all six guesses missed.
    A line may start with a date or a puzzle number.

    \b
    Examples:
      wordle progress
      wordle progress --practice --last 100
      wordle progress games.txt --hard-rule times
    """
    if file is None and (hard or no_hard):
        raise click.UsageError(f"{_OWN_RULES} --hard and --no-hard.")
    if file is None:
        saved, _ = solo_games(app, solo_player(app, named=named), "analyze", practice=practice)
        with progress_bar("Reviewing games") as bar:
            return ProgressView(saved.progress(practice=practice, last=last, on_progress=bar))
    if practice or named is not None:
        raise click.UsageError("--practice and --player are for saved games, not for a FILE.")
    mode = mode_of(app, hard, no_hard=no_hard)
    with opened(file, encoding) as source:
        games = read_games(source)[-last:]
    with progress_bar("Reviewing games") as bar:
        return ProgressView(reviews.progress_of_typed(games, mode, bar))


def _review_saved(app: App, player: str | None, flags: GameFlags) -> View:
    game = game_of(app, player, flags, "analyze")
    try:
        board = game.source.board(**game.arguments)
    except Refusal:
        if "player" in game.arguments and not app.snapshot.knows(game.arguments["player"]):
            app.printer.add_notice(taken_for_a_player())
        raise
    if player is not None and board.is_finished and not app.settings.is_you(board.player):
        if board.answer is None:
            raise AnswerStillSecret(
                "While a round is open, only a winner can review their own game. "
                "WORDLE_PLAYER, or the player setting, says who you are."
            )
        if would_spoil(app, board):
            raise WouldSpoil(
                "A review would show the answer, and you have not finished that puzzle."
            )
    with progress_bar("Reviewing") as bar:
        return ReviewView(game.source.analyze(on_progress=bar, **game.arguments), board)
