"""Playing alone: the daily puzzle, practice and challenges."""

import time
from datetime import date, datetime, timedelta

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.options.common import BUILTIN_LENGTH, hard_options, seed_option
from wordle_cli.cli.options.game_choice import day_options, solo_player, solo_player_option
from wordle_cli.cli.play.frontends import Sequel, play_out
from wordle_cli.cli.play.games import mention_code, mention_surprises, mention_unfinished
from wordle_cli.cli.play.playthrough import Playthrough, Present
from wordle_cli.domain.game import Game
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.challenge import code_of
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.domain.solo.history import HardModeChoice
from wordle_cli.domain.solo.practice import PracticeGame
from wordle_cli.views.boards import BoardView
from wordle_cli.views.last_screen import LastScreen
from wordle_cli.views.solo import ChallengeView
from wordle_cli.views.view import View


def _mode(app: App, hard: HardRule | None, no_hard: bool) -> HardModeChoice:
    if hard and no_hard:
        raise click.UsageError("Give --hard or --no-hard, not both.")
    if hard:
        return HardModeChoice(hard, insists=True)
    return HardModeChoice() if no_hard else HardModeChoice(app.settings.hard)


_mode_options = bundle(
    "mode",
    _mode,
    hard_options("Keep to earlier hints. Choose it at the first guess."),
    click.option("--no-hard", is_flag=True, help="An ordinary game, whatever your setting."),
)


@command()
@click.argument("word", required=False)
@_mode_options
@day_options
@solo_player_option
def daily(
    app: App, word: str | None, mode: HardModeChoice, day: date | None, named: str | None
) -> View | None:
    """Play or resume today's puzzle (the default).

    With WORD, it makes that one guess. Without a terminal, it takes one guess a line from stdin.

    \b
    Examples:
      wordle
      wordle daily crane
      wordle daily --hard --date yesterday
    """
    game = DailyGame(solo_player(app, named), day or app.today, app.today, mode)
    todays = DailyGame(game.player, app.today, app.today)
    return _play(app, game, word, _presenter(app, todays, next_on=app.today + timedelta(1)))


@command()
@click.argument("word", required=False)
@click.option("--length", type=BUILTIN_LENGTH, metavar="4..8", help="Its letters. Default: 5.")
@_mode_options
@click.option("--challenge", "code", metavar="CODE", help="Play the word of a friend's code.")
@click.option("--give-up", is_flag=True, help="Lose the game under way, and see its word.")
@seed_option
@solo_player_option
def practice(
    app: App,
    word: str | None,
    length: int | None,
    mode: HardModeChoice,
    code: str | None,
    give_up: bool,
    seed: int | None,
    named: str | None,
) -> View | None:
    """Play a random word, as often as you like.

    It resumes an unfinished game, and otherwise starts one. WORD and stdin work as for the daily.

    \b
    Examples:
      wordle practice
      wordle practice --length 7 --hard
      wordle practice --challenge UE3F3ZU5
    """
    if give_up and word is not None:
        raise click.UsageError("Give WORD or --give-up, not both.")
    if word is not None:
        mention_code(app, word)
    game = PracticeGame(solo_player(app, named), code, length, mode, app.seed(seed))
    present = _presenter(app, PracticeGame(game.player))

    def another(last: BoardReport) -> Playthrough:
        return Playthrough(app, app.read(), game._replace(code=None, length=last.letters), present)

    if not give_up:
        return _play(app, game, word, present, another)
    with app.change() as state:
        board = game.give_up(state)
    return present(board)


@command()
@click.argument("word")
def challenge(app: App, word: str) -> View:
    """Make a code with which a friend can play your word.

    WORD is any 4 to 8 letters, such as a name.

    \b
    Example:
      wordle challenge banjo
    """
    mention_code(app, word)
    return ChallengeView(code_of(word))


def _play(
    app: App, game: Game, word: str | None, present: Present, sequel: Sequel | None = None
) -> View | None:
    if word is None:
        state = app.read()
        _greet(app, state, game)
        play_out(app, Playthrough(app, state, game, present), sequel)
        return None
    with app.change() as state:
        _greet(app, state, game)
        board = game.sit_down(state).guess(state, word)
    return present(board)


def _greet(app: App, state: SessionState, game: Game) -> None:
    mention_surprises(app, state, game)
    mention_unfinished(app, state, game)


def _presenter(app: App, record: Game, next_on: date | None = None) -> Present:
    """Shows a finished board on a last screen, with the statistics of `record`."""
    high_contrast = app.settings.high_contrast_share

    def present(board: BoardReport) -> View:
        if not board.is_finished:
            return BoardView(board)
        state, wait = app.read(), None
        if next_on:  # After an earlier day's game, today's may still be there to play.
            wait = _until(next_on) if record.board(state).is_finished else timedelta()
        return LastScreen(board, record.stats(state), high_contrast, wait)

    return present


def _until(day: date) -> timedelta:
    """By timestamps, since the clocks may change before midnight."""
    midnight = datetime.combine(day, datetime.min.time())
    return timedelta(seconds=midnight.timestamp() - time.time())
