"""Whose solo games a command is about, with notices for a player who may have meant others."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options.common import non_script_option
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.solo.history import SoloKind
from wordle_cli.domain.solo.overview import Overview
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.views.solo import notices

solo_player_option = non_script_option(
    "--player",
    "named",
    metavar="NAME",
    help="Whose solo games these are. "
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
