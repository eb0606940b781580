"""Checks on parsed JSON, which may hold anything."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager
from datetime import date
from enum import StrEnum
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from wordle_cli.domain.alphabet import LANGUAGES, Alphabet
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.names import parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.domain.vocabulary import MAX_MEANING
from wordle_cli.domain.wording import has_control

Document = dict[str, Any]
NULL = type(None)

# A record is unpacked when it is first used. The guard adds the file's name to any error then.
Guard = Callable[[], AbstractContextManager[object]]

_Choice = TypeVar("_Choice", bound=StrEnum)


class Damaged(Exception):
    """The document breaks the format. The argument says where."""


def require(condition: object, cause: str) -> None:
    if not condition:
        raise Damaged(cause)


class OptionalKey(NamedTuple):
    """A key that may be absent. Absent means the default, so older files need no upgrade for it."""

    kind: type
    default: object = None


KeyType = type | tuple[type, ...] | OptionalKey


class Record:
    """The keys of one kind of JSON object, with the type of each. No other key is allowed."""

    def __init__(self, **keys: KeyType) -> None:
        self._types: dict[str, tuple[object, ...]] = {}
        self.defaults: Document = {}
        for key, kind in keys.items():
            match kind:
                case OptionalKey():
                    self._types[key], self.defaults[key] = (kind.kind,), kind.default
                case type():
                    self._types[key] = (kind,)
                case _:
                    self._types[key] = tuple(kind)
        self._required = [key for key in keys if key not in self.defaults]

    def read(self, record: object, where: str) -> Document:
        """Check an object, and return its values with the default of each absent key."""
        values = self.defaults | record if isinstance(record, dict) else {}
        if not isinstance(record, dict) or values.keys() != self._types.keys():
            optional = f", and perhaps {', '.join(self.defaults)}" if self.defaults else ""
            raise Damaged(
                f"{where} must have exactly the keys {', '.join(self._required)}{optional}"
            )
        for key, value in record.items():
            if type(value) not in self._types[key]:
                raise Damaged(f'"{key}" in {where} has the wrong type')
        return values

    def write(self, **values: object) -> Document:
        """Return the object, without the optional keys that have their default."""
        return {
            key: value
            for key, value in values.items()
            if key not in self.defaults or value != self.defaults[key]
        }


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


def language(code: str, where: str) -> Alphabet:
    if code not in LANGUAGES:
        raise Damaged(f"{where} has an unknown language")
    return LANGUAGES[code]


def note(text: object, where: str, kind: str = "meaning") -> str:
    """Check a meaning or a spelling."""
    if not isinstance(text, str) or not 0 < len(text) <= MAX_MEANING or has_control(text):
        raise Damaged(f"{where} has a bad {kind}")
    return text


def are_words(words: Collection[str], length: int, alphabet: Alphabet) -> bool:
    """There may be hundreds of thousands of words, so this avoids a loop in Python."""
    return not words or (set(map(len, words)) == {length} and alphabet.spells("".join(words)))


def are_boards(boards: Collection[tuple[str, ...]], puzzle: Puzzle) -> bool:
    """Each board must have guesses of the right length, not too many, and none after a win."""
    answer, attempts = puzzle.answer, puzzle.attempts
    return are_words([*chain.from_iterable(boards)], len(answer), puzzle.alphabet) and all(
        len(guesses) <= attempts and answer not in guesses[:-1] for guesses in boards
    )
