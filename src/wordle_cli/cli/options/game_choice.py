"""The options that say which game a command is about, and whose game it is."""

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
from wordle_cli.domain.solo.daily import day_of
from wordle_cli.domain.solo.overview import Overview
from wordle_cli.domain.statistics import Stats
from wordle_cli.library.league.league import League
from wordle_cli.library.solo.options import GameOptions
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.views.solo import notices

if TYPE_CHECKING:
    from wordle_cli import Review

solo_player_option = non_script_option(
    "--player",
    "named",
    metavar="NAME",
    help="The player of the daily or practice game. "
    "Default: WORDLE_PLAYER, your player setting, or your login name.",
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
        type=named_day,
        metavar="DAY",
        help="Use the daily of an earlier day: YYYY-MM-DD, or yesterday.",
    ),
    non_script_option("--puzzle", type=int, metavar="N", help="Use the daily with this number."),
)


class GameFlags(NamedTuple):
    """The options that choose a game, apart from the PLAYER argument."""

    round: RoundChoice | None = None
    daily: bool = False
    day: date | None = None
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
    if player is not None and not flags.daily and not practice:
        if flags.named is not None:
            raise click.UsageError("Give PLAYER or --player, not both.")
        if flags.day is not None:
            raise click.UsageError("--date and --puzzle are for the daily. Add --daily.")
        return LeagueChoice(app.league_to_read(viewer), player, flags.round)
    if flags.round is not None:
        raise click.UsageError(
            "--round is for the league. Give PLAYER, but not --daily or --practice."
        )
    name = solo_player(app, player, flags.named)
    games, overview = solo_games(
        app, name, command, practice=practice, viewer=viewer if player is not None else REFEREE
    )
    game = GameOptions(
        daily=flags.daily, day=flags.day, practice=practice, challenge=flags.challenge
    )
    return SoloChoice(games, game, is_sole_player=not overview.others)


def solo_games(
    app: App, player: str, command: str, *, practice: bool, viewer: Viewer = REFEREE
) -> tuple[SoloPlayer, Overview]:
    """Return a player's saved games, with a notice if they seem to have meant some others.

    Give a `viewer` if the player was named as PLAYER. With --player, the games are the user's own.
    """
    games = SoloPlayer.in_session(app.snapshot, player, lambda: app.today, viewer)
    overview = Overview.of(app.snapshot.state.solo, player, app.today)
    if not (practice or overview.has_dailies):
        app.printer.add_notice(notices.no_daily(overview, command))
    if practice or not overview.is_in_league:
        notice_newcomer(app, overview)
    return games, overview
