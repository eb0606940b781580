"""Noticing what a player might not expect of a game, to tell them after the reply."""

from contextlib import suppress

from wordle_cli.cli.app import App
from wordle_cli.domain.game import Game
from wordle_cli.domain.league.game import LeagueGame
from wordle_cli.domain.refusals import InvalidCode
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.views import notices


def mention_surprises(app: App, state: SessionState, game: Game) -> None:
    """Where a game may well not be the one that its player was looking for."""
    if isinstance(game, LeagueGame):
        app.mention_missing_session()
    elif others := state.histories.others(game.player):
        app.printer.add_notice(notices.other_names(game.player, others))


def mention_unfinished(app: App, state: SessionState, game: Game) -> None:
    if isinstance(game, DailyGame) and (yesterdays := game.left_unfinished(state)):
        app.printer.add_notice(notices.left_unfinished(yesterdays))


def mention_code(app: App, word: str) -> None:
    """For a challenge's code that was typed where a word belongs."""
    with suppress(InvalidCode):
        app.printer.add_notice(notices.is_a_code(code_of(word_of(word))))


def read_about(app: App, game: Game) -> SessionState:
    """For a report on that game."""
    state = app.read()
    mention_surprises(app, state, game)
    if isinstance(game, DailyGame):
        history = state.histories.of(game.player)
        if history.practice and not history.daily:
            app.printer.add_notice(notices.only_practice())
    return state
