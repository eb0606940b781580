"""Reading a word list that is a JSON array, either of words or of objects that describe words."""

import json
import re
from collections.abc import Iterator, Mapping

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.tables.sheets import Sheet
from wordle_cli.readers.word_lists.lines import BadLine, WordEntry
from wordle_cli.readers.word_lists.rows import HEADINGS

_COMMENT_LINE = re.compile(r"^[^\S\n]*+(?:#|//).*", re.MULTILINE)
_JSON_START = re.compile(r"""(?:\s*+(?:#|//).*+)*+\s*+(\[\s*(["'\[\]{]|\w+,)|\{\s*")""")
_ESCAPE = re.compile(r"\\.")
_TOKEN = re.compile(r'"[^"]*"|[\[\]{}]|[^\s,"\[\]{}]+')
_DEPTH_CHANGES = {"[": 1, "{": 1, "]": -1, "}": -1}


def read_array(sheet: Sheet) -> Iterator[WordEntry | BadLine] | None:
    """Read a JSON array. Return None if the file does not begin like JSON."""
    if not _JSON_START.match(sheet.text):
        return None
    text = _COMMENT_LINE.sub("", sheet.text)
    items = _parse_array(text)
    if isinstance(items, str):
        raise BadInput(
            f'{sheet.name} is not an array of words such as ["apple", "maple"]: {items}.'
        )
    return map(_read_item, _line_numbers(text), items)


def _parse_array(text: str) -> list[object] | str:
    """Return the items of the array, or else the reason why it is not a word list."""
    try:
        items = json.loads(text, object_pairs_hook=_with_small_keys)
    except json.JSONDecodeError as error:
        return f"its JSON is broken or cut short at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        return "its JSON is nested too deeply, or has a huge number"
    if not isinstance(items, list):
        return "its JSON is an object, not an array"
    if list in set(map(type, items)):
        return "its JSON has nested arrays"
    if items and all(isinstance(item, dict) and "word" not in item for item in items):
        return 'none of its objects has a key named "word"'
    return items


def _with_small_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in pairs}


def _line_numbers(text: str) -> Iterator[int]:
    """Yield the line on which each item of a valid array begins. The parser does not tell us."""
    depth = 0
    for number, line in enumerate(_ESCAPE.sub("", text).split("\n"), 1):
        for token in _TOKEN.findall(line):
            if depth == 1 and token != "]":
                yield number
            if token in _DEPTH_CHANGES:
                depth += _DEPTH_CHANGES[token]


def _read_item(line: int, item: object) -> WordEntry | BadLine:
    if isinstance(item, str):
        return WordEntry(line, item)
    if isinstance(item, dict):
        return _read_object(line, item)
    return BadLine(line, f"{json.dumps(item)} is not a word in double quotes.")


def _read_object(line: int, fields: Mapping[str, object]) -> WordEntry | BadLine:
    """Read an object such as {"word": "thaw", "hint": "Melt"}. Other keys are ignored."""
    word = fields.get("word")
    if not isinstance(word, str):
        return BadLine(line, 'The object needs a "word", with a word in double quotes.')
    for key in ("difficulty", *HEADINGS["meaning"]):
        if isinstance(fields.get(key), list | dict):
            return BadLine(line, f"The {key} of {quoted(word)} must be a single value.")
    meanings = (_as_text(fields.get(key)) for key in HEADINGS["meaning"])
    return WordEntry(
        line, word, _as_text(fields.get("difficulty")), next(filter(None, meanings), "")
    )


def _as_text(value: object) -> str:
    """Return a value as it would stand in the cell of a table."""
    if value is None:
        return ""
    return value.strip() if isinstance(value, str) else json.dumps(value)
