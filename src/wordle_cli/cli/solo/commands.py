"""The commands for playing alone: the daily, practice, nudges, challenges and imported records."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import TypeVar

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import TYPED_ARGUMENTS, command, keywords
from wordle_cli.cli.io.input import ask
from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.cli.options.common import mode_options, seed_option
from wordle_cli.cli.options.game_choice import (
    day_options,
    notice_newcomer,
    solo_player,
    solo_player_option,
)
from wordle_cli.cli.play.frontends import play_to_end
from wordle_cli.cli.solo.games import DailyGame, PracticeGame, SoloGame
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import InvalidChallengeCode
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.history import HardModeChoice
from wordle_cli.library import words
from wordle_cli.library.solo.options import PracticeOptions, check_give_up
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.views.solo import notices
from wordle_cli.views.solo.games import ChallengeView, ImportedStatsView, NudgeView
from wordle_cli.views.view import View

_Value = TypeVar("_Value")


_mode_options = mode_options(
    "Hard mode: each guess must agree with the earlier hints. Choose it at your first guess."
)


@command()
@click.argument("word", required=False)
@_mode_options
@day_options
@solo_player_option
def daily(
    app: App, word: str | None, mode: HardModeChoice, day: date | None, named: str | None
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
    game = DailyGame(app, solo_player(app, named=named), mode, day)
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
def nudge(app: App, practice: bool, day: date | None, named: str | None) -> View:
    """Get a little help with the game that you are playing.

    The first nudge says how many answers still fit. The second names a letter that you have not
    found. Each later one puts a letter in its place. If your own word has a meaning, that comes
    before them all. Your share says how many nudges you took.

    \b
    Examples:
      wordle nudge
      wordle nudge --practice
    """
    return NudgeView(_player(app, named).nudge(practice=practice, day=day))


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


def _player(app: App, named: str | None) -> SoloPlayer:
    return SoloPlayer.in_session(app.session, solo_player(app, named=named), lambda: app.today)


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


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise click.BadParameter(f"{text!r} is not a whole number, such as 0 or 120.")
    return int(text)


def _wins(text: str) -> tuple[int, ...]:
    numbers = tuple(map(_number, text.replace(",", " ").split()))
    if len(numbers) != CLASSIC_ATTEMPTS:
        raise click.BadParameter("give six numbers, such as 0,5,30,41,20,8.")
    return numbers


@command()
@click.option("--played", type=_number, metavar="N", help="Games played. 0 removes an import.")
@click.option(
    "--wins", type=_wins, metavar="A,B,C,D,E,F", help="Games won in 1, 2, 3, 4, 5 and 6 attempts."
)
@click.option("--streak", type=_number, metavar="N", help="Your current streak.")
@click.option("--max-streak", type=_number, metavar="N", help="Your longest streak.")
@solo_player_option
def import_stats(
    app: App,
    played: int | None,
    wins: tuple[int, ...] | None,
    streak: int | None,
    max_streak: int | None,
    named: str | None,
) -> View:
    """Import your statistics and streak from another Wordle.

    Copy the figures from its statistics screen. On a terminal, you are asked for any that you
    leave out. Imported games come before all your games here, so your streak carries on. A second
    import replaces the first, after a backup.

    \b
    Examples:
      wordle import-stats --played 9 --wins 0,1,2,3,2,0 --streak 2 --max-streak 5
      wordle import-stats --played 0
    """
    player = _player(app, named)
    played = _given_or_asked(played, "--played", "Games played:", _number)
    if played == 0:  # This removes an import, so the other figures may be left out.
        wins, streak, max_streak = wins or (0,) * CLASSIC_ATTEMPTS, streak or 0, max_streak or 0
    stats = player.import_stats(
        played=played,
        wins=_given_or_asked(wins, "--wins", "Wins in 1, 2, 3, 4, 5 and 6 attempts:", _wins),
        streak=_given_or_asked(streak, "--streak", "Current streak:", _number),
        max_streak=_given_or_asked(max_streak, "--max-streak", "Longest streak:", _number),
    )
    return ImportedStatsView(stats)


def _given_or_asked(
    given: _Value | None, option: str, question: str, parse: Callable[[str], _Value]
) -> _Value:
    """Return the option's value. If it is missing, ask for it on a terminal, or else fail."""
    while given is None:
        reply = ask(question) if is_terminal(sys.stdin) else None
        if reply is None:
            raise click.UsageError(f"Missing option '{option}'.")
        try:
            given = parse(reply)
        except click.BadParameter as error:
            write(sys.stderr, f"Try again: {error.message}\n")
    return given
