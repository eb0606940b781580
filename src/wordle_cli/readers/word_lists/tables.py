"""Reading a word list that has one word in each row, with or without a header."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from wordle_cli.domain.wording import quoted
from wordle_cli.readers.word_lists.cells import BadLine, Entry, clean_cell, is_comment, split_cells

_DELIMITERS = ",;\t"
_TITLE_WORDS = {"list", "of"}  # "Word list" and "Word of the day" are titles, not headers.
_MAX_HEADER_LINES = 10
_MAX_HEADINGS = 100  # A line with more is a run of words that happens to contain WORD.

_OPEN_QUOTE = re.compile(r'(^|[,;\t]) *+"[^"]*+$')
# The # of a first cell such as #1, #N/A or #REF!, which does not start a comment.
_HASH_OF_A_VALUE = re.compile(r"^\s*#(?=\d|N/A\b|[A-Z/0]+[!?][,;\t])")
_DIGIT = re.compile(r"\d")

csv.field_size_limit(1 << 30)  # The limit on the file's size is the only one.


class Columns(NamedTuple):
    """Which cell of a row holds what. By default a row is a word and then its difficulty."""

    delimiter: str | None = None  # None means any mix of spaces, tabs, commas and semicolons.
    word: int = 0
    difficulty: int | None = 1
    named: bool = False  # The header names the columns, so a row may have other cells too.


class Header(NamedTuple):
    """The row that names the columns. It is `lines[start:end]` of the file."""

    text: str
    columns: Columns
    start: int
    end: int


def find_header(lines: Sequence[str], start: int) -> Header | None:
    """Find the header at or after the index `start`.

    A row that names both the word and the difficulty is a header wherever it is. A row that names
    only the word is a header only if it is the first row.
    """
    for at in range(start, len(lines)):
        if header := _header_at(lines, at):
            return header
    for at in range(start, len(lines)):
        if header := _header_at(lines, at, is_first_row=True):
            return header
        if split_cells(lines[at]):
            return _plural_header(lines, at)
    return None


def _header_at(lines: Sequence[str], at: int, is_first_row: bool = False) -> Header | None:
    """Return the header that begins at the index `at`, if one does."""
    for end in _possible_ends(lines, at):
        text = " ".join(lines[at:end])
        if "word" in text.lower() and (columns := _columns(text, is_first_row)):
            return Header(text.strip(), columns, at, end)
    return None


def _possible_ends(lines: Sequence[str], at: int) -> tuple[int, ...]:
    """Return where a header could end. A quoted heading may continue on the next lines."""
    if lines[at].count('"') % 2 and _OPEN_QUOTE.search(lines[at].replace('""', "")):
        for last in range(at + 1, min(at + _MAX_HEADER_LINES, len(lines))):
            if lines[last].count('"') % 2:
                return last + 1, at + 1
    return (at + 1,)


def _plural_header(lines: Sequence[str], at: int) -> Header | None:
    """Take `Words` for a header only if the next word is in lower case. WORDS is an answer too."""
    below = next(filter(None, map(split_cells, lines[at + 1 :])), [""])
    if split_cells(lines[at]) == ["Words"] and below[0].islower():
        return Header(lines[at].strip(), Columns(), at, at + 1)
    return None


def _columns(text: str, is_first_row: bool) -> Columns | None:
    """Return the columns that a row names, or None if the row is not a header."""
    for delimiter, cells in _possible_splits(text):
        names = [cell.lower() for cell in cells]
        if "word" not in names or sum(map(str.isalpha, names)) > _MAX_HEADINGS:
            continue
        if any(re.fullmatch(r"[\d.,]+", name) for name in names):
            continue
        if delimiter in (None, "\t") and list(filter(None, names)) == ["word", "difficulty"]:
            return Columns()  # It was typed by hand, so its tabs may only line things up.
        if "difficulty" in names:
            return Columns(delimiter, names.index("word"), names.index("difficulty"), named=True)
        if is_first_row and len(names) > 1 and _TITLE_WORDS.isdisjoint(names):
            return Columns(delimiter, names.index("word"), None, named=True)
        if is_first_row:
            return Columns()
    return None


def _possible_splits(text: str) -> Iterator[tuple[str | None, list[str]]]:
    """Yield each delimiter that a header might use, with the headings that it would give."""
    # A lone # is the heading of a column of row numbers. With more after it, it starts a comment.
    if is_comment(text) and not text.startswith(("#,", "#;", "#\t")):
        return
    delimiters = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    for delimiter in delimiters:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
        yield delimiter, list(map(clean_cell, cells))
    if not delimiters:
        yield None, split_cells(text)


class RowReader:
    """Reads the rows of a table, from the index `start` to the end of the file."""

    def __init__(self, lines: Sequence[str], start: int, header: Header | None = None) -> None:
        self._lines = lines
        self._at = start
        self._has_header = header is not None
        self._columns = header.columns if header else Columns()
        # We looked as far as this line for the end of an open quote, and did not find it. Looking
        # again for each quote that opens before this line would take quadratic time.
        self._searched_to = 0

    def __iter__(self) -> Iterator[Entry | BadLine]:
        while self._at < len(self._lines):
            # A file that was joined from several exports has a header for each.
            if header := _header_at(self._lines, self._at):
                self._at, self._columns, self._has_header = header.end, header.columns, True
                continue
            self._at += 1
            if entry := self._read_row(self._at, self._lines[self._at - 1]):
                yield entry

    def _read_row(self, number: int, line: str) -> Entry | BadLine | None:
        """Return what a row holds, or None if it is empty or a comment."""
        columns = self._columns
        if columns.word > 0:
            line = _HASH_OF_A_VALUE.sub("", line)
        if is_comment(line):
            return None
        if columns.delimiter:
            try:
                cells = list(map(clean_cell, self._split_as_csv(line, columns.delimiter)))
            except csv.Error:
                return BadLine(number, "A double quote is left open, or does not end its cell.")
        else:
            cells = split_cells(line)
            # Without this, "ice cream" would be read as ICE when difficulties are ignored.
            has_extra = len(cells) > 2 or (len(cells) == 2 and not _DIGIT.search(cells[1]))
            if has_extra and not columns.named:
                return BadLine(number, self._explain_extra_cells(line, cells))
        if not any(cells):
            return None
        return Entry(number, _cell(cells, columns.word), _cell(cells, columns.difficulty))

    def _split_as_csv(self, line: str, delimiter: str) -> list[str]:
        """Split a row. If a quoted cell continues on the next lines, those are read too."""
        if '"' not in line:
            return line.split(delimiter)
        ahead = range(self._at, len(self._lines)) if self._at > self._searched_to else ()
        texts = (text.strip(" ") + "\n" for text in chain([line], (self._lines[i] for i in ahead)))
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            self._searched_to = max(self._searched_to, self._at + reader.line_num - 2)
            raise
        self._at += reader.line_num - 1
        return cells

    def _explain_extra_cells(self, line: str, cells: Sequence[str]) -> str:
        if len(cells) == 2 and not re.search("[,;\t]", line):
            return (
                f"{quoted(cells[1])} stands where a difficulty belongs. Put one word on each "
                "line, and # before a title."
            )
        return (
            f"{quoted(line)} is more than a word and a difficulty"
            f"{'' if self._has_header else ', and no column is named word'}. To pass over a title "
            "or other columns, add a header that names every column."
        )


def _cell(cells: Sequence[str], index: int | None) -> str:
    """Return the cell in a column. It is empty if the row is short or there is no such column."""
    return cells[index] if index is not None and index < len(cells) else ""
