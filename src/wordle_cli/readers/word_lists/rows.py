"""A word list with one word in each row."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain

from wordle_cli.domain.wording import quoted
from wordle_cli.readers.word_lists.cells import BadLine, Entry, clean, is_comment, loose_cells
from wordle_cli.readers.word_lists.headers import Columns, Header, header_at

# The # of a first cell such as #1, #N/A or #REF!, which starts no comment.
_HASH_OF_A_VALUE = re.compile(r"^\s*#(?=\d|N/A\b|[A-Z/0]+[!?][,;\t])")
_DIGIT = re.compile(r"\d")
_PLAIN = Columns()


class Rows:
    """The entries of the rows from `start` on."""

    def __init__(self, lines: Sequence[str], start: int, header: Header | None = None) -> None:
        self._lines = lines
        self._at = start
        self._header = header
        # An open quote has been followed to this line in vain, and so would be any that opens
        # before it. Following each of them would take quadratic time.
        self._dead_end = 0

    def __iter__(self) -> Iterator[Entry | BadLine]:
        while self._at < len(self._lines):
            if header := header_at(self._lines, self._at):  # Joined exports each bring their own.
                self._at, self._header = header.end, header
                continue
            self._at += 1
            if entry := self._entry(self._at, self._lines[self._at - 1]):
                yield entry

    def _entry(self, number: int, line: str) -> Entry | BadLine | None:
        delimiter, word, difficulty, named = self._header.columns if self._header else _PLAIN
        if word > 0:
            line = _HASH_OF_A_VALUE.sub("", line)
        if is_comment(line):
            return None
        if delimiter:
            try:
                cells = self._delimited_cells(line, delimiter)
            except csv.Error:
                return BadLine(number, "A double quote is left open, or does not end its cell.")
            if not any(map(clean, cells)):
                return None
            return Entry(number, clean(_cell(cells, word)), clean(_cell(cells, difficulty)))
        cells = loose_cells(line)
        # Or "ice cream" might pass for ICE, where difficulties are ignored.
        if len(cells) > 1 and not named and (len(cells) > 2 or not _DIGIT.search(cells[1])):
            return BadLine(number, self._why_too_much(line, cells))
        return Entry(number, _cell(cells, word), _cell(cells, difficulty)) if cells else None

    def _delimited_cells(self, line: str, delimiter: str) -> list[str]:
        """A quoted cell may go on into the next lines, which are then taken too."""
        if '"' not in line:
            return line.split(delimiter)
        ahead = range(self._at, len(self._lines)) if self._at > self._dead_end else ()
        texts = (text.strip(" ") + "\n" for text in chain([line], (self._lines[i] for i in ahead)))
        reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            self._dead_end = max(self._dead_end, self._at + reader.line_num - 2)
            raise
        self._at += reader.line_num - 1
        return cells

    def _why_too_much(self, line: str, cells: Sequence[str]) -> str:
        if len(cells) == 2 and not re.search("[,;\t]", line):
            return (
                f"{quoted(cells[1])} stands where a difficulty belongs. Put one word on each "
                "line, and # before a title."
            )
        return (
            f"{quoted(line)} is more than a word and a difficulty"
            f"{'' if self._header else ', and no column is named word'}. To pass over a title or "
            "other columns, add a header that names every column."
        )


def _cell(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""
