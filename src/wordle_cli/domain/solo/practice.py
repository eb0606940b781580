"""As many games as a player likes, at a random word or at one that a friend chose."""

from collections import Counter
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.draw import pick
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport, Challenge
from wordle_cli.domain.rules import play
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.history import HardModeChoice, PracticeId, SoloHistory, SoloState
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary


class PracticeGame(NamedTuple):
    """With no code, it means the one that was played last."""

    player: str
    code: str | None = None
    length: int | None = None  # A code has its own.
    mode: HardModeChoice = HardModeChoice()
    seed: int = 0
    deal: PracticeId | None = None  # The very game, once the player has sat down to it.

    def sit_down(self, state: SoloState) -> "PracticeGame":
        """To the game under way, or else to the challenge or a new word."""
        history = state.histories.of(self.player)
        deal = self._challenge(history) or _under_way(history) or self._draw(state, history)
        _require_no_other(history, deal)
        if self.code is None and self.length not in (None, len(deal.answer)):
            raise _other_game(deal)
        return self._replace(deal=deal)

    def guess(self, state: SoloState, word: str) -> BoardReport:
        history, deal, board = self._find(state)
        if deal not in history.practice:
            _require_no_other(history, deal)  # One may have begun in another window.
        board = play(board, word, state.lexicon.guesses(len(deal.answer)))
        return _keep(state, history, deal, board)

    def give_up(self, state: SoloState) -> BoardReport:
        history = state.histories.of(self.player)
        if _under_way(history) is None:
            raise refusals.NotStarted(f"{history.name} has no practice game under way.")
        game = self.sit_down(state)  # Which refuses a code or a length that is another game's.
        history, deal, board = game._find(state)
        return _keep(state, history, deal, board._replace(closed=True))

    def board(self, state: SoloState) -> BoardReport:
        history, _, board = self._find(state)
        return _report(history, board)

    def stats(self, state: SoloState) -> Stats:
        """With a code, as they stood after that game."""
        history = state.histories.of(self.player)
        outcomes, last = [], self._challenge(history)
        for deal, board in history.practice.items():
            outcomes.append(board.outcome)
            if deal == last:
                break
        return statistics(history.name, outcomes, last_is_open=False)

    def words(self, state: SoloState) -> Vocabulary:
        return Vocabulary.builtin(state.lexicon, self.board(state).letters)

    def history(self, state: SoloState) -> tuple[str, list[BoardReport]]:
        """The player's name, and their games from the first."""
        history = state.histories.of(self.player)
        return history.name, [_report(history, board) for board in history.practice.values()]

    def _find(self, state: SoloState) -> tuple[SoloHistory, PracticeId, Board]:
        history = state.histories.of(self.player)
        deal = self.deal or self._challenge(history) or next(reversed(history.practice), None)
        if deal is None:
            raise refusals.NotStarted(f"{history.name} has not played a practice game.")
        if board := history.practice.get(deal):
            self.mode.require_of(board)
        return history, deal, board or Puzzle(deal.answer, hard=self.mode.hard).board()

    def _challenge(self, history: SoloHistory) -> PracticeId | None:
        """The player's latest game at the code's word, or else their first."""
        if self.code is None:
            return None
        word = word_of(self.code)
        return max(
            (deal for deal in history.practice if deal.answer == word), default=PracticeId(word, 0)
        )

    def _draw(self, state: SoloState, history: SoloHistory) -> PracticeId:
        """One of the words that the player has had least often."""
        answers = state.lexicon.answers(self.length or CLASSIC_LENGTH)
        had = Counter(deal.answer for deal in history.practice)
        least = min(had[word] for word in answers)
        luck = f"{self.seed}:{len(history.practice)}"
        return PracticeId(pick((word for word in answers if had[word] == least), luck), least)


def _under_way(history: SoloHistory) -> PracticeId | None:
    """There is one at most, except that a merge may bring a second to follow it."""
    games = reversed(history.practice.items())
    return next((deal for deal, board in games if not board.is_finished), None)


def _require_no_other(history: SoloHistory, deal: PracticeId) -> None:
    resumes = deal in history.practice and not history.practice[deal].is_finished
    if not resumes and (under_way := _under_way(history)):
        raise _other_game(under_way)


def _other_game(deal: PracticeId) -> refusals.OtherGameUnderWay:
    return refusals.OtherGameUnderWay(f"A game of {len(deal.answer)} letters is under way.")


def _keep(state: SoloState, history: SoloHistory, deal: PracticeId, board: Board) -> BoardReport:
    history.practice.pop(deal, None)  # It goes to the end, as the one played last.
    history.practice[deal] = board
    state.histories.keep(history)
    return _report(history, board)


def _report(history: SoloHistory, board: Board) -> BoardReport:
    game = Challenge(code_of(board.puzzle.answer))
    return BoardReport.of(history.name, game, board, tell_answer=board.is_finished)
