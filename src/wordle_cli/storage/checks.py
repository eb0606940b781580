"""Checks on parsed JSON, which may hold anything."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager
from datetime import date
from enum import StrEnum
from itertools import chain
from typing import Any, TypeVar

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.names import parse_name
from wordle_cli.domain.refusals import InvalidName

Document = dict[str, Any]

# Wraps the late unpacking of a record, to say which file any damage in it belongs to.
Guard = Callable[[], AbstractContextManager[object]]

_Choice = TypeVar("_Choice", bound=StrEnum)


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


def only(kind: type, items: Iterable[object]) -> bool:
    return set(map(type, items)) <= {kind}


def day(text: str, where: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Damaged(f"{where} has no valid date") from None


def choice(kind: type[_Choice], text: str, cause: str) -> _Choice:
    try:
        return kind(text)
    except ValueError:
        raise Damaged(cause) from None


def name(text: object) -> str:
    if not isinstance(text, str):
        raise Damaged("a player's name is not text")
    try:
        return parse_name(text)
    except InvalidName as refusal:
        raise Damaged(f"the name {refusal.detail.removesuffix('.')}") from None


def are_words(words: Collection[str], length: int) -> bool:
    """In a few passes that run in C, since there may be hundreds of thousands."""
    return not words or (set(map(len, words)) == {length} and ENGLISH.spells("".join(words)))


def are_boards(boards: Collection[tuple[str, ...]], puzzle: Puzzle) -> bool:
    """Each has guesses of the right length, not too many of them, and none after a win."""
    answer, attempts = puzzle.answer, puzzle.attempts
    return are_words([*chain.from_iterable(boards)], len(answer)) and all(
        len(guesses) <= attempts and answer not in guesses[:-1] for guesses in boards
    )
