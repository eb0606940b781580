"""Splits the lines of a word list that a person typed, which needs no header."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.readers.source import Line
from wordle_cli.readers.tables.headers import FoundTable

_FEWEST_IN_A_RUN = 3  # On each line but the last.
_SAMPLE_LINES = 100

# A spreadsheet's error in a later cell, such as #N/A or #DIV/0!, is bad data and not a comment.
COMMENT = r"(?://|\#(?!N/A\b|[A-Z/0]+[!?](?:$|[,;\t]))).*"
_TYPED_CELL = re.compile(
    rf"""{COMMENT}
       | (?:[{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]
          | ['‘](?P<single>[\w\u0300-\u036f]+)['’]  # An accent may be a separate character.
          | (?P<bare>\d+,0+|\d,\d+E\+\d+|[^\s,;|]+)  # A decimal comma does not end a cell.
         )(?=[\s,;|]|$)""",
    re.VERBOSE,
)
_NO_ENTRY = re.compile(r'\s*+(#|//)|[\s,;"]*+$')
_MAY_HAVE_PHRASE = re.compile(r"[ \xa0'’][^\W\d]|[(\[]|, ¨?[-–]")
_PHRASE = re.compile(  # Some words and their grammar notes, outside any quotes or comment.
    rf"""{COMMENT} | [{DOUBLE_QUOTES}] [^{DOUBLE_QUOTES}]*+ [{DOUBLE_QUOTES}]
       | (?P<phrase> (?! \s ) [^,;|\t\d\#/(\[{DOUBLE_QUOTES}]++
            (?: [ ]*+ [(\[] [^()\[\]\t]{{1,99}}+ [)\]] | ,[ ] ¨? [-–] (?! \d ) [^\s,;|]*+ )*+ )""",
    re.VERBOSE,
)
_MARKDOWN_RULE = re.compile(r"[\s|:-]*+")
_SEPARATOR = re.compile(r"[,;|\t]")


def lines_of(table: FoundTable) -> Iterator[Line]:
    """Yield the lines under the header, except empty rows, comments and the header again."""
    header = table.header.text.lower() if table.header else None
    for number, line in islice(enumerate(table.sheet.text.split("\n"), 1), table.line, None):
        if line.isalpha() or not (_NO_ENTRY.match(line) or line.lower() == header):
            yield number, line


def cells_on(line: str, alphabet: Alphabet) -> list[str]:
    """Split a line at any mix of spaces, tabs, commas and semicolons.

    An entry such as "die Wolke, -n" is one cell.
    """

    def in_quotes(found: re.Match[str]) -> str:
        phrase = found["phrase"] or ""
        return found[0] if alphabet.bare_word(phrase) == phrase else f'"{phrase}" '

    if _MAY_HAVE_PHRASE.search(line):
        line = _PHRASE.sub(in_quotes, line)
    cells = (m["quoted"] or m["single"] or m["bare"] or "" for m in _TYPED_CELL.finditer(line))
    return [cell.strip() for cell in cells if cell.strip()]


def is_entry(cells: Sequence[str]) -> bool:
    """A difficulty must look like one, or else "ice cream" could be read as ICE."""
    return len(cells) < 2 or (len(cells) == 2 and cells[1].lstrip("-+")[:1] in "#0123456789")


def run_of_words(table: FoundTable, alphabet: Alphabet) -> list[Line]:
    """Return each word of a run, such as `apple, maple, crane`, or nothing if this is not one."""
    words: list[Line] = []
    is_short = False
    for number, line in lines_of(table):
        if is_short:  # Only the last of several lines may be.
            return []
        cells = cells_on(line, alphabet)
        is_short = sum(not cell[0].isdigit() for cell in cells) < _FEWEST_IN_A_RUN
        words += ((number, cell) for cell in cells)
    if len({number for number, _ in words}) < 2:
        return [] if is_short else words
    # The words of a table's notes would have many lengths.
    normalized = (alphabet.normalize(alphabet.bare_word(word)) for _, word in words)
    return [] if len({len(it) for it in normalized if it.isalpha()}) > 1 else words


def lines_of_words(table: FoundTable, alphabet: Alphabet) -> Iterator[tuple[Line, list[str]]]:
    """Yield each line with its words. It has none if anything else is on it."""
    for number, line in lines_of(table):
        if not ("|" in line and _MARKDOWN_RULE.fullmatch(line)):
            cells = cells_on(line, alphabet)
            words = (alphabet.normalize(alphabet.bare_word(cell)) for cell in cells)
            yield (number, line), cells if all(map(alphabet.is_word, words)) else []


def may_be_all_words(table: FoundTable, alphabet: Alphabet) -> bool:
    """Tell whether several lines each have three or more words, and nothing else."""
    lines = (cells_on(line, alphabet) for _, line in islice(lines_of(table), _SAMPLE_LINES))
    runs = (cells for cells in lines if len(cells) >= _FEWEST_IN_A_RUN)
    return sum(all(alphabet.bare_word(it).isalpha() for it in run) for run in runs) > 1


def has_columns(table: FoundTable, alphabet: Alphabet) -> bool:
    """Tell whether lines have other columns, and are not just a few bad lines in a list."""
    wide = plain = 0
    for _, line in islice(lines_of(table), _SAMPLE_LINES):
        if is_entry(cells := cells_on(line, alphabet)):
            plain += line.isalpha() or len(cells) == 2
        else:
            wide += len(cells) > 2 or bool(_SEPARATOR.search(line.strip()))
    return wide >= (max(plain, 2) if plain else 1)
