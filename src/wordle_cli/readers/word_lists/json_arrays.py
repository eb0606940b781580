"""Turns a JSON array, either of words or of objects that describe words, into a table."""

import re
from collections.abc import Mapping, Sequence

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import parse_json
from wordle_cli.readers.tables.headers import FoundTable
from wordle_cli.readers.tables.sheets import Grid, Sheet, TableRow

_COMMENT_LINE = re.compile(r"^[^\S\n]*+(?:#|//).*", re.MULTILINE)
_JSON_START = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(\[\s*(["'\[\]{]|\w+,)|\{\s*")""")


def array_table(sheet: Sheet, headings: Mapping[str, Sequence[str]]) -> FoundTable | None:
    """Return a table with a row for each item, or None if the file does not begin like JSON."""
    if not _JSON_START.match(sheet.text):
        return None
    items = parse_json(sheet.name, _COMMENT_LINE.sub("", sheet.text))
    cells = [_cells_of(item, headings) for item in items] if isinstance(items, list) else []
    if items and not any(cells):
        raise BadInput(
            f'{sheet.name} is JSON, but it is not an array of words, such as ["apple", "maple"], '
            'or of objects that have a key named "word".'
        )
    rows = [TableRow(number, "", it) for number, it in enumerate(cells, 1)]
    columns = [(role, at) for at, role in enumerate(headings)]
    return FoundTable(Grid(sheet.name, rows, "item"), "\t", None, columns)


def _cells_of(item: object, headings: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the text for each role, or nothing if the item has no word or has a nested value."""
    if not isinstance(item, dict):
        return [item] if isinstance(item, str) else []
    fields = {key.strip().lower(): it for key, it in item.items() if it not in (None, "")}
    values = [next((fields[it] for it in keys if it in fields), "") for keys in headings.values()]
    is_flat = isinstance(fields.get("word"), str) and not {list, dict} & set(map(type, values))
    return [str(value).strip() for value in values] if is_flat else []
