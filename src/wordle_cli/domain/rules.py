"""The rules that a guess must pass. Each rule returns nothing, or raises a Refusal."""

from collections.abc import Container

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Status
from wordle_cli.domain.hard_mode import constraints
from wordle_cli.domain.wording import count, quoted


def play(board: Board, text: str, dictionary: Container[str]) -> Board:
    """Return a new board with the guess on it, or raise a Refusal."""
    word = board.puzzle.alphabet.normalize(text)
    for rule in GUESS_RULES:
        rule(board, word, dictionary)
    return board.with_guess(word)


def still_in_play(board: Board, word: str, dictionary: Container[str]) -> None:
    require_in_play(board)


def require_in_play(board: Board) -> None:
    status = board.status
    if status is Status.PLAYING:
        return
    if status is Status.WON:
        raise refusals.AlreadyWon("This board is already won.")
    used = count(len(board.guesses), "attempt")
    raise refusals.OutOfChances(f"This board was lost after {used}.")


def is_a_word(board: Board, word: str, dictionary: Container[str]) -> None:
    letters, alphabet = len(board.puzzle.answer), board.puzzle.alphabet
    if not alphabet.spells(word):
        cause = f"{quoted(word)} is not a word: use only the letters {alphabet.summary}."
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


# They are tried in this order, so the first rule that the guess breaks gives the refusal.
GUESS_RULES = (still_in_play, is_a_word, keeps_to_hints)
