"""A game that was played elsewhere, and the checks that its words could be one game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.wording import different_lengths, quoted
from wordle_cli.errors import BadInput


@dataclass(frozen=True)
class TypedGame:
    """The guesses of a finished game. In a game that was won, the last guess is the answer."""

    guesses: tuple[str, ...]
    answer: str
    place: str  # The start of a message about it, such as "Line 3 of games.txt: ".
    day: date | None = None  # The date and the puzzle's number, if the file gives them.
    puzzle: int | None = None
    why_undated: str = ""  # If a file gives neither: the cause, and what to do.


def typed_game(texts: Sequence[str], answer: str | None = None, place: str = "") -> TypedGame:
    """Check that these guesses could have been one game. By default, the last is the answer."""
    guesses = tuple(map(ENGLISH.normalize, texts))
    answer = guesses[-1] if answer is None else ENGLISH.normalize(answer)
    if fault := fault_in(guesses, answer):
        raise BadInput(place + fault)
    return TypedGame(guesses, answer, place)


def listed_game(texts: Sequence[str], place: str) -> TypedGame:
    """Check one game of a list: its guesses, and then the answer if all six guesses missed."""
    if not 0 < len(texts) <= CLASSIC_ATTEMPTS + 1:
        raise BadInput(
            f"{place}It has {len(texts)} words. A game has 1 to {CLASSIC_ATTEMPTS} guesses, "
            "followed by the answer if it was lost."
        )
    game = typed_game(texts, place=place)
    return replace(game, guesses=game.guesses[:CLASSIC_ATTEMPTS])


def fault_in(guesses: Sequence[str], answer: str) -> str | None:
    """Say what stops these words from being one game, if anything does."""
    for word in (*guesses, answer):
        if not ENGLISH.is_word(word):
            return f"{quoted(word)} is not a word of the letters {ENGLISH.summary}."
    for word in guesses:
        if len(word) != len(answer):
            return different_lengths(word, answer)
    if len(answer) not in BUILTIN_LENGTHS:
        return (
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, "
            f"so a game on {answer} can't be reviewed."
        )
    if answer in guesses[:-1]:
        return f"{answer} is the answer, so no guess can come after it."
    return None
