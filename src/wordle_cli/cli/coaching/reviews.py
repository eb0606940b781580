"""The commands that review finished games: `analyze` for one, and `progress` for many."""

from collections.abc import Iterator, Sequence
from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    attempts_option,
    complete_player,
    encoding_option,
    hard_options,
)
from wordle_cli.cli.options.game_choice import (
    GameFlags,
    game_flags,
    game_of,
    solo_player,
    solo_player_option,
)
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import NotFinished
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice, practice_vocabulary
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.library import reviews
from wordle_cli.readers.game_list import read_games
from wordle_cli.views.progress import ProgressView
from wordle_cli.views.review import ReviewView, taken_for_a_player
from wordle_cli.views.view import View

_BoardAndWords = tuple[BoardReport, Vocabulary]


@command()
@click.argument(
    "words", metavar="[PLAYER | WORD WORD...]", nargs=-1, shell_complete=complete_player
)
@click.option("--answer", metavar="WORD", help="The answer, if none of the WORDs was correct.")
@hard_options("Review the WORDs as a game in hard mode.")
@attempts_option
@game_flags
def analyze(
    app: App,
    words: Sequence[str],
    answer: str | None,
    hard: HardRule | None,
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
        if hard or attempts:
            raise click.UsageError(
                "A saved game is reviewed by its own rules, so leave out --hard and --attempts."
            )
        saved = game_of(app, words[0] if words else None, flags)
        if not saved.knows_player():
            app.printer.add_notice(taken_for_a_player())
        board = saved.board()
        with progress_bar("Reviewing") as bar:
            return ReviewView(reviews.review_saved(board, saved.vocabulary(), bar), board)
    if not words:
        raise click.UsageError("With --answer, also give the words that you guessed.")
    if flags != GameFlags():
        raise click.UsageError("Give a game's words, or the options for a saved game, not both.")
    with progress_bar("Reviewing") as bar:
        review = reviews.analyze(
            words,
            answer=answer,
            hard_rule=hard,
            attempts=attempts or CLASSIC_ATTEMPTS,
            on_progress=bar,
        )
    return ReviewView(review)


@command()
@click.argument("file", type=INPUT_FILE, required=False)
@click.option("--practice", is_flag=True, help="Review practice games instead of dailies.")
@click.option(
    "--last",
    type=click.IntRange(min=1),
    default=reviews.RECENT_GAMES,
    metavar="N",
    help=f"How many of the latest games to review. Default: {reviews.RECENT_GAMES}.",
)
@solo_player_option
@encoding_option
def progress(
    app: App, *, file: str | None, practice: bool, last: int, named: str | None, encoding: str
) -> View:
    """Review your recent games, and see what to work on.

    It reviews your finished dailies, or the games in FILE that you played elsewhere. FILE has one
    game on each line, oldest first: the guesses, and then the answer if all six guesses missed.

    \b
    Examples:
      wordle progress
      wordle progress --practice --last 100
      wordle progress games.txt
    """
    if file is None:
        saved = _saved_games(app, solo_player(app, named), practice=practice)[-last:]
        with progress_bar("Reviewing games") as bar:
            return ProgressView(reviews.progress_of_saved(saved, bar))
    if practice or named is not None:
        raise click.UsageError("--practice and --player are for saved games, not for a FILE.")
    with opened(file, encoding) as source:
        games = read_games(source)
    with progress_bar("Reviewing games") as bar:
        return ProgressView(reviews.progress(games, last=last, on_progress=bar))


def _saved_games(app: App, player: str, *, practice: bool) -> list[_BoardAndWords]:
    """Return the player's finished games, oldest first."""
    state = app.read()
    history = state.histories.of(player)
    games = _practice_games(state, player) if practice else _dailies(state, player, app.today)
    finished = [(board, words) for board, words in games if board.is_finished and board.rows]
    if not finished:
        if practice:
            detail = "practice game to review. Play one with `wordle practice`."
        elif history.practice:
            detail = "daily to review. To review practice games, add --practice."
        else:
            detail = "daily to review. Play one with `wordle daily`."
        raise NotFinished(f"{history.name} has no finished {detail}")
    return finished


def _dailies(state: SessionState, player: str, today: date) -> Iterator[_BoardAndWords]:
    for day in sorted(state.histories.of(player).daily):
        if day <= today:
            daily = Daily(player, day, today)
            yield daily.board(state), daily.vocabulary(state)


def _practice_games(state: SessionState, player: str) -> Iterator[_BoardAndWords]:
    _, boards = Practice(player).history(state)
    for board, game in zip(boards, state.histories.of(player).practice.values(), strict=True):
        yield board, practice_vocabulary(game, state.lexicon)
