"""Lines of a word list to cells, whether a person typed them or a spreadsheet saved them."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_cli.domain.players import DOUBLE_QUOTES
from wordle_cli.domain.wording import quoted

# A spreadsheet's error in a later cell, such as #N/A or #DIV/0!, is bad data and no comment.
_COMMENT = r"(?://|\#(?!N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))).*"
_WHOLE_COMMENT = re.compile(r"\s*(#|//)")
_TRAILING_COMMENT = re.compile(rf"(^|\s){_COMMENT}", re.DOTALL)
_TITLE_WORDS = {"list", "of"}  # "Word list" and "Word of the day" name no columns.
_DELIMITERS = ",;\t"
_LOOSE_CELL = re.compile(
    rf"""{_COMMENT}
       | (?:[{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]
          | ['‘](?P<single>\w+)['’]
          | (?P<bare>\d+,0+|[^\s,;]+)  # A decimal comma separates nothing.
         )(?=[\s,;]|$)""",
    re.VERBOSE,
)


class BadRow(Exception):
    """The argument is the cause."""


def loose_cells(line: str) -> list[str]:
    """The non-empty cells of a line, split at any mix of spaces, tabs, commas and semicolons."""
    if line.isalpha():
        return [line]
    cells = (m["quoted"] or m["single"] or m["bare"] or "" for m in _LOOSE_CELL.finditer(line))
    return [cell.strip() for cell in cells if cell.strip()]


def _delimited_cells(lines: Sequence[str], start: int, delimiter: str) -> tuple[list[str], int]:
    """The cells of the row at `start`, and how many lines it takes: a quoted cell may span some."""
    if '"' not in lines[start]:
        return lines[start].split(delimiter), 1
    rest = (lines[index].strip(" ") + "\n" for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        raise BadRow("A double quote is left open, or does not end its cell.") from None


def _clean(cell: str) -> str:
    return _TRAILING_COMMENT.sub("", cell).strip().strip(DOUBLE_QUOTES + "'").strip()


class Columns(NamedTuple):
    """Where the word and its difficulty stand. By default, they are all that a row holds."""

    delimiter: str | None = None
    word: int = 0
    difficulty: int | None = 1
    named: bool = False

    def read(self, lines: Sequence[str], start: int) -> tuple[str | None, str, int]:
        """A row's word (None if the row is empty), its difficulty, and the lines that it takes."""
        if _WHOLE_COMMENT.match(lines[start]):
            return None, "", 1
        if self.delimiter:
            cells, span = _delimited_cells(lines, start, self.delimiter)
            if not any(map(_clean, cells)):
                return None, "", span
            return _clean(_cell(cells, self.word)), _clean(_cell(cells, self.difficulty)), span
        cells = loose_cells(lines[start])
        if len(cells) > 2 and not self.named:
            raise BadRow(
                f"{quoted(lines[start])} is more than a word and a difficulty. To pass over a "
                "title or other columns, add a header that names the word and difficulty columns."
            )
        return _cell(cells, self.word) if cells else None, _cell(cells, self.difficulty), 1


def _cell(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def header_columns(line: str, is_first_row: bool) -> Columns | None:
    """The columns that this line names, if it is a header."""
    if "word" not in line.lower():
        return None
    for delimiter, cells in _readings(line):
        names = [cell.lower() for cell in cells]
        if "word" not in names or any(re.fullmatch(r"[\d.,]+", name) for name in names):
            continue
        if delimiter in (None, "\t") and list(filter(None, names)) == ["word", "difficulty"]:
            return Columns()  # Typed by hand, so tabs may only line things up.
        if "difficulty" in names:
            return Columns(delimiter, names.index("word"), names.index("difficulty"), named=True)
        if is_first_row and len(names) > 1 and _TITLE_WORDS.isdisjoint(names):
            return Columns(delimiter, names.index("word"), None, named=True)
        if is_first_row:
            return Columns()
    return None


def _readings(line: str) -> Iterator[tuple[str | None, list[str]]]:
    """The ways in which a header might be split."""
    # "#" alone heads a column of row numbers. With more after it, it starts a comment.
    if _WHOLE_COMMENT.match(line) and not line.startswith(("#,", "#;", "#\t")):
        return
    delimiters = [delimiter for delimiter in _DELIMITERS if delimiter in line]
    for delimiter in delimiters:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        yield delimiter, [_clean(cell) for cell in cells]
    if not delimiters:
        yield None, loose_cells(line)
