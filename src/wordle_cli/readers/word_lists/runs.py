"""A word list with many words to a line: a run of them, or a JSON array."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from wordle_cli.readers.word_lists.cells import BadLine, Entry, is_comment, loose_cells

_WORDS_ON_THE_ONLY_LINE = 3
_WORDS_ON_EVERY_LINE = 8

_JSON_START = re.compile(r"""\s*(\[\s*(["'\[\]{]|\w+,)|\{\s*")""")
_JSON_VALUE = re.compile(r'"[^"]*"|[^\s,\[\]]+')
_JSON_ESCAPE = re.compile(r"\\.")


def run_entries(lines: Sequence[str], start: int) -> Iterator[Entry] | None:
    """None unless the lines hold too many words to be rows."""
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines[start:], start + 1):
        if not is_comment(line) and (cells := loose_cells(line)):
            if rows and _words_in(rows[-1][1]) < _WORDS_ON_EVERY_LINE:
                return None
            rows.append((number, cells))
    if len(rows) == 1 and _words_in(rows[0][1]) < _WORDS_ON_THE_ONLY_LINE:
        return None
    return (Entry(number, cell) for number, cells in rows for cell in cells)


def _words_in(cells: Sequence[str]) -> int:
    """A bad word counts, so that it spoils only itself. A number doesn't."""
    return sum(not cell[0].isdigit() for cell in cells)


def array_entries(lines: Sequence[str]) -> Iterator[Entry | BadLine] | str | None:
    """None unless the lines start like JSON, and the cause if they are no flat array."""
    content = (line for line in lines if line.strip() and not is_comment(line))
    if not _JSON_START.match("".join(islice(content, 2))):
        return None
    text = "\n".join("" if is_comment(line) else line for line in lines)
    try:
        values = json.loads(text)
    except json.JSONDecodeError as error:
        return f"its JSON is broken or cut short at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, list) or any(isinstance(value, list | dict) for value in values):
        return "its JSON has objects or nested arrays"
    # The parser doesn't say which line a value is on.
    numbers = (
        number
        for number, line in enumerate(_JSON_ESCAPE.sub("", text).split("\n"), 1)
        for _ in _JSON_VALUE.finditer(line)
    )
    return (
        Entry(number, value)
        if isinstance(value, str)
        else BadLine(number, f"{json.dumps(value)} is not a word in double quotes.")
        for number, value in zip(numbers, values, strict=True)
    )
