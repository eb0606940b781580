"""The games that each player has played alone."""

from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.edits import Edit
from wordle_cli.domain.league.reports import PlayersRemoved
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import NameIndex, parse_name
from wordle_cli.domain.reports import NO_GLOSS, BoardReport, GameTag, Gloss, Nudge, PlayerRenamed
from wordle_cli.domain.secrets import Viewer, visible
from wordle_cli.domain.statistics import ImportedStats


class SavedGame(NamedTuple):
    """One solo game. A game is saved from its first guess on."""

    board: Board
    archive: bool = False  # It is a daily that was started after its day.
    nudges: tuple[Nudge, ...] = ()
    # A game on the session's own words has a copy of them, so later edits can't change it.
    own_words: tuple[Edit, ...] | None = None
    gloss: Gloss = NO_GLOSS
    meaning_shown_after: int | None = None  # The guesses made before --show-meaning showed it.


class PracticeId(NamedTuple):
    """Identifies one of a player's practice games."""

    answer: str
    earlier: int  # How many of the player's games had this answer before.
    own_words: bool = False  # These games are counted apart from those on the built-in words.


class SoloKind(StrEnum):
    """Every kind of solo game. A save, a merge, an erase and a restore all go through this list."""

    DAILY = "daily"
    PRACTICE = "practice"
    TIMES = "times"

    @property
    def noun(self) -> str:
        return {self.DAILY: "daily", self.PRACTICE: "practice game", self.TIMES: "Times game"}[self]


GamePlace = tuple[SoloKind, date | PracticeId]  # Where a game is in its player's history.


@dataclass
class SoloHistory:
    """All of one player's solo games."""

    name: str
    by_kind: dict[SoloKind, dict[Any, SavedGame]] = field(
        default_factory=lambda: {kind: {} for kind in SoloKind}
    )
    imported: dict[SoloKind, ImportedStats] = field(default_factory=dict)

    @property
    def practice(self) -> dict[PracticeId, SavedGame]:
        """The game that was played last comes last."""
        return self.by_kind[SoloKind.PRACTICE]

    @property
    def kinds(self) -> list[SoloKind]:
        """The kinds of which the player has games, or imported figures."""
        return [kind for kind in SoloKind if self.by_kind[kind] or kind in self.imported]

    def boards(self) -> dict[GamePlace, Board]:
        """Return the board of every game, of every kind."""
        return {
            (kind, key): game.board
            for kind, games in self.by_kind.items()
            for key, game in games.items()
        }

    def practice_answers(self, *, own_words: bool) -> list[str]:
        return [key.answer for key in self.practice if key.own_words is own_words]

    def can_still_play(self, kind: SoloKind, key: date | PracticeId) -> bool:
        """Say whether the player has yet to finish the puzzle of a game, whoever's game it is."""
        if isinstance(key, PracticeId):
            if key.own_words:  # It has no code, so nobody else can play it.
                return False
            key = key._replace(earlier=0)
        game = self.by_kind[kind].get(key)
        return game is None or not game.board.is_finished

    def require_continues(self, earlier: Mapping[GamePlace, Board]) -> None:
        """Refuse to go on if this is another player's history, as it is after two renames.

        Every earlier board must still be here. Another window may have added guesses to it.
        """
        now = self.boards()
        for key, board in earlier.items():
            if key not in now or now[key].guesses[: len(board.guesses)] != board.guesses:
                raise refusals.NameChangedOwner(
                    f"The games of {self.name} have been renamed or replaced."
                )

    def merge(self, other: "SoloHistory") -> int:
        """Take over another player's games. Returns how many games both had played."""
        for kind in SoloKind:
            if kind in self.imported and kind in other.imported:  # A sum might count games twice.
                raise refusals.BothImported(
                    f"{other.name} and {self.name} have both imported statistics from another "
                    "Wordle.",
                    about=" --times" if kind is SoloKind.TIMES else "",
                )
        both_played = len(self.boards().keys() & other.boards())
        self.by_kind = {it: _merged(other.by_kind[it], self.by_kind[it]) for it in SoloKind}
        self.imported = self.imported | other.imported
        return both_played


_NO_GAMES = SoloHistory("")


def _merged(given: dict[Any, SavedGame], own: dict[Any, SavedGame]) -> dict[Any, SavedGame]:
    better = {
        key: game
        for key, game in given.items()
        if key in own and game.board.replaces_in_merge(own[key].board)
    }
    return given | own | better


class SoloState:
    """The history of each player, by name. These names have nothing to do with the league's."""

    def __init__(
        self, by_name: MutableMapping[str, SoloHistory], lexicon: Lexicon, league: LeagueState
    ) -> None:
        self.by_name = by_name
        self.lexicon = lexicon
        self.league = league  # Practice on your own words draws from its dictionary.
        self._index = NameIndex(by_name)

    def of(self, player: str) -> SoloHistory:
        """Return the player's history. A new player's is empty, and is kept only after `save`."""
        name = parse_name(player)
        known = self._index.find(name)
        return SoloHistory(name) if known is None else self.by_name[known]

    def save(self, history: SoloHistory) -> None:
        if history.name not in self.by_name:
            self._index.add(history.name)
        self.by_name[history.name] = history
        if not history.kinds:
            self._delete(history)

    def has(self, player: str) -> bool:
        return self._index.find(player) is not None

    def others(self, player: str) -> list[str]:
        """Return the names of everyone else who has played alone."""
        own = self._index.find(player)
        return [name for name in self.by_name if name != own]

    def report(
        self,
        history: SoloHistory,
        place: GamePlace,
        game: SavedGame,
        tag: GameTag,
        viewer: Viewer,
        clue: str | None = None,
    ) -> BoardReport:
        """`clue` is the answer's meaning, if the player is shown it while they guess."""
        you = None if viewer.name is None else self._index.find(viewer.name)
        yours = _NO_GAMES if you is None else self.by_name[you]
        may_see = visible(
            viewer.role,
            answer_in_play=not game.board.is_finished,
            is_anothers=history.name != you and bool(game.board.guesses),
            can_still_play=yours.can_still_play(*place),
        )
        report = BoardReport.of(
            history.name,
            tag,
            game.board,
            may_see,
            game.gloss,
            clue=clue or next((nudge.meaning for nudge in game.nudges), None),
            nudges=game.nudges,
            meaning_shown_after=game.meaning_shown_after,
        )
        return report._replace(sole_player=not self.others(history.name))

    def erase(self, *players: str) -> PlayersRemoved:
        """Delete these players' solo games and imported statistics."""
        erased = {it.name: it for it in map(self._require, players)}
        for history in erased.values():
            self._delete(history)
        games = sum(len(it.boards()) for it in erased.values())
        return PlayersRemoved(tuple(erased), on_record=(), boards_erased=0, games_erased=games)

    def rename(self, old: str, new: str, *, merge: bool = False) -> PlayerRenamed:
        source, target = self._require(old), self.of(new)
        if source is target and merge:
            raise refusals.SamePlayer(f"Both names are {source.name}, and a merge needs two.")
        is_taken = source is not target and self.has(new)
        if is_taken and not merge:
            raise refusals.NameTaken(f"{target.name} already has games of their own.")
        if not is_taken:
            target = SoloHistory(parse_name(new))
        both_played = target.merge(source)
        self._delete(source)
        self.save(target)
        return PlayerRenamed(source.name, target.name, both_played if is_taken else None)

    def _require(self, player: str) -> SoloHistory:
        if not self.has(player):
            problem = "has no solo game"
            raise refusals.UnknownPlayer(self._index.not_found(player, problem))
        return self.of(player)

    def _delete(self, history: SoloHistory) -> None:
        self._index.remove(history.name)
        del self.by_name[history.name]
