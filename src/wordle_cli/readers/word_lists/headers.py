"""Finding the row of a word list that names its columns."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_cli.readers.word_lists.cells import clean, is_comment, loose_cells

_DELIMITERS = ",;\t"
_TITLE_WORDS = {"list", "of"}  # "Word list" and "Word of the day" name no columns.
_OPEN_CELL = re.compile(r'(^|[,;\t]) *+"[^"]*+$')
_MOST_LINES = 10
_MOST_NAMES = 100  # More are a run of words that happens to hold WORD.

csv.field_size_limit(1 << 30)  # The file's own limit is the only one.


class Columns(NamedTuple):
    """Where the word and its difficulty stand. By default, they are all that a row holds."""

    delimiter: str | None = None
    word: int = 0
    difficulty: int | None = 1
    named: bool = False


class Header(NamedTuple):
    text: str
    columns: Columns
    start: int
    end: int


def find_header(lines: Sequence[str], start: int) -> Header | None:
    """A row that names both columns beats a first row that names only one."""
    for at in range(start, len(lines)):
        if header := header_at(lines, at):
            return header
    for at in range(start, len(lines)):
        if header := header_at(lines, at, is_first_row=True):
            return header
        if loose_cells(lines[at]):
            return _plural_header(lines, at)
    return None


def header_at(lines: Sequence[str], at: int, is_first_row: bool = False) -> Header | None:
    for end in _possible_ends(lines, at):
        text = " ".join(lines[at:end])
        if "word" in text.lower() and (columns := _columns(text, is_first_row)):
            return Header(text.strip(), columns, at, end)
    return None


def _possible_ends(lines: Sequence[str], at: int) -> tuple[int, ...]:
    """A heading with a line break in it goes on to the line that closes its quote."""
    if lines[at].count('"') % 2 and _OPEN_CELL.search(lines[at].replace('""', "")):
        for last in range(at + 1, min(at + _MOST_LINES, len(lines))):
            if lines[last].count('"') % 2:
                return last + 1, at + 1
    return (at + 1,)


def _plural_header(lines: Sequence[str], at: int) -> Header | None:
    """WORDS is a fair answer, so it heads a list only where its case sets it apart."""
    below = next(filter(None, map(loose_cells, lines[at + 1 :])), [""])
    if loose_cells(lines[at]) == ["Words"] and below[0].islower():
        return Header(lines[at].strip(), Columns(), at, at + 1)
    return None


def _columns(text: str, is_first_row: bool) -> Columns | None:
    for delimiter, cells in _readings(text):
        names = [cell.lower() for cell in cells]
        if "word" not in names or sum(map(str.isalpha, names)) > _MOST_NAMES:
            continue
        if any(re.fullmatch(r"[\d.,]+", name) for name in names):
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


def _readings(text: str) -> Iterator[tuple[str | None, list[str]]]:
    """The ways in which a header might be split."""
    # "#" alone heads a column of row numbers. With more after it, it starts a comment.
    if is_comment(text) and not text.startswith(("#,", "#;", "#\t")):
        return
    delimiters = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    for delimiter in delimiters:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        yield delimiter, list(map(clean, cells))
    if not delimiters:
        yield None, loose_cells(text)
