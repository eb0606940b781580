"""Finds the header of a table: the first row that has the headings that a command needs."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordle_cli.domain.names import name_key
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.unclear import UnclearFile

Choices = Sequence[tuple[str, str]]  # Each role that the user gave, with its heading or number.

LONGEST_HEADING = 200
COLUMN_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_MOST_HEADINGS = 2000
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~]+")


class NoTable(UnclearFile):
    """A file or a sheet has no table of the kind that is wanted."""


def heading_key(text: str) -> str:
    """Return the same key for a heading in any letter case, and with any punctuation."""
    key = name_key(text[:LONGEST_HEADING])
    return _PUNCTUATION.sub("_", key).strip("_") or key


@dataclass(frozen=True)
class FoundTable:
    """A sheet, with the row that is taken for its header and the role of each column."""

    sheet: Sheet
    separator: str
    header: TableRow | None = None
    chosen: Sequence[tuple[str, int]] = ()  # Each role that the user gave, with its position.
    usual: Mapping[str, int] = field(default_factory=dict)  # The roles that the header names.

    @cached_property
    def top(self) -> list[TableRow]:
        return self.sheet.top(self.separator)

    @property
    def line(self) -> int:
        return self.header.line if self.header else 0

    @property
    def headings(self) -> list[str]:
        return self.header.cells if self.header else []

    @property
    def title(self) -> list[TableRow]:
        return [row for row in self.top if row.line < self.line and not row.is_comment]

    @property
    def sample(self) -> list[TableRow]:
        """The first rows under `first_row`."""
        return [row for row in self.top if row.line > self.first_row.line]

    @cached_property
    def first_row(self) -> TableRow:
        """The header, or else the first row that is no title: it has over half the usual cells."""
        rows = [row for row in self.top if not row.is_comment] or self.top
        widths = sorted((len(row.filled) for row in rows), reverse=True)
        usual = max(widths, key=widths.count, default=0)
        wide = (row for row in rows if 2 * len(row.filled) > usual)
        return self.header or next(wide, TableRow(1, "", []))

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
                if row.has_open_quote:
                    raise BadInput(
                        f"{self.sheet.place(row.line)} has a double quote that is left open. "
                        "Correct it, or save the file as CSV again."
                    )
                yield row

    def cell(self, row: TableRow, role: str) -> str:
        return row.cell(self.positions.get(role))

    def is_overrun_by(self, row: TableRow) -> bool:
        """Tell whether a row has too many cells, as when a comma in a cell was not quoted."""
        return self.sheet.is_text and any(row.cells[self.width :])


class HeaderRule:
    """What the columns of one kind of table are called, and which of them the user chose."""

    def __init__(
        self, usual: Mapping[str, Sequence[str]], choices: Choices, roles: Collection[str] = ()
    ) -> None:
        """`usual` has each role's headings, with the preferred one first."""
        self._usual = usual
        self.choices = _checked(choices, roles or usual)
        self.chosen_headings = [it for _, it in self.choices if not COLUMN_NUMBER.fullmatch(it)]

    def tables(self, sheet: Sheet, *more_separators: str) -> list[FoundTable]:
        """Return a table for each row that could be the header, in the file's order."""
        found = (
            self.under(row, sheet, separator)
            for separator in (*sheet.separators, *more_separators)
            for row in sheet.top(separator)
        )
        return sorted(filter(None, found), key=lambda table: table.line)

    def under(self, row: TableRow, sheet: Sheet, separator: str) -> FoundTable | None:
        """Take the row for a header, if it has all the chosen headings or else a usual one."""
        keys = list(map(heading_key, row.cells[:_MOST_HEADINGS]))
        usual = {
            role: keys.index(found)
            for role, headings in self._usual.items()
            if (found := next((it for it in headings if it in keys), None))
        }
        wanted = set(map(heading_key, self.chosen_headings))
        if not (wanted <= set(keys) if wanted else usual):
            return None
        return FoundTable(sheet, separator, row, self._chosen(keys), usual)

    def without_header(self, sheet: Sheet, separator: str = "") -> FoundTable:
        """Return the table that the chosen numbers describe, and refuse a column that it lacks."""
        table = FoundTable(sheet, separator or sheet.separators[0])
        width = max((len(row.cells) for row in table.top), default=1)
        if missing := " and ".join(map(quoted, self.chosen_headings)):
            problem = f"No row near the top has the heading {missing}."
        elif (needed := max((int(it) for _, it in self.choices), default=0)) > width:
            problem = f"There is no column {needed}."
        else:
            return FoundTable(sheet, table.separator, None, self._chosen([]))
        raise NoTable.of(f"{problem} {sheet.shown(table.first_row)}")

    def _chosen(self, keys: list[str]) -> list[tuple[str, int]]:
        return [
            (role, int(it) - 1 if COLUMN_NUMBER.fullmatch(it) else keys.index(heading_key(it)))
            for role, it in self.choices
        ]


def _checked(choices: Choices, roles: Collection[str]) -> Choices:
    """Tidy the columns that the user chose, and refuse those that could fit no file."""
    tidy = list(dict.fromkeys((role.strip().lower(), column.strip()) for role, column in choices))
    for role, column in tidy:
        if role not in roles:
            raise InvalidOptions(
                f"A column's role is one of {', '.join(roles)}: not {quoted(role)}."
            )
        if not column or (COLUMN_NUMBER.fullmatch(column) and int(column) < 1):
            raise InvalidOptions(f"The column for {role} must be a heading, or a number from 1.")
        if role != "player" and sum(it == role for it, _ in tidy) > 1:
            raise InvalidOptions(f"Choose only one column for {role}.")
        if sum(heading_key(it) == heading_key(column) for _, it in tidy) > 1:
            raise InvalidOptions(f"The column {quoted(column)} can have only one role.")
    return tidy


def read_each(sheets: Sequence[Sheet], read: Callable[[Sheet], None]) -> list[str]:
    """Read each sheet like a file of its own. Return the names of those that have no table."""
    refusals = {}
    for sheet in sheets:
        try:
            read(sheet)
        except NoTable as refusal:
            refusals[sheet] = refusal
    if len(refusals) == len(sheets):
        raise refusals[max(refusals, key=lambda sheet: len(sheet.text))]
    return [sheet.name for sheet in refusals]
