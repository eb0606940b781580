"""Turning reports into plain data, for JSON and for the cells of tables."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date
from fractions import Fraction
from typing import Any

from wordle_cli.domain.wording import rounded

JsonObject = dict[str, object]


def record(report: Any, without: Collection[str] = ()) -> JsonObject:  # noqa: ANN401
    """Return a key for each field of a named tuple or a dataclass.

    A field that has a default is an optional key: it is left out while it has that value.
    """
    if is_dataclass(report):
        defaults = {field.name: field.default for field in fields(report)}
    else:
        defaults = dict.fromkeys(report._fields, ...) | report._field_defaults
    return {
        name: as_data(value)
        for name, default in defaults.items()
        if name not in without and (value := getattr(report, name)) != default
    }


def picked(report: object, names: Iterable[str]) -> JsonObject:
    """Return a key for each of the named attributes."""
    return {name: as_data(getattr(report, name)) for name in names}


def as_data(value: object) -> object:
    """Return the value as JSON can hold it. An exact score or average gets two decimals."""
    match value:
        case str() | int() | float() | None:
            return value
        case Fraction():
            return rounded(value)
        case date():
            return value.isoformat()
        case Mapping():
            return {key: as_data(item) for key, item in value.items()}
        case list() | tuple() if not hasattr(value, "_fields"):
            return list(map(as_data, value))
    return record(value)


def key_if(key: str, value: object) -> JsonObject:
    """For a JSON key that is left out when its value is false, zero or None."""
    return {key: value} if value else {}
