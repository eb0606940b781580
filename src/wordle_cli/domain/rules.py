"""The reasons to refuse a guess. Each rule returns quietly or raises a Refusal."""

from collections.abc import Container

from wordle_cli.domain import refusals
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import Board, Status
from wordle_cli.domain.hard_mode import constraints
from wordle_cli.domain.wording import count, quoted


def play(board: Board, text: str, dictionary: Container[str]) -> Board:
    """A new board with one more row, or a Refusal."""
    word = ENGLISH.normalize(text)
    for rule in GUESS_RULES:
        rule(board, word, dictionary)
    return board.after(word)


def still_in_play(board: Board, word: str, dictionary: Container[str]) -> None:
    status, used, _ = board.outcome
    if status is Status.PLAYING:
        return
    if status is Status.WON:
        raise refusals.AlreadyWon("This board is already won.")
    raise refusals.OutOfChances(f"This board was lost after {count(used, 'attempt')}.")


def is_a_word(board: Board, word: str, dictionary: Container[str]) -> None:
    letters = len(board.puzzle.answer)
    if not ENGLISH.spells(word):
        cause = f"{quoted(word)} is not a word: use only the letters A-Z."
    elif len(word) != letters:
        cause = f"{quoted(word)} has {count(len(word), 'letter')}, and the answer has {letters}."
    elif word in dictionary or board.puzzle.any_word or word == board.puzzle.answer:
        return
    else:
        cause = f"{word} is not in the dictionary."
    raise refusals.IncorrectWord(cause)


def keeps_to_hints(board: Board, word: str, dictionary: Container[str]) -> None:
    if board.puzzle.hard:
        for constraint in constraints(board.rows, board.puzzle.hard):
            if not constraint.met_by(word):
                raise refusals.IgnoredHint(f"{word} ignores an earlier hint.", about=constraint)


# The first rule that objects decides.
GUESS_RULES = (still_in_play, is_a_word, keeps_to_hints)
