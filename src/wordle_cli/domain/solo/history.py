"""The games that each player has played alone."""

from collections.abc import Callable, MutableMapping
from datetime import date
from typing import NamedTuple, Protocol, TypeVar

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.refusals import HardModeSettled
from wordle_cli.domain.reports import Renamed
from wordle_cli.domain.wording import did_you_mean, quoted

FIRST_DAY = date(2026, 1, 1)  # Of the daily puzzle.

_When = TypeVar("_When")
_Played = TypeVar("_Played")


class DailyEntry(NamedTuple):
    board: Board
    archive: bool  # It was begun after its day.


class PracticeId(NamedTuple):
    """Tells one of a player's practice games from the rest."""

    answer: str
    earlier: int  # How many of their games had this answer before it.


class SoloHistory(NamedTuple):
    """A game enters it with its first guess."""

    name: str
    daily: dict[date, DailyEntry]
    practice: dict[PracticeId, Board]  # The one played last comes last.

    def merged_with(self, other: "SoloHistory") -> "SoloHistory":
        return SoloHistory(
            self.name,
            _merged(other.daily, self.daily, lambda entry: entry.board),
            _merged(other.practice, self.practice, lambda board: board),
        )

    def clashes(self, other: "SoloHistory") -> int:
        """How many games both have."""
        same_days = self.daily.keys() & other.daily
        return len(same_days) + len(self.practice.keys() & other.practice)


class SoloHistories:
    def __init__(self, by_name: MutableMapping[str, SoloHistory]) -> None:
        self.by_name = by_name
        self._names = {name_key(name): name for name in by_name}

    def of(self, player: str) -> SoloHistory:
        """Their history, or a blank one that is not kept until `keep` is called."""
        name = parse_name(player)
        known = self._names.get(name_key(name))
        return SoloHistory(name, {}, {}) if known is None else self.by_name[known]

    def keep(self, history: SoloHistory) -> None:
        self._names[name_key(history.name)] = history.name
        self.by_name[history.name] = history

    def others(self, player: str) -> list[str]:
        """The names that have games here, if `player` has none."""
        return [] if name_key(player) in self._names else list(self.by_name)

    def rename(self, old: str, new: str, merge: bool = False) -> Renamed:
        if name_key(old) not in self._names:
            advice = did_you_mean(name_key(old), self._names)
            raise refusals.UnknownPlayer(f"{quoted(old)} has no daily or practice game.{advice}")
        giver, held = self.of(old), self.of(new)
        respells = name_key(old) == name_key(new)
        if respells and merge:
            raise refusals.SamePlayer(f"Both names are {giver.name}, and a merge takes two.")
        is_taken = not respells and name_key(new) in self._names
        if is_taken and not merge:
            raise refusals.NameTaken(f"{held.name} already has games of their own.")

        renamed = held.merged_with(giver) if is_taken else giver._replace(name=parse_name(new))
        del self.by_name[self._names.pop(name_key(old))]
        self.keep(renamed)
        return Renamed(giver.name, renamed.name, held.clashes(giver) if is_taken else None)


def _merged(
    given: dict[_When, _Played], held: dict[_When, _Played], board: Callable[[_Played], Board]
) -> dict[_When, _Played]:
    better = {
        when: game
        for when, game in given.items()
        if when in held and board(game).outlasts(board(held[when]))
    }
    return given | held | better


class SoloState(Protocol):
    """The part of a session that a solo game sees."""

    @property
    def histories(self) -> SoloHistories: ...

    @property
    def lexicon(self) -> Lexicon: ...


class HardModeChoice(NamedTuple):
    hard: HardRule | None = None  # For a new game.
    insists: bool = False  # A mere habit gives way to a game that is under way.

    def require_of(self, board: Board) -> None:
        if self.insists and not board.is_finished and board.puzzle.hard is not self.hard:
            rule = board.puzzle.hard
            began = f"under the {rule} rule" if rule else "without it"
            raise HardModeSettled(f"Hard mode is chosen with the first guess, made {began}.")
