"""The reasons to refuse a guess. Each rule returns quietly or raises a Refusal."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from wordle_cli.domain.hard_mode import HardRule, demands
from wordle_cli.domain.wording import count, quoted
from wordle_cli.domain.words import is_letters
from wordle_cli.errors import Refusal

if TYPE_CHECKING:
    from wordle_cli.domain.board import Board


def not_yet_won(board: Board, word: str, dictionary: Container[str]) -> None:
    if board.won:
        raise Refusal(
            "Already played this round.",
            "This board is already won. Come back for the next word.",
            "already_played",
        )


def attempts_remain(board: Board, word: str, dictionary: Container[str]) -> None:
    if len(board.rows) >= board.puzzle.attempts:
        raise Refusal(
            "Out of chances",
            f"This board has used its {count(len(board.rows), 'attempt')}. "
            "Come back for the next word.",
        )


def is_a_word(board: Board, word: str, dictionary: Container[str]) -> None:
    letters = len(board.puzzle.answer)
    if not is_letters(word):
        cause = f"{quoted(word)} is not a word: use only the letters A-Z."
    elif len(word) != letters:
        cause = f"{quoted(word)} has {count(len(word), 'letter')}, and the answer has {letters}."
    elif not board.puzzle.any_word and word not in dictionary:
        cause = f"{word} is not in the dictionary."
    else:
        return
    raise Refusal("Incorrect word", cause)


def keeps_to_hints(board: Board, word: str, dictionary: Container[str]) -> None:
    if board.puzzle.hard:
        for demand in demands(board.rows, HardRule.STRICT):
            if not demand.met_by(word):
                raise Refusal(
                    f"Hard mode: {demand}",
                    f"{word} ignores an earlier hint. Try a word that keeps to all of them.",
                    "hard_mode",
                )


# The first rule that objects decides.
GUESS_RULES = (not_yet_won, attempts_remain, is_a_word, keeps_to_hints)
