"""The command that brings in a player's figures from another Wordle."""

import re
import sys
from collections.abc import Callable
from datetime import date
from typing import TypeVar

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import ask
from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.cli.options.common import named_day
from wordle_cli.cli.options.solo_player import own_games, solo_player_option
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.views.solo.games import ImportedStatsView
from wordle_cli.views.view import View

_Value = TypeVar("_Value")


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
@click.option("--times", is_flag=True, help="Add them to your Times games, not to your dailies.")
@click.option(
    "--date",
    "day",
    type=named_day,
    metavar="DAY",
    help="With --times, the last day that the figures include. Default: today.",
)
@solo_player_option
def import_stats(
    app: App,
    played: int | None,
    wins: tuple[int, ...] | None,
    streak: int | None,
    max_streak: int | None,
    times: bool,
    day: date | None,
    named: str | None,
) -> View:
    """Import your statistics and streak from another Wordle.

    Copy the figures from its statistics screen. On a terminal, you are asked for any that you
    leave out. A second import replaces the first, after a backup.

    With --times, the figures stand for all your Times games so far, and the games that you record
    from the next puzzle on are added to them. Without it, they come before your first daily. In
    both cases your streak carries on.

    \b
    Examples:
      wordle import-stats --played 9 --wins 0,1,2,3,2,0 --streak 2 --max-streak 5
      wordle import-stats --times --played 0
    """
    player = own_games(app, named)
    played = _given_or_asked(played, "--played", "Games played:", _number)
    if played == 0:  # This removes an import, so the other figures may be left out.
        wins, streak, max_streak = wins or (0,) * CLASSIC_ATTEMPTS, streak or 0, max_streak or 0
    stats = player.import_stats(
        played=played,
        wins=_given_or_asked(wins, "--wins", "Wins in 1, 2, 3, 4, 5 and 6 attempts:", _wins),
        streak=_given_or_asked(streak, "--streak", "Current streak:", _number),
        max_streak=_given_or_asked(max_streak, "--max-streak", "Longest streak:", _number),
        times=times,
        day=day,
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
