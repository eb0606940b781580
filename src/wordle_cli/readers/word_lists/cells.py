"""Splitting the lines of a word list into cells, and reading lists that are just a run of words.

A cell is one field of a line, such as a word or its difficulty. The line may have been typed by a
person or saved by a spreadsheet.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES

# The names of a column or a JSON key that holds a word's meaning. An earlier name is preferred.
MEANING_NAMES = ("meaning", "definition", "clue", "hint")

# The fewest words that make a file a run of words, and not a table.
_WORDS_ON_THE_ONLY_LINE = 3
_WORDS_ON_EVERY_LINE = 8

# A spreadsheet's error in a later cell, such as #N/A or #DIV/0!, is bad data and not a comment.
_COMMENT = r"(?://|\#(?!N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))).*"
_WHOLE_COMMENT = re.compile(r"\s*(#|//)")
_TRAILING_COMMENT = re.compile(rf"(^|\s){_COMMENT}", re.DOTALL)
_QUOTED_TEXT = re.compile(f"[{DOUBLE_QUOTES}]([^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]")
_TYPED_CELL = re.compile(
    rf"""{_COMMENT}
       | (?:[{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]
          | ['‘](?P<single>[\w\u0300-\u036f]+)['’]  # An accent may be a separate character.
          | (?P<bare>\d+,0+|\d,\d+E\+\d+|[^\s,;]+)  # A decimal comma does not end a cell.
         )(?=[\s,;]|$)""",
    re.VERBOSE,
)


class Entry(NamedTuple):
    """A word, its difficulty and its meaning as they are written in the file, not yet checked."""

    line: int
    word: str
    difficulty: str = ""
    meaning: str = ""


class BadLine(NamedTuple):
    """A line that cannot be used, and a sentence that says why."""

    line: int
    cause: str


def is_comment(line: str) -> bool:
    """Say whether the whole line is a comment."""
    return bool(_WHOLE_COMMENT.match(line))


def split_cells(line: str) -> list[str]:
    """Split a line at any mix of spaces, tabs, commas and semicolons, and drop the empty cells."""
    if line.isalpha():
        return [line]
    cells = (m["quoted"] or m["single"] or m["bare"] or "" for m in _TYPED_CELL.finditer(line))
    return [cell.strip() for cell in cells if cell.strip()]


def text_after_cells(line: str, count: int) -> str:
    """Return the rest of a line, exactly as it was typed, after its first `count` cells."""
    ends = [match.end() for match in islice(_TYPED_CELL.finditer(line), count)]
    rest = line[max(ends, default=0) :].strip()
    return quoted[1] if (quoted := _QUOTED_TEXT.fullmatch(rest)) else rest


def clean_cell(cell: str) -> str:
    """Return a cell without its comment, and without the quotes and spaces around it."""
    if cell.isalnum():
        return cell
    return _TRAILING_COMMENT.sub("", cell).strip().strip(DOUBLE_QUOTES + "'").strip()


def read_run(lines: Sequence[str], start: int) -> Iterator[Entry] | None:
    """Read a run of words, such as `apple, maple, crane`, beginning at the index `start`.

    Return None if the lines have so few words that they are the rows of a table.
    """
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines[start:], start + 1):
        if not is_comment(line) and (cells := split_cells(line)):
            if rows and _count_words(rows[-1][1]) < _WORDS_ON_EVERY_LINE:
                return None
            rows.append((number, cells))
    if len(rows) == 1 and _count_words(rows[0][1]) < _WORDS_ON_THE_ONLY_LINE:
        return None
    return (Entry(number, cell) for number, cells in rows for cell in cells)


def _count_words(cells: Sequence[str]) -> int:
    """Count the cells that are not numbers. A bad word counts, so that the run is still a run."""
    return sum(not cell[0].isdigit() for cell in cells)
