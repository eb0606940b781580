"""Reads a word list that needs no header: a word on each line, or a run of many words."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.domain.wording import quoted
from wordle_cli.readers.source import Line
from wordle_cli.readers.tables.sheets import TableRow

_FEWEST_IN_A_RUN = 3  # On each line but the last.
_SAMPLE_LINES = 100

# A spreadsheet's error in a later cell, such as #N/A or #DIV/0!, is bad data and not a comment.
_COMMENT = r"(?://|\#(?!N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))).*"
_TRAILING_COMMENT = re.compile(rf"(^|\s){_COMMENT}", re.DOTALL)
_TYPED_CELL = re.compile(
    rf"""{_COMMENT}
       | (?:[{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]
          | ['‘](?P<single>[\w\u0300-\u036f]+)['’]  # An accent may be a separate character.
          | (?P<bare>\d+,0+|\d,\d+E\+\d+|[^\s,;|]+)  # A decimal comma does not end a cell.
         )(?=[\s,;|]|$)""",
    re.VERBOSE,
)
_NO_ENTRY = re.compile(r'\s*+(#|//)|[\s,;"]*+$')
_TWO_WORDS = re.compile(r"[ \xa0'’][^\W\d]")
_PHRASE = re.compile(r"[^,;|\t\d#/]+")
_SEPARATOR = re.compile(r"[,;|\t]")


class WordEntry(NamedTuple):
    """A word, its difficulty and its meaning as they are written in the file, not yet checked."""

    line: int
    word: str
    difficulty: str = ""
    meaning: str = ""


class BadLine(NamedTuple):
    """A line that cannot be used, and a sentence that says why."""

    line: int
    cause: str
    text: str = ""  # The line, if it could be an article and a word in another language.


def clean_cell(cell: str) -> str:
    """Return a cell without its comment, and without the quotes and spaces around it."""
    if cell.isalnum():
        return cell
    return _TRAILING_COMMENT.sub("", cell).strip().strip(DOUBLE_QUOTES + "'").strip()


class TypedLines:
    """The lines of a list. Any mix of spaces, tabs, commas and semicolons separates their cells."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        self._lines, self._alphabet = text.split("\n"), alphabet
        self._top, self._header = 0, ""

    def start_under(self, header: TableRow | None) -> None:
        if header:
            self._top, self._header = header.line, header.text.lower()

    def __iter__(self) -> Iterator[Line]:
        """Yield the lines under the header, except empty rows, comments and the header again."""
        for number, line in islice(enumerate(self._lines, 1), self._top, None):
            if line.isalpha() or not (_NO_ENTRY.match(line) or line.lower() == self._header):
                yield number, line

    def run(self) -> list[WordEntry] | None:
        """Read a run, such as `apple, maple, crane`. Return None if the lines are not one."""
        entries: list[WordEntry] = []
        is_short, lines = False, 0
        for number, line in self:
            if is_short:  # Only the last of several lines may be.
                return None
            cells, lines = self._cells(line), lines + 1
            is_short = sum(not cell[0].isdigit() for cell in cells) < _FEWEST_IN_A_RUN
            entries += (WordEntry(number, cell) for cell in cells)
        if lines == 1 and is_short:
            return None
        if lines > 1:  # The words of a table's notes would have many lengths.
            words = (self._alphabet.normalize(entry.word) for entry in entries)
            if len({len(word) for word in words if word.isalpha()}) > 1:
                return None
        return entries

    def are_a_table(self) -> bool:
        """Tell whether lines have other columns, and are not just a few bad lines in a list."""
        wide = plain = 0
        for _, line in islice(self, _SAMPLE_LINES):
            if _is_entry(cells := self._cells(line)):
                plain += line.isalpha() or len(cells) == 2
            else:
                wide += len(cells) > 2 or bool(_SEPARATOR.search(line.strip()))
        return wide >= (max(plain, 2) if plain else 1)

    def are_mostly_words(self) -> bool:
        return sum(1 if isinstance(it, WordEntry) else -1 for it in self.entries()) > 0

    def entries(self) -> Iterator[WordEntry | BadLine]:
        """Read a word from each line, with its difficulty if it has one."""
        for number, line in self:
            if line.isalpha():  # Most lines of a long list are just this.
                yield WordEntry(number, line)
            elif not _is_entry(cells := self._cells(line)):
                yield BadLine(
                    number,
                    f"{quoted(line)} is more than a word and a difficulty. Put # before a title. "
                    "For more columns, start the file with a header such as word,meaning.",
                    line,
                )
            elif cells:
                yield WordEntry(number, *cells)

    def _cells(self, line: str) -> list[str]:
        if _TWO_WORDS.search(line):
            line = _PHRASE.sub(lambda phrase: self._alphabet.without_article(phrase[0]), line)
        cells = (m["quoted"] or m["single"] or m["bare"] or "" for m in _TYPED_CELL.finditer(line))
        return [cell.strip() for cell in cells if cell.strip()]


def _is_entry(cells: Sequence[str]) -> bool:
    """A difficulty must look like one, or else "ice cream" could be read as ICE."""
    return len(cells) < 2 or (len(cells) == 2 and cells[1].lstrip("-+")[:1] in "#0123456789")
