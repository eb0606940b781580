"""Noticing what a player might not expect of a game, to tell them after the reply."""

from wordle_cli.cli.app import App
from wordle_cli.domain.game import Game, State
from wordle_cli.domain.league.game import LeagueGame
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.views import notices


def mention_surprises(app: App, state: State, game: Game) -> None:
    """Where a game may well not be the one that its player was looking for."""
    if isinstance(game, LeagueGame):
        app.mention_missing_session()
    elif others := state.diaries.others(game.player):
        app.printer.afterwards(notices.other_names(game.player, others))


def mention_unfinished(app: App, state: State, game: Game) -> None:
    if isinstance(game, DailyGame) and (yesterdays := game.left_unfinished(state)):
        app.printer.afterwards(notices.left_unfinished(yesterdays))


def read_about(app: App, game: Game) -> State:
    state = app.read()
    mention_surprises(app, state, game)
    return state
