"""Reads a JSON array as a table. Each item is a row, and the keys of its objects are the header."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Self

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import parse_json
from wordle_cli.readers.tables.sheets import MOST_CELLS, Sheet, TableRow

_COMMENT_LINE = re.compile(r"^[^\S\n]*+(?:#|//).*", re.MULTILINE)
_JSON_START = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(\[\s*(["'\[\]{]|\w+,)|\{\s*")""")


class JsonArray(Sheet):
    """A file whose entries are known by their position, since they may all be on one line."""

    unit = "item"
    is_text = False

    def __init__(self, name: str, items: list[object]) -> None:
        super().__init__(name, "")
        self.items, self.length, self.separators = items, len(items), ["\t"]
        keys: dict[str, str] = {}  # Keys that differ only in letter case are one column.
        for item in items:
            if isinstance(item, dict):
                for key, _ in fields_of(item):
                    keys.setdefault(key.lower(), key)
        if len(keys) * len(items) > MOST_CELLS:
            raise BadInput(f"{name} is JSON, but its objects have too many keys to be a table.")
        self._keys = list(keys)
        self.header = _row(0, list(keys.values())) if keys else None

    @classmethod
    def found_in(cls, sheet: Sheet) -> Self | None:
        """Return None if the text is not JSON, and refuse JSON that is not an array."""
        if not _JSON_START.match(sheet.text):
            return None
        value = parse_json(sheet.name, _COMMENT_LINE.sub("", sheet.text))
        if not isinstance(value, list):
            raise BadInput(
                f"{sheet.name} is JSON, but it is not an array of words, or of objects that "
                "each hold one row of a table."
            )
        return cls(sheet.name, value)

    def place(self, line: int) -> str:
        return super().place(line) if line else f"The table in {self.name}"

    def _rows_of(self, text: str, separator: str) -> Iterator[TableRow]:
        return iter(self._rows)

    @cached_property
    def _rows(self) -> list[TableRow]:
        rows = (_row(at, self._cells(item)) for at, item in enumerate(self.items, 1))
        return [row for row in (self.header, *rows) if row and any(row.cells)]

    def _cells(self, item: object) -> list[str]:
        if not isinstance(item, dict):
            return list(map(_as_text, item if isinstance(item, list) else [item]))
        texts = {key.lower(): text for key, value in fields_of(item) if (text := _as_text(value))}
        return [texts.get(key, "") for key in self._keys]


def _row(number: int, cells: list[str]) -> TableRow:
    return TableRow(number, "\t".join(cells).replace("\n", " "), cells)


def fields_of(item: dict[str, object]) -> Iterator[tuple[str, object]]:
    """An object inside the item gives a column for each of its keys, such as author.name."""
    for key, value in item.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", it) for inner, it in value.items())
        else:
            yield key.strip(), value


def _as_text(value: object) -> str:
    values = value if isinstance(value, list) else [value]
    return " ".join(str(it) for it in values if it is not None).strip()
