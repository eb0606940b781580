"""Checks on parsed JSON, which may hold anything."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.words import MAX_LETTERS

# Turns text into its shape: "FLOOD APPLE" is "AAAAA AAAAA". Checking shapes takes a few passes
# in C, where a look at each word would be most of a command's time in a large league.
_SHAPE = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ", b"A" * 26)


class Damaged(Exception):
    """The document breaks the format. The argument says where."""


def require(condition: object, cause: str) -> None:
    if not condition:
        raise Damaged(cause)


def fields(record: object, where: str, **kinds: type | tuple[type, ...]) -> list[Any]:
    """The values of an object that has exactly these keys, of exactly these types."""
    if not isinstance(record, dict) or record.keys() != kinds.keys():
        raise Damaged(f"{where} must have exactly the keys {', '.join(kinds)}")
    for key, kind in kinds.items():
        if type(record[key]) not in (kind if isinstance(kind, tuple) else (kind,)):
            raise Damaged(f'"{key}" in {where} has the wrong type')
    return [record[key] for key in kinds]


def only_text(items: Sequence[object]) -> bool:
    return set(map(type, items)) <= {str}


def day(text: str, where: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Damaged(f"{where} has no valid date") from None


def is_word(text: str) -> bool:
    return 1 <= len(text) <= MAX_LETTERS and _shape(text) == b"A" * len(text)


def are_words_of_one_length(text: str) -> bool:
    first, _, _ = text.partition(" ")
    words = (len(text) + 1) // (len(first) + 1)
    return is_word(first) and _shape(text + " ") == _shape(first + " ") * words


def are_boards(boards: Sequence[Any], puzzle: Puzzle) -> bool:
    """Each has guesses of the right length, not too many of them, and none after a win."""
    try:
        text = ",".join(boards)
    except TypeError:
        return False
    shapes = _shape(text).split(b",") if boards else []
    word = _shape(puzzle.answer)
    possible = {b" ".join([word] * used) for used in range(puzzle.attempts + 1)}
    return (
        len(shapes) == len(boards)
        and possible.issuperset(shapes)
        and f"{puzzle.answer} " not in text
    )


def _shape(text: str) -> bytes:
    return text.encode("ascii", "replace").translate(_SHAPE)
