"""The public names of the library. Programs import them from `wordle_cli` itself."""

from wordle_cli.domain.board import Status
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.league.queries import (
    BuiltinWords,
    ClosedRound,
    History,
    LeagueStatus,
    ListedWord,
    PlayerStatus,
    WordListing,
)
from wordle_cli.domain.league.reports import (
    PlayersRegistered,
    PlayersRemoved,
    RoundCancellation,
    RoundReport,
    RoundStarted,
    WordAdded,
    WordsImported,
)
from wordle_cli.domain.reports import BoardReport, PlayerRenamed, Share
from wordle_cli.domain.standings import BoardResult, PlayerResult, RoundResult, Standing
from wordle_cli.domain.statistics import Stats
from wordle_cli.errors import Refusal, SessionError
from wordle_cli.library.league import League
from wordle_cli.library.solving import mark, solve
from wordle_cli.solver.solution import Solution, Suggestion

__all__ = [
    "BoardReport",
    "BoardResult",
    "BuiltinWords",
    "ClosedRound",
    "HardRule",
    "History",
    "League",
    "LeagueStatus",
    "ListedWord",
    "PlayerRenamed",
    "PlayerResult",
    "PlayerStatus",
    "PlayersRegistered",
    "PlayersRemoved",
    "Refusal",
    "RoundCancellation",
    "RoundReport",
    "RoundResult",
    "RoundStarted",
    "Row",
    "SessionError",
    "Share",
    "Solution",
    "Standing",
    "Stats",
    "Status",
    "Suggestion",
    "WordAdded",
    "WordListing",
    "WordsImported",
    "mark",
    "solve",
]
