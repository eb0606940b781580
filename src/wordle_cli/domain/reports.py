"""What the game tells the outside world: frozen values, with their spoilers already removed."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.dictionary import Changes
from wordle_cli.domain.hints import Row


class Registered(NamedTuple):
    players: Sequence[str]


class Renamed(NamedTuple):
    old: str
    new: str


class WordAdded(NamedTuple):
    word: str
    difficulty: int
    was_known: bool


class WordsRemoved(NamedTuple):
    words: Sequence[str]


class Imported(NamedTuple):
    changes: Changes
    skipped: Sequence[str] = ()  # Each bad line's number and cause.
    header: str | None = None
    title: Sequence[str] = ()
    lacks_difficulties: bool = False


class ListedWord(NamedTuple):
    word: str
    difficulty: int | None  # None for a guess-only word.
    waiting: bool
    removed: bool


class BuiltinWords(NamedTuple):
    answers: int
    guess_only: int
    waiting: bool


class WordListing(NamedTuple):
    words: Sequence[ListedWord]
    builtin: BuiltinWords | None


class RoundReport(NamedTuple):
    number: int
    day: date
    letters: int
    attempts: int
    hard: bool
    any_word: bool
    answer: str | None  # None while the round is open.


class Standing(NamedTuple):
    rank: int
    player: str
    score: Fraction


class Result(NamedTuple):
    """A closed round."""

    round: RoundReport
    standings: Sequence[Standing]


class Started(NamedTuple):
    round: RoundReport
    guessable_words: int
    has_players: bool
    closed: RoundReport | None  # The round that this start brought to an end.


class History(NamedTuple):
    results: Sequence[Result]


class BoardReport(NamedTuple):
    player: str
    number: int  # Of the round, or of the daily puzzle.
    day: date | None  # Only a daily puzzle has one.
    letters: int
    attempts: int
    hard: bool
    rows: Sequence[Row]
    status: Status
    answer: str | None

    @property
    def attempts_left(self) -> int:
        return self.attempts - len(self.rows)

    @property
    def score(self) -> Fraction:
        return Fraction(self.attempts, len(self.rows)) if self.status is Status.WON else Fraction()


class PlayerStatus(NamedTuple):
    player: str
    status: Status | None  # None before their first guess.
    attempts_used: int


class LeagueStatus(NamedTuple):
    round: RoundReport | None
    players: Sequence[PlayerStatus]


class Scorecard(NamedTuple):
    scope: str
    standings: Sequence[Standing]
    since: date | None = None
    until: date | None = None


class Stats(NamedTuple):
    player: str
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: Mapping[int, int]  # Wins, by the attempts used.

    @property
    def win_rate(self) -> Fraction:
        return Fraction(self.won, self.played or 1)


class Share(NamedTuple):
    """A finished board without its letters."""

    heading: str
    hints: Sequence[str]
    with_link: bool = False


class DailyResult(NamedTuple):
    """A finished daily, with all that its last screen shows."""

    board: BoardReport
    share: Share
    stats: Stats
    archive: bool
    next_puzzle_in: timedelta
