"""The daily and practice games that each player has played."""

from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Protocol, TypeVar

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.edits import Edit
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.reports import BoardReport, GameTag, Nudge, PlayerRenamed
from wordle_cli.domain.statistics import ImportedStats
from wordle_cli.domain.wording import did_you_mean, quoted

FIRST_DAY = date(2026, 1, 1)  # The date of daily puzzle 1.

_Key = TypeVar("_Key")


class SavedGame(NamedTuple):
    """One daily or practice game. A game is saved from its first guess on."""

    board: Board
    archive: bool = False  # It is a daily that was started after its day.
    nudges: tuple[Nudge, ...] = ()
    # A game on the session's own words has a copy of them, so later edits can't change it.
    own_words: tuple[Edit, ...] | None = None
    meaning: str | None = None


class PracticeId(NamedTuple):
    """Identifies one of a player's practice games."""

    answer: str
    earlier: int  # How many of the player's games had this answer before.
    own_words: bool = False  # These games are counted apart from those on the built-in words.


@dataclass
class SoloHistory:
    """All of one player's daily and practice games."""

    name: str
    daily: dict[date, SavedGame] = field(default_factory=dict)
    practice: dict[PracticeId, SavedGame] = field(default_factory=dict)  # The latest comes last.
    imported: ImportedStats | None = None

    def practice_answers(self, own_words: bool) -> list[str]:
        return [key.answer for key in self.practice if key.own_words is own_words]

    def copy(self) -> "SoloHistory":
        return replace(self, daily=dict(self.daily), practice=dict(self.practice))

    def require_continues(self, earlier: "SoloHistory") -> None:
        """Refuse to go on if this is another player's history, as it is after two renames."""
        if not (
            _continues(self.daily, earlier.daily) and _continues(self.practice, earlier.practice)
        ):
            raise refusals.NameChangedOwner(
                f"The games of {earlier.name} have been renamed or replaced."
            )

    def merge(self, other: "SoloHistory") -> int:
        """Take over another player's games. Returns how many games both had played."""
        both_played = len(self.daily.keys() & other.daily)
        both_played += len(self.practice.keys() & other.practice)
        self.daily = _merged(other.daily, self.daily)
        self.practice = _merged(other.practice, self.practice)
        self.imported = self.imported or other.imported
        return both_played


def _continues(now: dict[_Key, SavedGame], earlier: dict[_Key, SavedGame]) -> bool:
    """Every earlier game must still be there. Another window may have added guesses to it."""
    return all(
        key in now and now[key].board.guesses[: len(game.board.guesses)] == game.board.guesses
        for key, game in earlier.items()
    )


def _merged(given: dict[_Key, SavedGame], own: dict[_Key, SavedGame]) -> dict[_Key, SavedGame]:
    better = {
        key: game
        for key, game in given.items()
        if key in own and game.board.replaces_in_merge(own[key].board)
    }
    return given | own | better


class SoloHistories:
    """The history of each player, by name. These names have nothing to do with the league's."""

    def __init__(self, by_name: MutableMapping[str, SoloHistory]) -> None:
        self.by_name = by_name
        self._names = {name_key(name): name for name in by_name}

    def of(self, player: str) -> SoloHistory:
        """Return the player's history. A new player's is empty, and is kept only after `save`."""
        name = parse_name(player)
        known = self._names.get(name_key(name))
        return SoloHistory(name) if known is None else self.by_name[known]

    def save(self, history: SoloHistory) -> None:
        if history.daily or history.practice or history.imported:
            self._names[name_key(history.name)] = history.name
            self.by_name[history.name] = history
        elif self.has(history.name):
            del self.by_name[self._names.pop(name_key(history.name))]

    def has(self, player: str) -> bool:
        return name_key(player) in self._names

    def has_others(self, player: str) -> bool:
        return len(self._names) > self.has(player)

    def report(self, history: SoloHistory, game: SavedGame, tag: GameTag) -> BoardReport:
        """The answer is shown when the game ends. So is its meaning, unless a nudge gave that."""
        board = game.board
        nudged = next((nudge.meaning for nudge in game.nudges), None)
        meaning = game.meaning if board.is_finished else nudged
        return replace(
            BoardReport.of(history.name, tag, board, board.is_finished, meaning=meaning),
            nudges=game.nudges,
            sole_player=not self.has_others(history.name),
        )

    def rename(self, old: str, new: str, merge: bool = False) -> PlayerRenamed:
        if not self.has(old):
            advice = did_you_mean(name_key(old), self._names)
            raise refusals.UnknownPlayer(f"{quoted(old)} has no daily or practice game.{advice}")
        source, target = self.of(old), self.of(new)
        if source is target and merge:
            raise refusals.SamePlayer(f"Both names are {source.name}, and a merge needs two.")
        is_taken = source is not target and self.has(new)
        if is_taken and not merge:
            raise refusals.NameTaken(f"{target.name} already has games of their own.")
        if not is_taken:
            target = SoloHistory(parse_name(new))
        both_played = target.merge(source)
        del self.by_name[self._names.pop(name_key(old))]
        self.save(target)
        return PlayerRenamed(source.name, target.name, both_played if is_taken else None)


class SoloState(Protocol):
    """The part of a session that daily and practice games use."""

    histories: SoloHistories
    league: LeagueState
    lexicon: Lexicon


@dataclass(frozen=True)
class HardModeChoice:
    """The hard mode that a player wants. It is fixed for each game by the first guess."""

    rule: HardRule | None = None
    # A rule from the saved setting is not required: a game in progress keeps its own mode.
    required: bool = False

    def check(self, board: Board) -> None:
        """Refuse to continue a game that was started in another mode than the required one."""
        rule = board.puzzle.hard
        if self.required and not board.is_finished and rule is not self.rule:
            began = f"with the {rule} rule" if rule else "without hard mode"
            raise refusals.HardModeAlreadyChosen(
                f"Hard mode is chosen with the first guess, and this game began {began}."
            )
