"""Nudges: small pieces of help for a player who is stuck, each stronger than the one before."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordle_cli.domain.board import Board
from wordle_cli.domain.draw import pick
from wordle_cli.domain.hard_mode import fitting
from wordle_cli.domain.hints import CORRECT, INCORRECT, Row, best_hints
from wordle_cli.domain.refusals import NoGuessYet
from wordle_cli.domain.reports import BoardReport, Nudge
from wordle_cli.domain.rules import require_in_play
from wordle_cli.domain.solo.history import SavedGame
from wordle_cli.domain.vocabulary import hide_answer


class NudgeReport(NamedTuple):
    """The latest nudge of a game."""

    board: BoardReport
    nudges: int  # How many the player has taken.
    words_left: int
    letter: str | None
    place: int | None
    meaning: str | None = None

    @classmethod
    def of(cls, board: BoardReport) -> "NudgeReport":
        last = board.nudges[-1]
        return cls(board, len(board.nudges), last.words_left, last.letter, last.place, last.meaning)


def with_next_nudge(game: SavedGame, answers: Iterable[str]) -> SavedGame:
    """Return the game with one more nudge, or as it was if another would give the word away."""
    if not game.board.guesses:
        raise NoGuessYet("A nudge helps after your first guess.")
    require_in_play(game.board)
    nudge = _next(game, Nudge(len(game.board.guesses), _count_fitting(game.board, answers)))
    return game._replace(nudges=(*game.nudges, nudge)) if nudge else game


def unknown_places(rows: Sequence[Row], nudges: Iterable[Nudge]) -> list[int]:
    """Return the places, counting from 1, whose letter no hint or nudge has given."""
    known = {nudge.place for nudge in nudges}
    known |= {n for row in rows for n, hint in enumerate(row.hints, 1) if hint == CORRECT}
    return [place for place in range(1, len(rows[0].word) + 1) if place not in known]


def _next(game: SavedGame, count: Nudge) -> Nudge | None:
    """The order is: the meaning, the count of words, a letter, and then letters in their places."""
    board, given = game.board, game.nudges
    answer = board.puzzle.answer
    if game.gloss.meaning and not given:
        return count._replace(
            meaning=hide_answer(game.gloss.meaning, answer, board.puzzle.alphabet)
        )
    if all(nudge.meaning for nudge in given):
        return count
    unknown = unknown_places(board.rows, given)
    if len(unknown) <= 1:
        return None
    hints = best_hints(board.rows)
    missing = {letter for letter in answer if hints.get(letter, INCORRECT) == INCORRECT}
    if missing and not any(nudge.letter for nudge in given):
        # A fixed choice, such as the first letter, would also say where the letter is.
        return count._replace(letter=pick(missing, seed=answer))
    return count._replace(letter=answer[unknown[0] - 1], place=unknown[0])


def _count_fitting(board: Board, answers: Iterable[str]) -> int:
    """A challenge's word may not be among the answers, so it is added to them."""
    return len(fitting([*{*answers, board.puzzle.answer}], board.rows))
