"""Splits CSV or Markdown text into rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from wordle_cli.readers.source import Line

SPACES = " "  # The separator of a table that was typed by hand.
_SEPARATORS = "\t|;,"  # A sentence is likeliest to hold the last of these, and then it loses a tie.
_TOP_ROWS, _TOP_SIZE = 100, 1 << 16  # A header must be within this many rows and characters.
MOST_CELLS = 1 << 23  # In a workbook's sheet or a JSON array, where an empty cell takes no bytes.
# What a spreadsheet shows for a formula that failed. Such a cell counts as empty.
ERROR_CELL = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)")

_CODE_FENCE = re.compile(r"(\s*+)```\w*+(.*)```\s*+", re.DOTALL)
_EXCELS_NOTE = re.compile(r'\A *"?sep=.*', re.IGNORECASE)
_MARKDOWN_START = re.compile(r"[^|]*^ *\|.*\| *$|[^|]*\|.*\n[ |:]*+-[ |:-]*+$", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")  # The row of hyphens under a header.
_UNESCAPED_PIPE = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"\A(\*{1,3}|_{1,2}|`)([^*_`]+)\1\Z")

csv.field_size_limit(1 << 30)  # The limit on the file's size is the only one.


class DateCell(str):
    """A cell that a spreadsheet holds as a date or a time, and not as text. It is in ISO form."""


class TableRow(NamedTuple):
    """A row that is not empty."""

    line: int
    text: str  # As it was written.
    cells: list[str]  # Without the spaces around them.
    has_open_quote: bool = False

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith(("#", "//")) and bool(self.cells[0])

    def cell(self, position: int | None) -> str:
        """Return one cell. It is empty if the row is short or there is no such column."""
        return "" if position is None or position >= len(self.cells) else self.cells[position]


class Sheet:
    """The text of a file, which may be a table."""

    unit = "line"  # What the `line` of its rows counts.
    is_text = True  # Then a separator that was typed inside a cell splits it.
    header: TableRow | None = None  # If the format itself says which row it is.
    titles: Sequence[str] = ()  # Those of all the sheets that are read from its workbook.
    was_chosen: bool = False  # The user named it.

    def __init__(self, name: str, text: str) -> None:
        """Drop the backticks of text that was copied from a chat, and Excel's `sep=;` line."""
        fenced = _CODE_FENCE.fullmatch(text)
        self.name = name
        self.text = _EXCELS_NOTE.sub("", fenced[1] + fenced[2] if fenced else text, count=1)

    @cached_property
    def length(self) -> int:
        """The number of the last line, for a progress bar."""
        return self.text.count("\n") + 1

    def place(self, line: int) -> str:
        return f"{self.unit.capitalize()} {line} of {self.name}"

    @cached_property
    def separators(self) -> list[str]:
        """Those that the first lines have. The one that splits them most evenly is first."""
        found = [it for it in _SEPARATORS if it in self.text[:_TOP_SIZE]] or [","]
        return sorted(found, key=lambda it: -_regularity(self.top(it)))

    def top(self, separator: str) -> list[TableRow]:
        return list(islice(self._rows_of(self.text[:_TOP_SIZE], separator), _TOP_ROWS))

    def rows(self, separator: str) -> Iterator[TableRow]:
        return self._rows_of(self.text, separator)

    def _rows_of(self, text: str, separator: str) -> Iterator[TableRow]:
        lines = enumerate(text.split("\n"), 1)
        rows = _markdown_rows(lines) if self.is_markdown(separator) else _csv_rows(lines, separator)
        return filter(lambda it: it.filled, map(_without_errors, rows)) if "#" in text else rows

    def is_markdown(self, separator: str) -> bool:
        return separator == "|" and bool(_MARKDOWN_START.match(self.text[:_TOP_SIZE]))


def _without_errors(row: TableRow) -> TableRow:
    if "#" not in row.text:
        return row
    return row._replace(cells=["" if ERROR_CELL.fullmatch(it) else it for it in row.cells])


def _csv_rows(lines: Iterator[Line], separator: str) -> Iterator[TableRow]:
    for number, line in lines:
        if '"' in line:
            row = _quoted_row(number, chain([line], (it for _, it in lines)), separator)
        else:
            row = TableRow(number, line, _split(line, separator))
        if any(row.cells):
            yield row


def _quoted_row(number: int, lines: Iterator[str], separator: str) -> TableRow:
    """Take one row from the lines. It has several of them if a quoted cell has line breaks."""
    taken: list[str] = []

    def recorded() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line.rstrip(" ") + "\n"

    reader = csv.reader(recorded(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:  # Quotes that pair up on one line are ordinary text.
        is_open = len(taken) > 1 or taken[0].count('"') % 2 == 1
        return TableRow(number, taken[0], _split(taken[0], separator), is_open)
    return TableRow(number, "\n".join(taken), list(map(str.strip, cells)))


def _split(line: str, separator: str) -> list[str]:
    return line.split() if separator == SPACES else list(map(str.strip, line.split(separator)))


def _markdown_rows(lines: Iterator[Line]) -> Iterator[TableRow]:
    for number, line in lines:
        cells = _UNESCAPED_PIPE.split(line.strip().removeprefix("|"))
        plain = [_EMPHASIS.sub(r"\2", it.strip()).replace("\\|", "|") for it in cells]
        if any(plain) and not _MARKDOWN_RULE.fullmatch(line):
            yield TableRow(number, line, plain if cells[-1] else plain[:-1])


def _regularity(rows: list[TableRow]) -> float:
    """Return the part of the rows that have the commonest number of cells, if that is over one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values()) / len(rows) if widths else 0
