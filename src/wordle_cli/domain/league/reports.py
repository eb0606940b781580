"""What the league tells the outside world."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordle_cli.domain.hard_mode import HardRule


class Registered(NamedTuple):
    players: Sequence[str]
    returned: Sequence[str]  # Those of them who had left, and have their record back.


class Removed(NamedTuple):
    players: Sequence[str]
    on_record: Sequence[str]  # Those of them whose results stay.
    boards_erased: int


class WordAdded(NamedTuple):
    word: str
    difficulty: int
    was_known: bool


class RoundReport(NamedTuple):
    number: int
    day: date
    letters: int
    attempts: int
    hard: HardRule | None
    any_word: bool
    answer: str | None  # None while the round is open.
    cancelled: bool


class Started(NamedTuple):
    round: RoundReport
    guessable_words: int
    has_players: bool
    closed: RoundReport | None = None  # The round that this start brought to an end,
    cut_short: int = 0  # and how many of its boards were unfinished.
    repeat: bool = False


class RoundCancellation(NamedTuple):
    """A round that has been cancelled, or counts again."""

    round: RoundReport
    current: RoundReport | None
    repeat: bool = False
