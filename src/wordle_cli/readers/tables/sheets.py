"""Splits CSV or Markdown text into rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

SPACES = " "  # The separator of a table that was typed by hand.
_SEPARATORS = "\t|;,"  # A sentence is likeliest to hold the last of these, and then it loses a tie.
_TOP_ROWS, _TOP_SIZE = 100, 1 << 16  # A header must be within this many rows and characters.

_LINE = re.compile(r".*\n|.+")
_CODE_FENCE = re.compile(r"(\s*+)```\w*+(.*)```\s*+", re.DOTALL)
_EXCELS_NOTE = re.compile(r'\A *"?sep=.*', re.IGNORECASE)
_MARKDOWN_START = re.compile(r"[^|]*^ *\|.*\| *$|[^|]*\|.*\n[ |:]*+-[ |:-]*+$", re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")  # The row of hyphens under a header.
_UNESCAPED_PIPE = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"\A(\*{1,3}|_{1,2}|`)([^*_`]+)\1\Z")

csv.field_size_limit(1 << 30)  # The limit on the file's size is the only one.


class TableRow(NamedTuple):
    """A row that is not empty."""

    line: int
    text: str  # As it was written.
    cells: list[str]
    has_open_quote: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    def cell(self, position: int | None) -> str:
        """Return one cell. It is empty if the row is short or there is no such column."""
        return (
            "" if position is None or position >= len(self.cells) else self.cells[position].strip()
        )


class Sheet:
    """The text of a file, which may be a table."""

    unit = "line"  # What the `line` of its rows counts.
    cells_can_spill = True  # A separator that was typed inside a cell splits it.

    def __init__(self, name: str, text: str) -> None:
        """Drop the backticks of text that was copied from a chat, and Excel's `sep=;` line."""
        fenced = _CODE_FENCE.fullmatch(text)
        self.name = name
        self.text = _EXCELS_NOTE.sub("", fenced[1] + fenced[2] if fenced else text, count=1)

    def place(self, line: int) -> str:
        return f"{self.unit.capitalize()} {line} of {self.name}"

    @cached_property
    def tops(self) -> dict[str, list[TableRow]]:
        """The first rows, as each separator in the text splits them. The likeliest is first."""
        found = [it for it in _SEPARATORS if it in self.text[:_TOP_SIZE]] or [","]
        tops = {it: self.top(it) for it in found}
        return dict(sorted(tops.items(), key=lambda it: -_regularity(it[1])))

    @property
    def separator(self) -> str:
        """The likeliest separator, for a table whose header does not show it."""
        return next(iter(self.tops))

    def top(self, separator: str) -> list[TableRow]:
        last_line = self.text.count("\n", 0, _TOP_SIZE) + 1
        rows = islice(self.rows(separator), _TOP_ROWS)
        return list(takewhile(lambda row: row.line <= last_line, rows))

    def rows(self, separator: str) -> Iterator[TableRow]:
        is_markdown = self.is_markdown(separator)
        number, start, searched_to = 1, 0, 0
        while line := _LINE.match(self.text, start):
            text, cells, is_open = line[0], None, False
            if is_markdown:
                cells = _markdown_cells(text)
            elif '"' in text:
                # After an open quote, looking ahead again from each line would take too long.
                end = len(self.text) if start >= searched_to else line.end()
                cells, lines = self._quoted_cells(start, end, separator)
                if cells is None:
                    searched_to = max(searched_to, start + sum(map(len, lines[:-1])))
                    is_open = text.count('"') % 2 == 1  # If not, its quotes are ordinary text.
                else:
                    text = "".join(lines)
            if cells is None:
                cells = text.rstrip("\n").split(None if separator == SPACES else separator)
            if any(map(str.strip, cells)):
                yield TableRow(number, text.rstrip("\n"), cells, is_open)
            number, start = number + text.count("\n"), start + len(text)

    def is_markdown(self, separator: str) -> bool:
        return separator == "|" and self._has_markdown

    @cached_property
    def _has_markdown(self) -> bool:
        return bool(_MARKDOWN_START.match(self.text[:_TOP_SIZE]))

    def _quoted_cells(
        self, start: int, end: int, separator: str
    ) -> tuple[list[str] | None, list[str]]:
        """Return a row's cells, or None if it is not valid CSV, and the lines that were read."""
        lines: list[str] = []

        def following() -> Iterator[str]:
            for line in _LINE.finditer(self.text, start, end):
                lines.append(line[0])
                yield line[0].rstrip(" \n") + "\n"

        reader = csv.reader(following(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return next(reader), lines
        except csv.Error:
            return None, lines


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.fullmatch(line):
        return []
    cells = _UNESCAPED_PIPE.split(line.strip().removeprefix("|"))
    cells = cells if cells[-1] else cells[:-1]
    return [_EMPHASIS.sub(r"\2", cell.strip()).replace("\\|", "|") for cell in cells]


def _regularity(rows: list[TableRow]) -> float:
    """Return the part of the rows that have the commonest number of cells, if that is over one."""
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(widths.values()) / len(rows) if widths else 0
