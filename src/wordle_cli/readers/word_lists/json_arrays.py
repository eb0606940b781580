"""Reading a word list that is a JSON array, either of words or of objects that describe words."""

import re
from collections.abc import Mapping, Sequence

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import parse_json
from wordle_cli.readers.tables.sheets import Sheet

_COMMENT_LINE = re.compile(r"^[^\S\n]*+(?:#|//).*", re.MULTILINE)
JSON_START = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(\[\s*(["'\[\]{]|\w+,)|\{\s*")""")


class JsonArray(Sheet):
    """A file whose entries are known by their position, since they may all be on one line."""

    unit = "item"
    is_text = False

    def __init__(self, sheet: Sheet, headings: Mapping[str, Sequence[str]]) -> None:
        super().__init__(sheet.name, "")
        value = parse_json(sheet.name, _COMMENT_LINE.sub("", sheet.text))
        self.items = [_cells_of(it, headings) for it in value] if isinstance(value, list) else []
        self.length = len(self.items)
        if value and not any(self.items):
            raise BadInput(
                f'{self.name} is JSON, but it is not an array of words, such as ["apple", "fig"], '
                'or of objects that have a key named "word".'
            )


def _cells_of(item: object, headings: Mapping[str, Sequence[str]]) -> Sequence[str]:
    """Return the text for each role, or nothing if the item has no word or has a nested value."""
    if not isinstance(item, dict):
        return (item,) if isinstance(item, str) else ()
    fields = {key.strip().lower(): it for key, it in item.items() if it not in (None, "")}
    values = [next((fields[it] for it in keys if it in fields), "") for keys in headings.values()]
    is_flat = isinstance(fields.get("word"), str) and not {list, dict} & set(map(type, values))
    return [str(value).strip() for value in values] if is_flat else []
