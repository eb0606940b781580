"""Practice: as many games as a player likes, with a random word or one that a friend chose."""

from collections import Counter
from dataclasses import dataclass, replace

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import pick
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport, PracticePuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.history import (
    HardModeChoice,
    PracticeId,
    SavedGame,
    SoloHistory,
    SoloState,
)
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary

_NORMAL_MODE = HardModeChoice()


@dataclass(frozen=True)
class Practice:
    """One player's practice game. It holds no game, so each method takes the state.

    It means the game with the challenge `code` or, with no code, the game played last. To play,
    call `begin` first.
    """

    player: str
    code: str | None = None
    length: int | None = None  # A code has a length of its own.
    mode: HardModeChoice = _NORMAL_MODE
    seed: int = 0
    chosen: PracticeId | None = None  # The game that `begin` chose.

    def begin(self, state: SoloState) -> "Practice":
        """Choose the game to play: the challenge, the game in progress, or a new word."""
        history = state.histories.of(self.player)
        chosen = self._challenge(history) or _in_progress(history) or self._draw(state, history)
        _require_no_other(history, chosen)
        if self.code is None and self.length not in (None, len(chosen.answer)):
            raise _other_game(chosen)
        return replace(self, chosen=chosen)

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, key, game = self._find(state)
        if key not in history.practice:
            _require_no_other(history, key)  # The player may have started one in another window.
        board = play(game.board, word, state.lexicon.guesses(len(key.answer)))
        return _save(state, history, key, game._replace(board=board))

    def give_up(self, state: SoloState) -> BoardReport:
        history = state.histories.of(self.player)
        if _in_progress(history) is None:
            raise refusals.NotStarted(f"{history.name} has no practice game in progress.")
        # `begin` refuses a code or a length that belongs to another game.
        history, key, game = self.begin(state)._find(state)
        return _save(state, history, key, game._replace(board=game.board.close()))

    def board(self, state: SoloState) -> BoardReport:
        history, _, game = self._find(state)
        return _report(history, game)

    def stats(self, state: SoloState) -> Stats:
        """With a code, the statistics are as they stood after that game."""
        history = state.histories.of(self.player)
        outcomes, last = [], self._challenge(history)
        for key, game in history.practice.items():
            outcomes.append(game.board.outcome)
            if key == last:
                break
        return statistics(history.name, outcomes, last_is_open=False)

    def vocabulary(self, state: SoloState) -> Vocabulary:
        return builtin_vocabulary(state.lexicon, self.board(state).letters)

    def history(self, state: SoloState) -> tuple[str, list[BoardReport]]:
        """Return the player's name, and all their practice games, oldest first."""
        history = state.histories.of(self.player)
        return history.name, [_report(history, game) for game in history.practice.values()]

    def _find(self, state: SoloState) -> tuple[SoloHistory, PracticeId, SavedGame]:
        """Return the saved game, or the one that a first guess would start."""
        history = state.histories.of(self.player)
        key = self.chosen or self._challenge(history) or next(reversed(history.practice), None)
        if key is None:
            raise refusals.NotStarted(f"{history.name} has not played a practice game.")
        if game := history.practice.get(key):
            self.mode.check(game.board)
        return history, key, game or SavedGame(Puzzle(key.answer, hard=self.mode.rule).board())

    def _challenge(self, history: SoloHistory) -> PracticeId | None:
        """Return the player's latest game with the code's word, or a new game with it."""
        if self.code is None:
            return None
        word = word_of(self.code)
        played = (key for key in history.practice if key.answer == word)
        return max(played, default=PracticeId(word, 0))

    def _draw(self, state: SoloState, history: SoloHistory) -> PracticeId:
        """Draw one of the words that the player has had least often."""
        answers = state.lexicon.answers(self.length or CLASSIC_LENGTH)
        had = Counter(key.answer for key in history.practice)
        least = min(had[word] for word in answers)
        seed = f"{self.seed}:{len(history.practice)}"
        return PracticeId(pick((word for word in answers if had[word] == least), seed), least)


def _in_progress(history: SoloHistory) -> PracticeId | None:
    """A player has at most one unfinished game, unless a merge has brought them a second."""
    games = reversed(history.practice.items())
    return next((key for key, game in games if not game.board.is_finished), None)


def _require_no_other(history: SoloHistory, key: PracticeId) -> None:
    resumes = key in history.practice and not history.practice[key].board.is_finished
    if not resumes and (in_progress := _in_progress(history)):
        raise _other_game(in_progress)


def _other_game(key: PracticeId) -> refusals.OtherGameInProgress:
    return refusals.OtherGameInProgress(f"A game of {len(key.answer)} letters is in progress.")


def _save(state: SoloState, history: SoloHistory, key: PracticeId, game: SavedGame) -> BoardReport:
    history.practice.pop(key, None)  # It moves to the end, as the game played last.
    history.practice[key] = game
    state.histories.save(history)
    return _report(history, game)


def _report(history: SoloHistory, game: SavedGame) -> BoardReport:
    tag = PracticePuzzle(code_of(game.board.puzzle.answer))
    return BoardReport.of(history.name, tag, game.board, show_answer=game.board.is_finished)
