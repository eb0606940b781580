"""Leaving parts of the session as plain JSON records until a command uses them.

Years of play would be slow to unpack, and most commands look at very little of it. A record that
is never unpacked is saved again without any check, so the parser here refuses the JSON that would
not come back the same.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from math import isfinite
from typing import Any, TypeVar

from wordle_cli.domain.wording import quoted
from wordle_cli.storage.checks import Damaged, Document, Guard

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def parse_json(data: bytes) -> object:
    """Parse JSON, but raise Damaged for a repeated key or a number that is not finite."""
    return json.loads(
        data, object_pairs_hook=_unique_keys, parse_float=_finite, parse_constant=_finite
    )


def _unique_keys(pairs: list[tuple[str, object]]) -> Document:
    record = dict(pairs)
    if len(record) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Damaged(f"it has the key {quoted(key)} twice in one object")
    return record


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):
        raise Damaged(f"it has the impossible number {quoted(text)}")
    return number


class Packed(MutableMapping[_Key, _Value]):
    """A mapping that unpacks each value from its record when the value is first used."""

    def __init__(
        self, records: Mapping[_Key, Any], unpack: Callable[[_Key, Any], _Value], guard: Guard
    ) -> None:
        self.records = dict(records)
        self.unpacked: dict[_Key, _Value] = {}
        self._unpack = unpack
        self._guard = guard

    def __getitem__(self, key: _Key) -> _Value:
        if key not in self.unpacked:
            record = self.records[key]
            with self._guard():
                self.unpacked[key] = self._unpack(key, record)
        return self.unpacked[key]

    def get(self, key: _Key, default: _Value | None = None) -> _Value | None:  # type: ignore[override]
        """The inherited method is slow for a missing key, because it raises and catches."""
        return self[key] if key in self.records else default

    def __setitem__(self, key: _Key, value: _Value) -> None:
        self.records.setdefault(key, None)  # A new key needs its place in the order.
        self.unpacked[key] = value

    def __delitem__(self, key: _Key) -> None:
        del self.records[key]
        self.unpacked.pop(key, None)

    def __contains__(self, key: object) -> bool:
        return key in self.records

    def __iter__(self) -> Iterator[_Key]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)


def records_of(values: Mapping[_Key, _Value], pack: Callable[[_Value], Any]) -> dict[_Key, Any]:
    """Pack the values for saving. A record that was never unpacked is kept as it was."""
    if isinstance(values, Packed):
        return values.records | records_of(values.unpacked, pack)
    return {key: pack(value) for key, value in values.items()}
