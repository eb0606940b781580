"""As many games as a player likes, at a random word or at one that a friend chose."""

from collections import Counter
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.chance import pick
from wordle_cli.domain.ports import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport, Challenge
from wordle_cli.domain.rules import play
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.domain.solo.diaries import Deal, Diary, SoloState
from wordle_cli.domain.solo.mode import Mode
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.words import Vocabulary


class PracticeGame(NamedTuple):
    """With no code, it means the one that was played last."""

    player: str
    code: str | None = None
    length: int | None = None  # A code has its own.
    mode: Mode = Mode()
    seed: int = 0
    deal: Deal | None = None  # The very game, once the player has sat down to it.

    def sit_down(self, state: SoloState) -> "PracticeGame":
        """To the game under way, or else to the challenge or a new word."""
        diary = state.diaries.of(self.player)
        deal = self._challenge(diary) or _under_way(diary) or self._draw(state, diary)
        _require_no_other(diary, deal)
        if self.code is None and self.length not in (None, len(deal.answer)):
            raise _other_game(deal)
        return self._replace(deal=deal)

    def guess(self, state: SoloState, word: str) -> BoardReport:
        diary, deal, board = self._find(state)
        if deal not in diary.practice:
            _require_no_other(diary, deal)  # One may have begun in another window.
        board = play(board, word, state.lexicon.guesses(len(deal.answer)))
        return _keep(state, diary, deal, board)

    def give_up(self, state: SoloState) -> BoardReport:
        diary = state.diaries.of(self.player)
        if _under_way(diary) is None:
            raise refusals.NotStarted(f"{diary.name} has no practice game under way.")
        game = self.sit_down(state)  # Which refuses a code or a length that is another game's.
        diary, deal, board = game._find(state)
        return _keep(state, diary, deal, board._replace(closed=True))

    def board(self, state: SoloState) -> BoardReport:
        diary, _, board = self._find(state)
        return _report(diary, board)

    def stats(self, state: SoloState) -> Stats:
        """With a code, as they stood after that game."""
        diary = state.diaries.of(self.player)
        outcomes, last = [], self._challenge(diary)
        for deal, board in diary.practice.items():
            outcomes.append(board.outcome)
            if deal == last:
                break
        return statistics(diary.name, outcomes, last_is_open=False)

    def words(self, state: SoloState) -> Vocabulary:
        return Vocabulary.builtin(state.lexicon, self.board(state).letters)

    def history(self, state: SoloState) -> tuple[str, list[BoardReport]]:
        """The player's name, and their games from the first."""
        diary = state.diaries.of(self.player)
        return diary.name, [_report(diary, board) for board in diary.practice.values()]

    def _find(self, state: SoloState) -> tuple[Diary, Deal, Board]:
        diary = state.diaries.of(self.player)
        deal = self.deal or self._challenge(diary) or next(reversed(diary.practice), None)
        if deal is None:
            raise refusals.NotStarted(f"{diary.name} has not played a practice game.")
        if board := diary.practice.get(deal):
            self.mode.require_of(board)
        return diary, deal, board or Puzzle(deal.answer, hard=self.mode.hard).board()

    def _challenge(self, diary: Diary) -> Deal | None:
        """The player's latest game at the code's word, or else their first."""
        if self.code is None:
            return None
        word = word_of(self.code)
        return max((deal for deal in diary.practice if deal.answer == word), default=Deal(word, 0))

    def _draw(self, state: SoloState, diary: Diary) -> Deal:
        """One of the words that the player has had least often."""
        answers = state.lexicon.answers(self.length or CLASSIC_LENGTH)
        had = Counter(deal.answer for deal in diary.practice)
        least = min(had[word] for word in answers)
        luck = f"{self.seed}:{len(diary.practice)}"
        return Deal(pick((word for word in answers if had[word] == least), luck), least)


def _under_way(diary: Diary) -> Deal | None:
    """There is one at most, except that a merge may bring a second to follow it."""
    games = reversed(diary.practice.items())
    return next((deal for deal, board in games if not board.is_finished), None)


def _require_no_other(diary: Diary, deal: Deal) -> None:
    resumes = deal in diary.practice and not diary.practice[deal].is_finished
    if not resumes and (under_way := _under_way(diary)):
        raise _other_game(under_way)


def _other_game(deal: Deal) -> refusals.OtherGameUnderWay:
    return refusals.OtherGameUnderWay(f"A game of {len(deal.answer)} letters is under way.")


def _keep(state: SoloState, diary: Diary, deal: Deal, board: Board) -> BoardReport:
    diary.practice.pop(deal, None)  # It goes to the end, as the one played last.
    diary.practice[deal] = board
    state.diaries.keep(diary)
    return _report(diary, board)


def _report(diary: Diary, board: Board) -> BoardReport:
    game = Challenge(code_of(board.puzzle.answer))
    return BoardReport.of(diary.name, game, board, tell_answer=board.is_finished)
