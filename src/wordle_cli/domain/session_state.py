"""Everything that a session file holds, as domain objects."""

from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.solo.history import SoloState


class SessionState(NamedTuple):
    """One league, and every player's solo games."""

    league: LeagueState
    solo: SoloState

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "SessionState":
        league = LeagueState.empty(lexicon)
        return cls(league, SoloState({}, lexicon, league))
