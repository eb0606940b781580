"""Practice: as many games as a player likes.

The word is a random built-in word, a friend's challenge, or one from the session's own dictionary.
"""

from collections import Counter
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import Deck, pick
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.league.edits import WordsOfLength
from wordle_cli.domain.reports import BoardReport, PracticePuzzle
from wordle_cli.domain.rules import play
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.history import PracticeId, SavedGame, SoloHistory, SoloKind, SoloState
from wordle_cli.domain.solo.nudges import with_next_nudge
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary, hide_answer
from wordle_cli.domain.wording import count


class PracticeResult(NamedTuple):
    """One game of a player's practice history."""

    challenge: str | None
    answer: str | None
    status: str
    attempts_used: int
    given_up: bool
    meaning: str | None
    spelling: str | None = None


class PracticeHistory(NamedTuple):
    """A player's practice games, oldest first."""

    player: str
    games: tuple[PracticeResult, ...]


class Practice(NamedTuple):
    """One practice game of one player. The session holds it, so each method takes the state."""

    player: str
    key: PracticeId
    start: SavedGame  # The game before its first guess, when the session does not have it yet.
    show_meaning: bool = False

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history = state.of(self.player)
        if self.key not in history.practice:
            _require_no_other(history, self.key)  # The player may have started one elsewhere.
        game = self._game(state)
        board = play(game.board, word, self.vocabulary(state).guesses)
        return self._save(state, game._replace(board=board))

    def nudge(self, state: SoloState) -> BoardReport:
        return self._save(state, with_next_nudge(self._game(state), self.vocabulary(state).answers))

    def give_up(self, state: SoloState) -> BoardReport:
        game = self._game(state)
        return self._save(state, game._replace(board=game.board.close()))

    def board(self, state: SoloState, viewer: Viewer = REFEREE) -> BoardReport:
        game = self._game(state)
        puzzle = game.board.puzzle
        tag = PracticePuzzle(
            None if self.key.own_words else code_of(puzzle.answer),
            puzzle.any_word,
            self.show_meaning,
        )
        meaning = game.gloss.meaning if self.show_meaning else None
        clue = meaning and hide_answer(meaning, puzzle.answer, puzzle.alphabet)
        place = SoloKind.PRACTICE, self.key
        return state.report(state.of(self.player), place, game, tag, viewer, clue)

    def vocabulary(self, state: SoloState) -> Vocabulary:
        game = self._game(state)
        puzzle = game.board.puzzle
        if game.own_words is None:
            return builtin_vocabulary(state.lexicon, len(puzzle.answer))
        words = WordsOfLength(state.lexicon, len(puzzle.answer), game.own_words)
        return Vocabulary(tuple(words.answers), words.guesses, puzzle.alphabet)

    def _game(self, state: SoloState) -> SavedGame:
        game = state.of(self.player).practice.get(self.key, self.start)
        if self.show_meaning and game.gloss.meaning and game.meaning_shown_after is None:
            return game._replace(meaning_shown_after=len(game.board.guesses))
        return game

    def _save(self, state: SoloState, game: SavedGame) -> BoardReport:
        history = state.of(self.player)
        history.practice.pop(self.key, None)  # It moves to the end, as the game played last.
        history.practice[self.key] = game
        state.save(history)
        return self.board(state)


class PracticeRequest(NamedTuple):
    """The kind of practice game that a player asks for."""

    code: str | None = None
    length: int | None = None  # A code has a length of its own.
    mode: HardModeChoice = HardModeChoice()
    seed: int | str = 0
    own_words: bool = False  # A new game takes its word from the session's dictionary.
    any_word: bool = False
    show_meaning: bool = False

    def to_play(self, state: SoloState, player: str) -> Practice:
        """Return the challenge, or else the game in progress, or else a game with a new word."""
        history = state.of(player)
        if key := self._challenge(history) or _in_progress(history):
            _require_no_other(history, key)
            fits = self.length in (None, len(key.answer)) and (key.own_words or not self.own_words)
            if self.code is None and not fits:
                raise _other_game(key)
            return self._game(history, key)
        if self.own_words:
            return self._draw_own(state, history)
        return self._draw_builtin(state, history)

    def to_give_up(self, state: SoloState, player: str) -> Practice:
        history = state.of(player)
        if _in_progress(history) is None:
            raise refusals.NotStarted(f"{history.name} has no practice game in progress.")
        return self.to_play(state, player)

    def to_show(self, state: SoloState, player: str) -> Practice:
        """Return the challenge, or else the game that was played last."""
        history = state.of(player)
        if key := self._challenge(history) or next(reversed(history.practice), None):
            return self._game(history, key)
        raise refusals.NotStarted(f"{history.name} has not played a practice game.")

    def stats(self, state: SoloState, player: str) -> Stats:
        """With a code, the statistics are as they stood after that game."""
        history = state.of(player)
        outcomes, last = [], self._challenge(history)
        for key, game in history.practice.items():
            outcomes.append(game.board.outcome)
            if key == last:
                break
        return statistics(history.name, outcomes)

    def _game(self, history: SoloHistory, key: PracticeId) -> Practice:
        if saved := history.practice.get(key):
            self.mode.check(saved.board)
        start = saved or SavedGame(Puzzle(key.answer, hard=self.mode.rule).board())
        return Practice(history.name, key, start, self.show_meaning)

    def _challenge(self, history: SoloHistory) -> PracticeId | None:
        """Return the player's latest game with the code's word, or a new game with it."""
        if self.code is None:
            return None
        word = word_of(self.code)
        played = history.practice_answers(own_words=False).count(word)
        return PracticeId(word, max(played - 1, 0))

    def _draw_builtin(self, state: SoloState, history: SoloHistory) -> Practice:
        """Draw one of the built-in words that the player has had least often."""
        answers = state.lexicon.answers(self.length or CLASSIC_LENGTH)
        had = Counter(history.practice_answers(own_words=False))
        least = min(had[word] for word in answers)
        word = pick((it for it in answers if had[it] == least), f"{self.seed}:{had.total()}")
        return self._game(history, PracticeId(word, least))

    def _draw_own(self, state: SoloState, history: SoloHistory) -> Practice:
        """Draw from the dictionary as a league does: each answer once before any comes again."""
        dictionary, round = state.league.dictionary, state.league.rounds.open
        answers = dictionary.latest(self.length).answers if self.length else dictionary.answers()
        unspoiled = answers.keys() - {round and round.puzzle.answer}
        if not unspoiled:
            kind = f"answer of {count(self.length, 'letter')}" if self.length else "answer"
            caveat = " The open round's answer is left out." if round else ""
            raise refusals.EmptyDictionary(
                f"The session's dictionary has no {kind} to practise.{caveat}"
            )
        had = history.practice_answers(own_words=True)
        previous = had[-1] if had else None
        word = Deck.after(had, unspoiled).deal(unspoiled, None, previous, f"{self.seed}:{len(had)}")
        puzzle = Puzzle(word, answers[word], self.mode.rule, self.any_word, dictionary.alphabet)
        game = SavedGame(
            puzzle.board(),
            own_words=dictionary.copy_log(len(word)),
            gloss=dictionary.gloss(word),
        )
        key = PracticeId(word, had.count(word), own_words=True)
        return Practice(history.name, key, game, self.show_meaning)


def practice_games(history: SoloHistory) -> list[Practice]:
    """Return all of a player's practice games, oldest first."""
    return [Practice(history.name, key, game) for key, game in history.practice.items()]


def practice_history(state: SoloState, player: str, viewer: Viewer = REFEREE) -> PracticeHistory:
    history = state.of(player)
    boards = (game.board(state, viewer) for game in practice_games(history))
    games = (
        PracticeResult(
            it.challenge, it.answer, it.status, len(it.rows), it.given_up, it.meaning, it.spelling
        )
        for it in boards
    )
    return PracticeHistory(history.name, tuple(games))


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
