"""The public names of the library. Programs import them from `wordle_cli` itself."""

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.chats.tally_report import (
    ConflictingShare,
    CountedShare,
    PuzzleResult,
    ShareResult,
    SkippedShare,
    TallyReport,
)
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.league.queries import (
    BuiltinWords,
    ClosedRound,
    History,
    LeagueStatus,
    ListedWord,
    NewSeason,
    PlayerStatus,
    WordListing,
)
from wordle_cli.domain.league.reports import (
    Invitation,
    PlayersRegistered,
    PlayersRemoved,
    RoundCancellation,
    RoundReport,
    RoundStarted,
    WordAdded,
    WordsImported,
)
from wordle_cli.domain.reports import (
    BoardReport,
    DailyPuzzle,
    LeagueRound,
    Nudge,
    PlayerRenamed,
    PracticePuzzle,
    Share,
    TimesPuzzle,
)
from wordle_cli.domain.solo.dated import Calendar, CalendarDay
from wordle_cli.domain.solo.nudges import NudgeReport
from wordle_cli.domain.solo.practice import PracticeHistory, PracticeResult
from wordle_cli.domain.standings import BoardResult, PlayerResult, RoundResult, Standing
from wordle_cli.domain.statistics import Stats
from wordle_cli.errors import Refusal, SessionError
from wordle_cli.library.chats import tally
from wordle_cli.library.coach.reviews import analyze, progress
from wordle_cli.library.coach.solving import mark, solve, solve_all
from wordle_cli.library.league.league import League
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.library.words import BuiltinLists, builtin_words, challenge
from wordle_cli.solver.habits import (
    Habit,
    HabitExample,
    Opener,
    ProgressReport,
    ReviewedGame,
    TrendGroup,
)
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.solver.review import Review, ReviewedGuess, WordChance
from wordle_cli.solver.solution import Solution, SolverGames, Suggestion, TriedGuess

__all__ = [
    "Alphabet",
    "BoardReport",
    "BoardResult",
    "BuiltinLists",
    "BuiltinWords",
    "Calendar",
    "CalendarDay",
    "ClosedRound",
    "ConflictingShare",
    "CountedShare",
    "DailyPuzzle",
    "Habit",
    "HabitExample",
    "HardRule",
    "History",
    "Invitation",
    "League",
    "LeagueRound",
    "LeagueStatus",
    "ListedWord",
    "NewSeason",
    "Nudge",
    "NudgeReport",
    "Opener",
    "Outcome",
    "PlayerRenamed",
    "PlayerResult",
    "PlayerStatus",
    "PlayersRegistered",
    "PlayersRemoved",
    "PracticeHistory",
    "PracticePuzzle",
    "PracticeResult",
    "ProgressReport",
    "PuzzleResult",
    "ReasonCode",
    "Refusal",
    "Review",
    "ReviewedGame",
    "ReviewedGuess",
    "RoundCancellation",
    "RoundReport",
    "RoundResult",
    "RoundStarted",
    "Row",
    "SessionError",
    "Share",
    "ShareResult",
    "SkippedShare",
    "SoloPlayer",
    "Solution",
    "SolverGames",
    "Standing",
    "Stats",
    "Status",
    "Suggestion",
    "TallyReport",
    "TimesPuzzle",
    "TrendGroup",
    "TriedGuess",
    "WordAdded",
    "WordChance",
    "WordListing",
    "WordsImported",
    "analyze",
    "builtin_words",
    "challenge",
    "mark",
    "progress",
    "solve",
    "solve_all",
    "tally",
]
