"""Finds the header of a table: the first row that has the headings that a command needs."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile
from typing import TypeVar

from wordle_cli.domain.names import name_key
from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import InvalidOptions
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

Choices = Sequence[tuple[str, str]]  # Each role that the user gave, with its heading or number.

_LONGEST_HEADING = 200
_MOST_HEADINGS = 2000
_MOST_CELLS_SHOWN = 12
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~]+")
_COLUMN_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")

_Result = TypeVar("_Result")


class NoTable(UnclearFile):
    """A file or a sheet has no table of the kind that is wanted."""


def heading_key(text: str) -> str:
    """Return the same key for a heading in any letter case, and with any punctuation."""
    key = name_key(text[:_LONGEST_HEADING])
    return _PUNCTUATION.sub("_", key).strip("_") or key


def checked_choices(choices: Choices, roles: Collection[str], repeatable: str = "") -> Choices:
    """Tidy the columns that the user chose, and refuse those that could fit no file."""
    tidy = list(dict.fromkeys((role.strip().lower(), column.strip()) for role, column in choices))
    for role, column in tidy:
        if role not in roles:
            raise InvalidOptions(
                f"A column's role is one of {', '.join(roles)}: not {quoted(role)}."
            )
        if not column or (_COLUMN_NUMBER.fullmatch(column) and int(column) < 1):
            raise InvalidOptions(f"The column for {role} must be a heading, or a number from 1.")
        if role != repeatable and sum(it == role for it, _ in tidy) > 1:
            raise InvalidOptions(f"Choose only one column for {role}.")
        if sum(heading_key(it) == heading_key(column) for _, it in tidy) > 1:
            raise InvalidOptions(f"The column {quoted(column)} can have only one role.")
    return tidy


@dataclass(frozen=True)
class FoundTable:
    """A sheet, with the row that is taken for its header and the role of each column."""

    sheet: Sheet
    separator: str
    header: TableRow | None
    top: Sequence[TableRow]  # The first rows of the sheet.
    chosen: Sequence[tuple[str, int]]  # Each role that the user gave, with its position.
    usual: Mapping[str, int] = field(default_factory=dict)  # The roles that the header names.

    @property
    def line(self) -> int:
        return self.header.line if self.header else 0

    @property
    def sample(self) -> list[TableRow]:
        """The first rows under the header."""
        return [row for row in self.top if row.line > self.line]

    @cached_property
    def positions(self) -> dict[str, int]:
        """The column of each role. The usual headings fill the roles that were not chosen."""
        taken = {position for _, position in self.chosen}
        return {role: at for role, at in self.usual.items() if at not in taken} | dict(self.chosen)

    @cached_property
    def width(self) -> int:
        """The number of columns. With no header, it is the number that most rows have."""
        widths = [len(row.cells) for row in ([self.header] if self.header else self.top)]
        width = max(sorted(widths), key=widths.count, default=0)
        return max([width, *(position + 1 for _, position in self.chosen)])

    def rows(self) -> Iterator[TableRow]:
        """Yield the rows under the header. Files that were joined each bring the header again."""
        header, line = self.header.text.lower() if self.header else None, self.line
        for row in self.sheet.rows(self.separator):
            if row.line > line and row.text.lower() != header:
                yield row

    def cell(self, row: TableRow, role: str) -> str:
        return row.cell(self.positions.get(role))

    def is_overrun_by(self, row: TableRow) -> bool:
        """Tell whether a row has too many cells, as when a comma in a cell was not quoted."""
        return self.sheet.cells_can_spill and any(map(str.strip, row.cells[self.width :]))

    def advice(self, columns: Iterable[tuple[str, int]]) -> OptionAdvice:
        """Suggest these columns, by their headings where that is clear and otherwise by number."""
        headings = [" ".join(it.split()) for it in self.header.cells] if self.header else []

        def called(at: int) -> str:
            it = headings[at] if at < len(headings) else ""
            is_clear = it.isprintable() and headings.count(it) == 1 and len(it) < _LONGEST_HEADING
            return it if it and is_clear and not _COLUMN_NUMBER.fullmatch(it) else str(at + 1)

        return OptionAdvice("--column", "columns", [(role, called(at)) for role, at in columns])


@dataclass(frozen=True)
class HeaderRule:
    """What the columns of one kind of table are called."""

    usual: Mapping[str, Sequence[str]]  # The headings of each role. An earlier one is preferred.
    choices: Choices = ()

    @property
    def chosen_headings(self) -> list[str]:
        return [column for _, column in self.choices if not _COLUMN_NUMBER.fullmatch(column)]

    def tables(self, sheet: Sheet, tops: Mapping[str, list[TableRow]]) -> list[FoundTable]:
        """Return a table for each of these rows that could be the header, in the file's order."""
        found = (
            self.under(row, sheet, separator, sheet.tops.get(separator, rows))
            for separator, rows in tops.items()
            for row in rows
        )
        return sorted(filter(None, found), key=lambda table: table.line)

    def under(
        self, row: TableRow, sheet: Sheet, separator: str, top: Sequence[TableRow]
    ) -> FoundTable | None:
        """Take the row for a header, if it has all the chosen headings or else a usual one."""
        keys = list(map(heading_key, row.cells[:_MOST_HEADINGS]))
        usual = {
            role: keys.index(found)
            for role, headings in self.usual.items()
            if (found := next((it for it in headings if it in keys), None))
        }
        wanted = set(map(heading_key, self.chosen_headings))
        if not (wanted <= set(keys) if wanted else usual):
            return None
        return FoundTable(sheet, separator, row, top, self._chosen(keys), usual)

    def without_header(self, sheet: Sheet, separator: str) -> FoundTable:
        """Return the table that the chosen numbers describe, and refuse a column that it lacks."""
        top = sheet.top(separator)
        first = next(iter(without_title(top)), TableRow(1, "", []))
        width = max((len(row.cells) for row in top), default=1)
        missing = [quoted(it) for it in self.chosen_headings]
        if missing:
            problem = f"No row near the top has the heading {' and '.join(missing)}."
        elif (needed := max((at for _, at in self._chosen([])), default=0)) >= width:
            problem = f"There is no column {needed + 1}."
        else:
            return FoundTable(sheet, separator, None, top, self._chosen([]))
        raise NoTable.of(f"{problem} {shown(sheet, first)}")

    def _chosen(self, keys: list[str]) -> list[tuple[str, int]]:
        return [
            (role, int(it) - 1 if _COLUMN_NUMBER.fullmatch(it) else keys.index(heading_key(it)))
            for role, it in self.choices
        ]


def without_title(rows: Sequence[TableRow]) -> Sequence[TableRow]:
    """Find the row to ask about: drop the first rows, if they have half the cells of most."""
    widths = [len(row.filled) for row in rows]
    usual = max(sorted(widths, reverse=True), key=widths.count, default=0)
    return list(dropwhile(lambda row: 2 * len(row.filled) <= usual, rows))


def shown(sheet: Sheet, row: TableRow) -> str:
    """Return a sentence that shows a row, with the number of each cell."""
    cells = [f"{at} {quoted(it.strip())}" for at, it in enumerate(row.cells, 1) if it.strip()]
    return f"{sheet.place(row.line)} has these columns: {first_few(cells, _MOST_CELLS_SHOWN)}."


def read_each(
    sheets: Sequence[Sheet], read: Callable[[Sheet], _Result]
) -> tuple[list[_Result], list[str]]:
    """Read each sheet like a file of its own. Also return the names of those that have no table."""
    results, refusals = [], {}
    for sheet in sheets:
        try:
            results.append(read(sheet))
        except NoTable as refusal:
            refusals[sheet] = refusal
    if not results:
        raise refusals[max(refusals, key=lambda sheet: len(sheet.text))]
    return results, [sheet.name for sheet in refusals]
