"""The options that say which game a command is about: a league board, or a solo game."""

from typing import TYPE_CHECKING, NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.options.common import (
    non_script_option,
    remote_option,
    round_choice,
)
from wordle_cli.cli.options.periods import DayChoice, day_options
from wordle_cli.cli.options.solo_player import solo_games, solo_player, solo_player_option
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.reports import BoardReport, Share
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.statistics import Stats
from wordle_cli.library.league.league import League
from wordle_cli.library.solo.options import GameOptions, kind_of
from wordle_cli.library.solo.player import SoloPlayer

if TYPE_CHECKING:
    from wordle_cli import Review


times_option = non_script_option(
    "--times", is_flag=True, help="Use your games at the New York Times, not the daily."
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
