"""The commands for playing alone: the daily, practice, nudges and challenges."""

from contextlib import suppress
from itertools import pairwise

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import TYPED_ARGUMENTS, command, keywords
from wordle_cli.cli.options.common import mode_options, seed_option
from wordle_cli.cli.options.periods import DayChoice, day_options
from wordle_cli.cli.options.solo_player import (
    notice_newcomer,
    own_games,
    solo_player,
    solo_player_option,
)
from wordle_cli.cli.play.frontends import play_to_end
from wordle_cli.cli.solo.games import DailyGame, PracticeGame, SoloGame
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.refusals import InvalidChallengeCode
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.library import words
from wordle_cli.library.solo.options import PracticeOptions, check_give_up
from wordle_cli.views.solo import notices
from wordle_cli.views.solo.games import ChallengeView, NudgeView
from wordle_cli.views.view import View

_mode_options = mode_options(
    "Hard mode: each guess must agree with the earlier hints. Choose it at your first guess."
)


@command()
@click.argument("word", required=False)
@_mode_options
@day_options
@solo_player_option
def daily(
    app: App, word: str | None, mode: HardModeChoice, when: DayChoice, named: str | None
) -> View | None:
    """Play today's puzzle (the same as `wordle` alone).

    You have six attempts to find a word of five letters. After each guess, a green letter is in
    the right place, a yellow one belongs in another place, and a grey one is not in the word. Your
    game is saved after every guess, so you can leave and continue later.

    Give a WORD to make just one guess. If stdin is not a terminal, each of its lines is a guess.

    \b
    Examples:
      wordle
      wordle daily crane
      wordle daily --hard --date yesterday
    """
    if word is not None and word.lower() == "yesterday":
        app.printer.add_notice(notices.is_a_day())
    _refuse_rule_as_word(word)
    game = DailyGame(app, solo_player(app, named=named), mode, *when)
    return _play(app, game, word)


@command()
@click.argument("word", required=False)
@keywords(
    click.option(
        "--length",
        type=int,
        metavar="N",
        help="Word length, from 4 to 8. Default: 5. With --own-words, any length.",
    ),
    click.option("--own-words", is_flag=True, help="Play the words that you imported or added."),
    click.option(
        "--any-word", is_flag=True, help="With --own-words, accept any letters as a guess."
    ),
    click.option(
        "--show-meaning", is_flag=True, help="With --own-words, show the meaning from the start."
    ),
    click.option("--challenge", metavar="CODE", help="Play the challenge with this code."),
    seed_option,
)
@click.option("--give-up", is_flag=True, help="End the game as a loss, and see its answer.")
@_mode_options
@solo_player_option
def practice(
    app: App,
    word: str | None,
    options: PracticeOptions,
    give_up: bool,
    mode: HardModeChoice,
    named: str | None,
) -> View | None:
    """Play a random word, as often as you like.

    If you have an unfinished practice game, this continues it. Otherwise it starts a new one.

    Give a WORD to make just one guess. If stdin is not a terminal, each of its lines is a guess.

    \b
    Examples:
      wordle practice
      wordle practice --length 7 --hard
      wordle practice --challenge UE3F3ZU5
      wordle practice --own-words --any-word --show-meaning
    """
    check_give_up(word, give_up=give_up)
    if word is not None:
        _refuse_rule_as_word(word)
        _notice_if_code(app, word)
    game = PracticeGame(app, solo_player(app, named=named), mode, options, give_up=give_up)
    return game.view() if give_up else _play(app, game, word)


@command()
@click.option("--practice", is_flag=True, help="Help with your practice game, not the daily.")
@day_options
@solo_player_option
def nudge(app: App, practice: bool, when: DayChoice, named: str | None) -> View:
    """Get a little help with the game that you are playing.

    The first nudge says how many answers still fit. The second names a letter that you have not
    found. Each later one puts a letter in its place. If your own word has a meaning, that comes
    before them all. Your share says how many nudges you took.

    \b
    Examples:
      wordle nudge
      wordle nudge --practice
    """
    return NudgeView(
        own_games(app, named).nudge(practice=practice, day=when.day, puzzle=when.puzzle)
    )


@command()
@click.argument("word")
def challenge(app: App, word: str) -> View:
    """Choose a word for a friend to guess.

    This prints a code that hides the word. Your friend plays it with `wordle practice --challenge
    CODE`. WORD can be any 4 to 8 letters from A to Z, such as a name.

    \b
    Example:
      wordle challenge banjo
    """
    _notice_if_code(app, word)
    return ChallengeView(words.challenge(word))


def _play(app: App, game: SoloGame, word: str | None) -> View | None:
    """Make one guess or, with no word, play the whole game."""
    notice_newcomer(app, game.overview)
    if game.board.date == app.today:
        app.printer.add_notice(notices.left_unfinished(game.overview))
    if word is None:
        play_to_end(app, game)
        return None
    game.guess(word)
    return game.view()


def _refuse_rule_as_word(word: str | None) -> None:
    """`--hard times` looks like a choice of rule, but would spend an attempt on the word TIMES."""
    typed = click.get_current_context().meta[TYPED_ARGUMENTS]
    if word and word.lower() in tuple(HardRule) and ("--hard", word) in pairwise(typed):
        raise click.UsageError(
            f"To choose that rule, type --hard-rule {word.lower()}. "
            f"To guess {word.upper()}, put it before --hard."
        )


def _notice_if_code(app: App, word: str) -> None:
    """Help a player who has typed a challenge code where a word belongs."""
    with suppress(InvalidChallengeCode):
        app.printer.add_notice(notices.is_a_code(code_of(word_of(word))))
