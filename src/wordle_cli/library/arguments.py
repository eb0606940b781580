"""Checks on the arguments that a Python program passes to the library.

Type hints are not checked when a program runs, and a value of the wrong type could be saved in a
session file that would then not load. So every public function checks its arguments first.
"""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from enum import StrEnum
from typing import TypeVar

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.errors import InvalidOptions

_Item = TypeVar("_Item")
_Choice = TypeVar("_Choice", bound=StrEnum)

# Python counts these as subclasses, but True is not a round, and a moment is not a day.
_NOT_ACCEPTED_AS: dict[type, type] = {bool: int, datetime: date}


def require_type(kind: type, **arguments: object) -> None:
    """Raise TypeError unless each of the named arguments is of this type."""
    for name, value in arguments.items():
        if not isinstance(value, kind) or _NOT_ACCEPTED_AS.get(type(value)) is kind:
            raise TypeError(f"{name} must be {kind.__name__}, not {type(value).__name__}")


def require_optional(kind: type, **arguments: object) -> None:
    """Raise TypeError unless each of the named arguments is of this type or is None."""
    for name, value in arguments.items():
        if value is not None:
            require_type(kind, **{name: value})


def require_range(allowed: range, **arguments: int | None) -> None:
    """Raise ValueError for a number that is out of range. None is allowed."""
    require_optional(int, **arguments)
    for name, value in arguments.items():
        if value is not None and value not in allowed:
            raise InvalidOptions(f"`{name}` must be from {allowed[0]} to {allowed[-1]}.")


def list_of(kind: type[_Item], name: str, items: Iterable[_Item]) -> list[_Item]:
    """Check a collection. A single string is refused, since it would be read letter by letter."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a collection, such as a list, not {type(items).__name__}")
    checked = list(items)
    for item in checked:
        require_type(kind, **{f"each item of {name}": item})
    return checked


def mapping_of(
    kind: type[_Item], name: str, items: Mapping[str, _Item | None]
) -> dict[str, _Item | None]:
    """Check a mapping from words to optional values."""
    require_type(Mapping, **{name: items})
    for word in list_of(str, name, items):
        require_optional(kind, **{f"each value of {name}": items[word]})
    return dict(items)


def choice(kind: type[_Choice], name: str, text: str) -> _Choice:
    """Return the member that the text names, in any letter case, as the command does."""
    require_type(str, **{name: text})
    try:
        return kind(text.lower())
    except ValueError:
        raise InvalidOptions(f"`{name}` must be one of {', '.join(kind)}.") from None


def hard_rule_of(hard: bool, hard_rule: str | None) -> HardRule | None:
    """Combine the two arguments for hard mode. `hard` alone means the strict rule."""
    require_type(bool, hard=hard)
    if hard_rule is not None:
        return choice(HardRule, "hard_rule", hard_rule)
    return HardRule.STRICT if hard else None
