"""Years of play would be slow to load whole, and most commands look at very little of it."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

from wordle_cli.storage.checks import Guard

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Packed(MutableMapping[_Key, _Value]):
    """To the domain, a dict. Each value stays a record from the file until it is looked at."""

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

    def __setitem__(self, key: _Key, value: _Value) -> None:
        self.records.setdefault(key, None)  # Holds its place in the order.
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
    """A record that nobody looked at goes back as it came, even if it is damaged."""
    if isinstance(values, Packed):
        return values.records | records_of(values.unpacked, pack)
    return {key: pack(value) for key, value in values.items()}
