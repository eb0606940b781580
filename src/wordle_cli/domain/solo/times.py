"""The games that a player has finished at the New York Times, and records here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Board, Puzzle
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.refusals import AlreadyRecorded, GameNotOver, NotRecorded
from wordle_cli.domain.reports import BoardReport, TimesPuzzle
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.dated import DatedGame
from wordle_cli.domain.solo.history import SavedGame, SoloHistory, SoloKind, SoloState
from wordle_cli.domain.statistics import ImportedStats, Stats
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput

Skip = Callable[[str], None]  # Takes the cause.


@dataclass(frozen=True)
class TimesGame(DatedGame):
    """One player's game at the Times' puzzle of one day. Only that player knows its answer."""

    series = Series.TIMES
    kind = SoloKind.TIMES

    def board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        history = self._history(state)
        if (game := self._games(history).get(self.day)) is None:
            self._require_no_earlier_game_is_meant(history)
            raise NotRecorded(f"{history.name} has no Times game for {self.day}.")
        tag = TimesPuzzle(self.number, self.day)
        return state.report(history, (self.kind, self.day), game, tag, viewer)

    def saved_board(self, state: SoloState) -> Board | None:
        game = self._games(self._history(state)).get(self.day)
        return game and game.board

    def save(self, state: SoloState, board: Board) -> None:
        history = self._history(state)
        self._games(history)[self.day] = SavedGame(board)
        state.save(history)

    def erase(self, state: SoloState) -> BoardReport:
        """Delete the game, and return its board."""
        if self.saved_board(state) is None:  # Naming another day would invite erasing that one.
            raise NotRecorded(f"{state.of(self.player).name} has no Times game for {self.day}.")
        board, history = self.board(state), self._history(state)
        del self._games(history)[self.day]
        state.save(history)
        return board

    def stats(self, state: SoloState) -> Stats:
        stats, imported = super().stats(state), state.of(self.player).imported.get(self.kind)
        if imported and stats.imported:
            return replace(stats, imported_until=imported.before - timedelta(1))
        return stats

    def _day_after_import(self, history: SoloHistory) -> date:
        return self.day + timedelta(1)

    def _start_of_stats(
        self, history: SoloHistory, first_game: date
    ) -> tuple[date, ImportedStats | None]:
        """The figures stand for all games up to a day. They can't be divided for an earlier one."""
        imported = history.imported.get(self.kind)
        if imported and (imported.before - self.day).days <= 1:
            return imported.before, imported
        return first_game, None


class Recording(NamedTuple):
    """A finished game to record."""

    game: TimesGame
    board: Board
    place: str = ""  # The start of a message about it, such as "Line 3 of games.txt: ".

    @classmethod
    def of(
        cls,
        game: TimesGame,
        guesses: tuple[str, ...],
        answer: str,
        mode: HardModeChoice,
        place: str,
    ) -> "Recording":
        """The words are of one length, and no guess comes after the answer."""
        if len(answer) != CLASSIC_LENGTH:
            raise BadInput(f"{place}The Times' words have five letters, and {answer} does not.")
        if len(guesses) > CLASSIC_ATTEMPTS:
            raise BadInput(f"{place}The Times allows six guesses, and this has {len(guesses)}.")
        board = Puzzle(answer, hard=mode.followed_in(guesses, answer, place)).board(guesses)
        if not board.is_finished:
            raise GameNotOver(
                f"{place}The game is not over: {answer} was not found, and "
                f"{count(CLASSIC_ATTEMPTS - len(guesses), 'attempt')} remained."
            )
        return cls(game, board, place)


class GamesRecorded(NamedTuple):
    """What became of the games that were given."""

    added: int
    unchanged: int
    replaced: int


def record(
    state: SoloState,
    recordings: Sequence[Recording],
    *,
    replace: bool,
    same_mode: bool,
    skip: Skip | None,
) -> GamesRecorded:
    """Save all the games, or none. With `same_mode`, a game in another mode is another game.

    With a `skip`, a game that conflicts with a saved one is reported to it, and left out.
    """
    given: dict[TimesGame, Board] = {}
    changes: dict[TimesGame, Board] = {}
    unchanged = replaced = 0
    for game, board, place in recordings:
        if given.setdefault(game, board) != board:
            raise BadInput(f"{place}This is a second game for the puzzle of {game.day}.")
        saved = game.saved_board(state)
        if game in changes or (saved and _is_same(saved, board, same_mode=same_mode or replace)):
            unchanged += 1
        elif saved and not replace:
            conflict = f"{place}Another game is saved for the puzzle of {game.day}."
            if skip is None:
                raise AlreadyRecorded(conflict)
            skip(conflict)
        else:
            changes[game] = board
            replaced += saved is not None
    for game, board in changes.items():
        game.save(state, board)
    return GamesRecorded(len(changes) - replaced, unchanged, replaced)


def _is_same(one: Board, other: Board, *, same_mode: bool) -> bool:
    has_same_words = (one.guesses, one.puzzle.answer) == (other.guesses, other.puzzle.answer)
    return one == other or (has_same_words and not same_mode)
