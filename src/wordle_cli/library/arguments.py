"""Checks on the arguments that a Python program passes to the library.

Type hints are not checked when a program runs, and a value of the wrong type could be saved in a
session file that would then not load. So every public function checks its arguments first.
"""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from enum import StrEnum
from typing import Literal, TypedDict, TypeVar

from wordle_cli.clock import today
from wordle_cli.domain.alphabet import LANGUAGES, Alphabet
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.periods import Period, RoundChoice, SeasonChoice
from wordle_cli.errors import InvalidOptions

# The choices of arguments, written out so that a type checker can catch a misspelt one.
HardRuleName = Literal["strict", "times"] | HardRule

RECENT_GAMES = 30  # How many games `progress` reviews, unless it is told otherwise.

_Item = TypeVar("_Item")
_Choice = TypeVar("_Choice", bound=StrEnum)

# Python counts these as subclasses, but True is not a round, and a moment is not a day.
_NOT_ACCEPTED_AS: dict[type, type] = {bool: int, datetime: date}


def require_type(kind: type, **arguments: object) -> None:
    """Raise TypeError unless each of the named arguments is of this type."""
    for name, value in arguments.items():
        if type(value) is not kind and (
            not isinstance(value, kind) or _NOT_ACCEPTED_AS.get(type(value)) is kind
        ):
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
            raise InvalidOptions(f"{{}} must be from {allowed[0]} to {allowed[-1]}.", name)


def require_at_least(least: int, **arguments: int) -> None:
    require_type(int, **arguments)
    for name, value in arguments.items():
        if value < least:
            raise InvalidOptions(f"{{}} must be at least {least}.", name)


def require_round(round: RoundChoice | None) -> None:
    if round != "last":
        require_optional(int, round=round)


def with_season(period: Period, season: SeasonChoice | None) -> Period:
    if isinstance(season, str) and season not in ("this", "last", "all"):
        raise InvalidOptions("{} must be a number, this, last or all.", "season")
    if not isinstance(season, str):
        require_optional(int, season=season)
    return period._replace(season=season)


def key_of(key: str | int | None) -> str | None:
    """Most chats number their messages, so a key may be an integer."""
    if key is not None and type(key) is not int:
        require_type(str, key=key)
    return None if key is None else str(key)


def list_of(
    kind: type[_Item], name: str, items: Iterable[_Item], *, may_be_empty: bool = True
) -> list[_Item]:
    """Check a collection. A single string is refused, since it would be read letter by letter."""
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be a collection, such as a list, not {type(items).__name__}")
    checked = list(items)
    if not checked and not may_be_empty:
        raise InvalidOptions("{} can't be empty.", name)
    for item in checked:
        if type(item) is not kind:
            require_type(kind, **{f"each item of {name}": item})
    return checked


def sequence_of(kind: type[_Item], name: str, items: Iterable[_Item]) -> list[_Item]:
    """Check a collection whose order matters. A mapping would give its keys instead."""
    if isinstance(items, Mapping | set | frozenset):
        raise TypeError(f"{name} must be in order, as in a list, not a {type(items).__name__}")
    return list_of(kind, name, items)


def mapping_of(
    kind: type[_Item], name: str, items: Mapping[str, _Item | None]
) -> dict[str, _Item | None]:
    """Check a mapping from words to optional values."""
    require_type(Mapping, **{name: items})
    list_of(str, name, items)
    list_of(kind, f"the values of {name}", (it for it in items.values() if it is not None))
    return dict(items)


def choice(kind: type[_Choice], name: str, text: str) -> _Choice:
    """Return the member that the text names, in any letter case, as the command does."""
    require_type(str, **{name: text})
    try:
        return kind(text.lower())
    except ValueError:
        raise InvalidOptions(f"{{}} must be one of {', '.join(kind)}.", name) from None


def hard_rule_of(*, hard: bool, hard_rule: str | None) -> HardRule | None:
    """Combine the two arguments for hard mode. `hard` alone means the strict rule."""
    require_type(bool, hard=hard)
    if hard_rule is not None:
        return choice(HardRule, "hard_rule", hard_rule)
    return HardRule.STRICT if hard else None


def is_text_encoding(name: str) -> bool:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def alphabet_of(language: str | None) -> Alphabet | None:
    require_optional(str, language=language)
    if language is not None and language.lower() not in LANGUAGES:
        raise InvalidOptions(f"{{}} must be one of {', '.join(LANGUAGES)}.", "language")
    return None if language is None else LANGUAGES[language.lower()]


class DateOptions(TypedDict, total=False):
    """The keyword arguments that choose a range of days."""

    since: date | None
    until: date | None
    month: str | None
    week: Literal["this", "last"] | None


class PeriodOptions(DateOptions, total=False):
    """The keyword arguments that choose rounds."""

    round: RoundChoice | None


class TableOptions(PeriodOptions, total=False):
    """The keyword arguments of a table of results, apart from `by`, which decides its type."""

    rank_by: Literal["score", "average"]
    min_played: int
    missed: int | None


def period_of(
    since: date | None = None,
    until: date | None = None,
    month: str | None = None,
    week: str | None = None,
    round: RoundChoice | None = None,
) -> Period:
    require_optional(date, since=since, until=until)
    require_optional(str, month=month, week=week)
    require_round(round)
    if sum(it is not None for it in (since or until, month, week)) > 1:
        raise InvalidOptions(
            "Give either {}, or {}, or {} and {}.", "month", "week", "since", "until"
        )
    if month is not None:
        return Period.of_month(month, today())._replace(round=round)
    if week is not None:
        return Period.of_week(week, today())._replace(round=round)
    if since and until and since > until:
        raise InvalidOptions("{} is later than {}.", "since", "until")
    return Period(since, until, round)


def words_with_difficulties(
    words: Iterable[str] | Mapping[str, int | None], difficulty: int | None
) -> dict[str, int | None]:
    """A `difficulty` for all the words takes the place of any that the mapping gives."""
    if isinstance(words, Mapping) and difficulty is None:
        return mapping_of(int, "words", words)
    return dict.fromkeys(list_of(str, "words", words), difficulty)


# A script is checked before any of it runs, so its verbs call the checks below too.


def check_import(
    *, has_words: bool, builtin: bool, length: int | Iterable[int], guess_only: bool, replace: bool
) -> set[int]:
    """Check the options of an import. Returns the lengths of the built-in words to import."""
    require_type(bool, builtin=builtin, guess_only=guess_only, replace=replace)
    lengths = list_of(int, "length", [length] if isinstance(length, int) else length)
    for each in lengths:
        require_range(BUILTIN_LENGTHS, length=each)
    if builtin == has_words:
        raise InvalidOptions("Give either a list of words or {}.", "builtin")
    if lengths and not builtin:
        raise InvalidOptions("{} works only with {}.", "length", "builtin")
    if replace and guess_only:
        raise InvalidOptions("{} with {} would leave no answer.", "replace", "guess_only")
    return set(lengths or [CLASSIC_LENGTH])


def check_cancel(round: int | None, *, undo: bool) -> None:
    require_optional(int, round=round)
    require_type(bool, undo=undo)
    if undo and round is None:
        raise InvalidOptions("{} needs the round's number.", "undo")
