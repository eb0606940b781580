"""The options that say which game a command is about, and whose game it is."""

from datetime import date, timedelta
from typing import NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.options.common import complete_player, iso_date, non_script_option
from wordle_cli.cli.play.games import DailyGame, Game, LeagueGame, PracticeGame
from wordle_cli.domain.solo.daily import Daily, day_of
from wordle_cli.domain.solo.practice import Practice

optional_player = click.argument("player", required=False, shell_complete=complete_player)
solo_player_option = non_script_option(
    "--player",
    "named",
    metavar="NAME",
    help="The player of the daily or practice game. "
    "Default: WORDLE_PLAYER, your player setting, or your login name.",
)


def solo_player(app: App, *given: str | None) -> str:
    """Return the one name that was given, or else the default player."""
    names = [name for name in given if name is not None]
    if len(names) > 1:
        raise click.UsageError("Give PLAYER or --player, not both.")
    if (name := names[0] if names else app.settings.player) is None:
        raise click.UsageError("You have no login name: give --player NAME.")
    return name


def _named_date(text: str) -> date:
    days_ago = {"today": 0, "yesterday": 1}.get(text.lower())
    return iso_date(text) if days_ago is None else date.today() - timedelta(days_ago)


def _day(app: App, day: date | None, puzzle: int | None) -> date | None:
    if day is not None and puzzle is not None:
        raise click.UsageError("Give --date or --puzzle, not both.")
    return day if puzzle is None else day_of(puzzle, app.today)


day_options = bundle(
    "day",
    _day,
    non_script_option(
        "--date",
        "day",
        type=_named_date,
        metavar="DAY",
        help="Use the daily of an earlier day: YYYY-MM-DD, or yesterday.",
    ),
    non_script_option("--puzzle", type=int, metavar="N", help="Use the daily with this number."),
)


class GameFlags(NamedTuple):
    """The options that choose a game, apart from the PLAYER argument."""

    round: int | None = None
    daily: bool = False
    day: date | None = None
    practice: bool = False
    challenge: str | None = None
    named: str | None = None  # The value of --player.


def _flags(
    _: App,
    round: int | None,
    daily: bool,
    day: date | None,
    practice: bool,
    challenge: str | None,
    named: str | None,
) -> GameFlags:
    return GameFlags(round, daily, day, practice or challenge is not None, challenge, named)


game_flags = bundle(
    "flags",
    _flags,
    click.option(
        "--round", type=int, metavar="N", help="Use round N of the league. Give PLAYER too."
    ),
    non_script_option("--daily", is_flag=True, help="Use PLAYER's daily, not their league board."),
    day_options,
    non_script_option("--practice", is_flag=True, help="Use practice games, not the daily."),
    non_script_option("--challenge", metavar="CODE", help="Use the practice game with this code."),
    solo_player_option,
)


def game_of(app: App, player: str | None, flags: GameFlags) -> Game:
    """Return the game that the arguments choose.

    The default is today's daily. A PLAYER chooses the league, unless a flag names another game.
    """
    if player is not None and not flags.daily and not flags.practice:
        if flags.named is not None:
            raise click.UsageError("Give PLAYER or --player, not both.")
        if flags.day is not None:
            raise click.UsageError("--date and --puzzle are for the daily. Add --daily.")
        return LeagueGame(app, player, flags.round)
    if flags.round is not None:
        raise click.UsageError(
            "--round is for the league. Give PLAYER, but not --daily or --practice."
        )
    name = solo_player(app, player, flags.named)
    if not flags.practice:
        return DailyGame(app, Daily(name, flags.day or app.today, app.today))
    if flags.daily or flags.day is not None:
        raise click.UsageError("--daily, --date and --puzzle are for the daily, not for practice.")
    return PracticeGame(app, Practice(name, flags.challenge))
