"""The daily puzzle: one word a day, the same for everyone."""

from dataclasses import dataclass
from datetime import date, timedelta

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport, DailyPuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.dated import DatedGame
from wordle_cli.domain.solo.history import SavedGame, SoloHistory, SoloKind, SoloState
from wordle_cli.domain.solo.nudges import with_next_nudge
from wordle_cli.domain.statistics import ImportedStats

_ORDINARY = HardModeChoice()


@dataclass(frozen=True)
class Daily(DatedGame):
    """One player's daily puzzle of one day."""

    series = Series.DAILY
    kind = SoloKind.DAILY

    mode: HardModeChoice = _ORDINARY

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, game = self._find(state)
        board = play(game.board, word, self.vocabulary(state).guesses)
        return self._save(state, history, game._replace(board=board))

    def nudge(self, state: SoloState) -> BoardReport:
        history, game = self._find(state)
        return self._save(state, history, with_next_nudge(game, self.vocabulary(state).answers))

    def board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        history, game = self._find(state)
        tag = DailyPuzzle(self.number, self.day, game.archive)
        return state.report(history, (self.kind, self.day), game, tag, viewer)

    def _day_after_import(self, history: SoloHistory) -> date:
        return self._first_day(history) or self.today

    def _start_of_stats(
        self, history: SoloHistory, first_game: date
    ) -> tuple[date, ImportedStats | None]:
        """Someone who imports in the evening has played that day elsewhere, so it is not missed."""
        if (imported := history.imported.get(self.kind)) is None:
            return first_game, None
        start = min(imported.before, self.today) + timedelta(1)
        return min(self._first_day(history) or start, start), imported

    def _save(self, state: SoloState, history: SoloHistory, game: SavedGame) -> BoardReport:
        self._games(history)[self.day] = game
        state.save(history)
        return self.board(state)

    def _find(self, state: SoloState) -> tuple[SoloHistory, SavedGame]:
        """Return the saved game, or the one that a first guess would start."""
        history = self._history(state)
        if game := self._games(history).get(self.day):
            self.mode.check(game.board)
            return history, game
        answers = state.lexicon.answers(CLASSIC_LENGTH)
        puzzle = Puzzle(answers[(self.number - 1) % len(answers)], hard=self.mode.rule)
        return history, SavedGame(puzzle.board(), archive=self.day < self.today)
