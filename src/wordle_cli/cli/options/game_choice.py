"""The options that say which game a command is about, and whose game it is."""

import re
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.options.common import (
    named_day,
    non_script_option,
    remote_option,
    round_choice,
)
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.reports import BoardReport, Share
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.solo.history import SoloKind
from wordle_cli.domain.solo.overview import Overview
from wordle_cli.domain.statistics import Stats
from wordle_cli.library.league.league import League
from wordle_cli.library.solo.options import GameOptions, kind_of
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.views.solo import notices

if TYPE_CHECKING:
    from wordle_cli import Review

solo_player_option = non_script_option(
    "--player",
    "named",
    metavar="NAME",
    help="Whose solo games these are. "
    "Default: WORDLE_PLAYER, your player setting, or your login name.",
)


times_option = non_script_option(
    "--times", is_flag=True, help="Use your games at the New York Times, not the daily."
)


def solo_player(app: App, player: str | None = None, named: str | None = None) -> str:
    """Return the name that was given as PLAYER or as --player, or else the default player."""
    if player is not None and named is not None:
        raise click.UsageError("Give PLAYER or --player, not both.")
    app.settings.player_typed = typed = named if player is None else player
    if (name := app.settings.player if typed is None else typed) is None:
        raise click.UsageError("You have no login name: give --player NAME.")
    return name


def notice_newcomer(app: App, overview: Overview) -> None:
    """A player whose login name has changed would think that their games were lost.

    But someone who chose their name, or who shares the file, must not be led to take another's.
    """
    if overview.is_newcomer:
        is_chosen = app.settings.player_typed or app.settings.chosen_player
        may_be_theirs = not is_chosen and not app.file_session.file().is_shared()
        app.printer.add_notice(notices.newcomer(overview, offer_merge=may_be_theirs))


class DayChoice(NamedTuple):
    """The values of --date and --puzzle. What a number means depends on the kind of game."""

    day: date | None = None
    puzzle: int | None = None


def _puzzle_number(text: str) -> int:
    """A share of the Times writes it as 1,890."""
    try:
        return int(re.sub(r"^([0-9]),([0-9]{3})$", r"\1\2", text))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a puzzle's number.") from None


day_options = bundle(
    "when",
    lambda _, **values: DayChoice(**values),
    non_script_option(
        "--date",
        "day",
        type=named_day,
        metavar="DAY",
        help="Use the puzzle of an earlier day: YYYY-MM-DD, or yesterday.",
    ),
    non_script_option(
        "--puzzle", type=_puzzle_number, metavar="N", help="Use the puzzle with this number."
    ),
)


class GameFlags(NamedTuple):
    """The options that choose a game, apart from the PLAYER argument."""

    round: RoundChoice | None = None
    daily: bool = False
    times: bool = False
    when: DayChoice = DayChoice()
    practice: bool = False
    challenge: str | None = None
    named: str | None = None  # The value of --player.


game_flags = bundle(
    "flags",
    lambda _, **flags: GameFlags(**flags),
    remote_option(
        "--round",
        type=round_choice,
        metavar="N",
        help="Use round N of the league, or last for the last one that closed.",
    ),
    non_script_option("--daily", is_flag=True, help="Use PLAYER's daily, not their league board."),
    times_option,
    day_options,
    non_script_option("--practice", is_flag=True, help="Use practice games, not the daily."),
    non_script_option("--challenge", metavar="CODE", help="Use the practice game with this code."),
    solo_player_option,
)


class LeagueChoice(NamedTuple):
    """A player's board in a round of the league."""

    league: League
    player: str
    round: RoundChoice | None
    is_sole_player: bool = False

    def board(self) -> BoardReport:
        return self.league.board(self.player, round=self.round)

    def share(self) -> Share:
        return self.league.share(self.player, round=self.round)

    def stats(self) -> Stats:
        return self.league.stats(self.player, round=self.round)

    def analyze(self, on_progress: ProgressCallback) -> "Review":
        return self.league.analyze(self.player, round=self.round, on_progress=on_progress)


class SoloChoice(NamedTuple):
    """One of a player's solo games."""

    player: SoloPlayer
    game: GameOptions
    is_sole_player: bool  # Nobody else plays alone here, so a title needs no name.

    def board(self) -> BoardReport:
        return self.player.board(**self.game)

    def share(self) -> Share:
        return self.player.share(**self.game)

    def stats(self) -> Stats:
        return self.player.stats(**self.game)

    def analyze(self, on_progress: ProgressCallback) -> "Review":
        return self.player.analyze(on_progress=on_progress, **self.game)


def game_of(
    app: App, player: str | None, flags: GameFlags, command: str, viewer: Viewer
) -> LeagueChoice | SoloChoice:
    """Return the game that a command's arguments choose.

    The default is today's daily. A PLAYER chooses the league, unless a flag names another game.
    """
    practice = flags.practice or flags.challenge is not None
    if player is not None and not (flags.daily or flags.times or practice):
        if flags.named is not None:
            raise click.UsageError("Give PLAYER or --player, not both.")
        if flags.when != DayChoice():
            raise click.UsageError(
                "--date and --puzzle are not for the league. Add --daily or --times."
            )
        return LeagueChoice(app.league_to_read(viewer), player, flags.round)
    if flags.round is not None:
        raise click.UsageError(
            "--round is for the league. Give PLAYER, but not --daily, --times or --practice."
        )
    name = solo_player(app, player, flags.named)
    kind = kind_of(daily=flags.daily, times=flags.times, practice=practice)
    games, overview = solo_games(
        app, name, command, kind, viewer=viewer if player is not None else REFEREE
    )
    game = GameOptions(
        daily=flags.daily,
        times=flags.times,
        day=flags.when.day,
        puzzle=flags.when.puzzle,
        practice=practice,
        challenge=flags.challenge,
    )
    return SoloChoice(games, game, is_sole_player=not overview.others)


def solo_games(
    app: App, player: str, command: str, kind: SoloKind, viewer: Viewer = REFEREE
) -> tuple[SoloPlayer, Overview]:
    """Return a player's saved games, with a notice if they seem to have meant some others.

    Give a `viewer` if the player was named as PLAYER. With --player, the games are the user's own.
    """
    games = SoloPlayer.in_session(app.snapshot, player, lambda: app.today, viewer)
    overview = Overview.of(app.snapshot.state.solo, player, app.today)
    if kind is SoloKind.DAILY and kind not in overview.kinds:
        app.printer.add_notice(notices.no_daily(overview, command))
    if kind is not SoloKind.DAILY or not overview.is_in_league:
        notice_newcomer(app, overview)
    return games, overview


def own_games(app: App, named: str | None) -> SoloPlayer:
    """Return the user, or the --player that they named, for a command that changes their games."""
    return SoloPlayer.in_session(app.session, solo_player(app, named=named), lambda: app.today)
