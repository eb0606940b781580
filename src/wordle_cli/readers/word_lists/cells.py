"""The cells of a word list's line, whether a person typed them or a spreadsheet saved them."""

import re
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES

# A spreadsheet's error in a later cell, such as #N/A or #DIV/0!, is bad data and no comment.
_COMMENT = r"(?://|\#(?!N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))).*"
_WHOLE_COMMENT = re.compile(r"\s*(#|//)")
_TRAILING_COMMENT = re.compile(rf"(^|\s){_COMMENT}", re.DOTALL)
_LOOSE_CELL = re.compile(
    rf"""{_COMMENT}
       | (?:[{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]
          | ['‘](?P<single>\w+)['’]
          | (?P<bare>\d+,0+|\d,\d+E\+\d+|[^\s,;]+)  # A decimal comma separates nothing.
         )(?=[\s,;]|$)""",
    re.VERBOSE,
)


class Entry(NamedTuple):
    """A word and its difficulty, as they are written."""

    line: int
    word: str
    difficulty: str = ""


class BadLine(NamedTuple):
    line: int
    cause: str


def is_comment(line: str) -> bool:
    return bool(_WHOLE_COMMENT.match(line))


def loose_cells(line: str) -> list[str]:
    """The non-empty cells of a line, split at any mix of spaces, tabs, commas and semicolons."""
    if line.isalpha():
        return [line]
    cells = (m["quoted"] or m["single"] or m["bare"] or "" for m in _LOOSE_CELL.finditer(line))
    return [cell.strip() for cell in cells if cell.strip()]


def clean(cell: str) -> str:
    return _TRAILING_COMMENT.sub("", cell).strip().strip(DOUBLE_QUOTES + "'").strip()
