"""Practice: as many games as a player likes.

The word is a random built-in word, a friend's challenge, or one from the session's own dictionary.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import Deck, pick
from wordle_cli.domain.interfaces import CLASSIC_LENGTH, Lexicon
from wordle_cli.domain.league.edits import WordsOfLength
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
from wordle_cli.domain.solo.nudges import with_next_nudge
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary
from wordle_cli.domain.wording import count

_NORMAL_MODE = HardModeChoice()


class _ChosenGame(NamedTuple):
    """A game to play, as it stood when it was chosen."""

    key: PracticeId
    game: SavedGame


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
    seed: int | str = 0
    own_words: bool = False  # A new game takes its word from the session's dictionary.
    any_word: bool = False
    chosen: _ChosenGame | None = None  # The game that `begin` chose.

    def begin(self, state: SoloState) -> "Practice":
        """Choose the game to play: the challenge, the game in progress, or a new word."""
        history = state.histories.of(self.player)
        if key := self._challenge(history) or _in_progress(history):
            _require_no_other(history, key)
            if self.code is None and not self._may_resume(key):
                raise _other_game(key)
            return replace(self, chosen=self._saved_or_new(history, key))
        draw = self._draw_own if self.own_words else self._draw_builtin
        return replace(self, chosen=draw(state, history))

    def another(self) -> "Practice":
        """Return a new game of the same kind as the one that `begin` chose."""
        assert self.chosen is not None
        own_words, puzzle = self.chosen.key.own_words, self.chosen.game.board.puzzle
        length = self.length if own_words else len(puzzle.answer)
        return Practice(self.player, None, length, self.mode, self.seed, own_words, puzzle.any_word)

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, key, game = self._find(state)
        if key not in history.practice:
            _require_no_other(history, key)  # The player may have started one in another window.
        board = play(game.board, word, practice_vocabulary(game, state.lexicon).guesses)
        return _save(state, history, key, game._replace(board=board))

    def nudge(self, state: SoloState) -> BoardReport:
        history, key, game = self._find(state)
        answers = practice_vocabulary(game, state.lexicon).answers
        return _save(state, history, key, with_next_nudge(game, answers))

    def give_up(self, state: SoloState) -> BoardReport:
        history = state.histories.of(self.player)
        if _in_progress(history) is None:
            raise refusals.NotStarted(f"{history.name} has no practice game in progress.")
        # `begin` refuses a code or a length that belongs to another game.
        history, key, game = self.begin(state)._find(state)
        return _save(state, history, key, game._replace(board=game.board.close()))

    def board(self, state: SoloState) -> BoardReport:
        history, _, game = self._find(state)
        return _report(state, history, game)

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
        _, _, game = self._find(state)
        return practice_vocabulary(game, state.lexicon)

    def history(self, state: SoloState) -> tuple[str, list[BoardReport]]:
        """Return the player's name, and all their practice games, oldest first."""
        history = state.histories.of(self.player)
        return history.name, [_report(state, history, game) for game in history.practice.values()]

    def _find(self, state: SoloState) -> tuple[SoloHistory, PracticeId, SavedGame]:
        """Return the saved game, or the one that a first guess would start."""
        history = state.histories.of(self.player)
        choice = self.chosen
        if choice is None:
            key = self._challenge(history) or next(reversed(history.practice), None)
            if key is None:
                raise refusals.NotStarted(f"{history.name} has not played a practice game.")
            choice = self._saved_or_new(history, key)
        if saved := history.practice.get(choice.key):
            self.mode.check(saved.board)
        return history, choice.key, saved or choice.game

    def _may_resume(self, key: PracticeId) -> bool:
        return self.length in (None, len(key.answer)) and (key.own_words or not self.own_words)

    def _saved_or_new(self, history: SoloHistory, key: PracticeId) -> _ChosenGame:
        new = SavedGame(Puzzle(key.answer, hard=self.mode.rule).board())
        return _ChosenGame(key, history.practice.get(key, new))

    def _challenge(self, history: SoloHistory) -> PracticeId | None:
        """Return the player's latest game with the code's word, or a new game with it."""
        if self.code is None:
            return None
        word = word_of(self.code)
        played = history.practice_answers(own_words=False).count(word)
        return PracticeId(word, max(played - 1, 0))

    def _draw_builtin(self, state: SoloState, history: SoloHistory) -> _ChosenGame:
        """Draw one of the built-in words that the player has had least often."""
        answers = state.lexicon.answers(self.length or CLASSIC_LENGTH)
        had = Counter(history.practice_answers(own_words=False))
        least = min(had[word] for word in answers)
        word = pick((it for it in answers if had[it] == least), f"{self.seed}:{had.total()}")
        return self._saved_or_new(history, PracticeId(word, least))

    def _draw_own(self, state: SoloState, history: SoloHistory) -> _ChosenGame:
        """Draw from the dictionary as a league does: each answer once before any comes again."""
        dictionary = state.league.dictionary
        answers = dictionary.latest(self.length).answers if self.length else dictionary.answers()
        if not answers:
            kind = f"answer of {count(self.length, 'letter')}" if self.length else "answer"
            raise refusals.EmptyDictionary(f"The session's dictionary has no {kind}.")
        had = history.practice_answers(own_words=True)
        previous = had[-1] if had else None
        word = Deck.after(had, answers).deal(answers, None, previous, f"{self.seed}:{len(had)}")
        puzzle = Puzzle(word, answers[word], self.mode.rule, self.any_word, dictionary.alphabet)
        game = SavedGame(
            puzzle.board(),
            own_words=dictionary.copy_log(len(word)),
            meaning=dictionary.meanings.get(word),
        )
        return _ChosenGame(PracticeId(word, had.count(word), own_words=True), game)


def practice_vocabulary(game: SavedGame, lexicon: Lexicon) -> Vocabulary:
    """Return the words that a practice game is played with."""
    puzzle = game.board.puzzle
    if game.own_words is None:
        return builtin_vocabulary(lexicon, len(puzzle.answer))
    words = WordsOfLength(lexicon, len(puzzle.answer), game.own_words)
    return Vocabulary(tuple(words.answers), words.guesses, puzzle.alphabet)


def _in_progress(history: SoloHistory) -> PracticeId | None:
    """A player has at most one unfinished game, unless a merge has brought them a second."""
    games = reversed(history.practice.items())
    return next((key for key, game in games if not game.board.is_finished), None)


def _require_no_other(history: SoloHistory, key: PracticeId) -> None:
    resumes = key in history.practice and not history.practice[key].board.is_finished
    if not resumes and (in_progress := _in_progress(history)):
        raise _other_game(in_progress)


def _other_game(key: PracticeId) -> refusals.OtherGameInProgress:
    source = "your own words" if key.own_words else "the built-in words"
    letters = count(len(key.answer), "letter")
    return refusals.OtherGameInProgress(f"A game of {letters}, on {source}, is in progress.")


def _save(state: SoloState, history: SoloHistory, key: PracticeId, game: SavedGame) -> BoardReport:
    history.practice.pop(key, None)  # It moves to the end, as the game played last.
    history.practice[key] = game
    state.histories.save(history)
    return _report(state, history, game)


def _report(state: SoloState, history: SoloHistory, game: SavedGame) -> BoardReport:
    puzzle = game.board.puzzle
    code = code_of(puzzle.answer) if game.own_words is None else None
    return state.histories.report(history, game, PracticePuzzle(code, puzzle.any_word))
