"""Finds the header of a table: the first row that has the headings that a command needs."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice

from wordle_cli.domain.names import name_key
from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.readers.tables.sheets import SPACES, Sheet, TableRow
from wordle_cli.readers.unclear import UnclearFile

Choices = Sequence[tuple[str, str]]  # Each role that the user gave, with its heading or number.

LONGEST_HEADING = 200
COLUMN_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
MOST_SHOWN = 50  # Of the columns, rows or sheets in a question.
_LONGEST_VALUE_SHOWN = 24
_MOST_HEADINGS = 2000
_PUNCTUATION = re.compile(r"[\s!-/:-@\[-`{-~]+")


class NoTable(UnclearFile):
    """A file or a sheet has no table of the kind that is wanted."""


@lru_cache(maxsize=256)  # Each object of a JSON array has the same few.
def heading_key(text: str) -> str:
    """Return the same key for a heading in any letter case, and with any punctuation."""
    key = name_key(text[:LONGEST_HEADING])
    return _PUNCTUATION.sub("_", key).strip("_") or key


def with_values(label: str, cells: Iterable[str]) -> str:
    """Add the first two values of a column or a row, by which a person can recognise it."""
    values = (" ".join(it[:LONGEST_HEADING].split()) for it in islice(filter(None, cells), 2))
    cut = (
        it if len(it) <= _LONGEST_VALUE_SHOWN else f"{it[:_LONGEST_VALUE_SHOWN]}..."
        for it in values
    )
    shown = ", ".join(map(quoted, cut))
    return f"{label} ({shown})" if shown else label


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
        if self.header:
            return self.header
        rows = list(filter(self.may_be_header, self.top)) or self.top
        widths = sorted((len(row.filled) for row in rows), reverse=True)
        usual = max(widths, key=widths.count, default=0)
        wide = (row for row in rows if 2 * len(row.filled) > usual)
        return next(wide, TableRow(1, "", []))

    def may_be_header(self, row: TableRow) -> bool:
        """A row that starts with # is a comment, unless it is laid out like the row below it."""
        if not row.is_comment:
            return True
        if self.separator == SPACES or not row.cells[1:]:
            return False
        below = next((it for it in self.top if it.line > row.line), row)
        gap = f"{self.separator} "
        is_alike = len(below.cells) == len(row.cells) and (gap in below.text or gap not in row.text)
        return row.cells[0] == "#" or is_alike

    def shown(self) -> str:
        """Return a sentence that gives each column's number, its heading and some of its values."""
        row, below = self.first_row, self.sample
        width = max(len(it.cells) for it in (row, *below))
        columns = [
            with_values(f"{at + 1} {quoted(row.cell(at))}", (it.cell(at) for it in below))
            for at in range(width)
            if any(it.cell(at) for it in (row, *below))
        ]
        listed = first_few(columns, MOST_SHOWN, "; ") or "none"
        return f"{self.sheet.place(row.line)} has these columns: {listed}."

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

    def rows(self, *, headers_too: bool = False) -> Iterator[TableRow]:
        """Yield the rows under the header. Files that were joined each bring the header again."""
        header = self.header.text.lower() if self.header and not headers_too else None
        line = self.line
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
        self,
        usual: Mapping[str, Sequence[str]],
        choices: Choices,
        roles: Collection[str] = (),
        repeatable: str = "",
    ) -> None:
        """`usual` has each role's headings, with the preferred one first.

        The user may choose any of the `roles`, and give the `repeatable` one to several columns.
        """
        self._usual = usual
        self.choices = _checked(choices, roles or usual, repeatable)
        self.chosen_headings = [it for _, it in self.choices if not COLUMN_NUMBER.fullmatch(it)]
        self.is_by_number = bool(self.choices) and not self.chosen_headings

    def tables(self, sheet: Sheet, *more_separators: str) -> list[FoundTable]:
        """Return a table for each row that could be the header, in the file's order."""
        found = (
            self.under(row, sheet, separator)
            for separator in (*sheet.separators, *more_separators)
            for row in ([sheet.header] if sheet.header else sheet.top(separator))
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
        table = FoundTable(sheet, separator or sheet.separators[0], sheet.header)
        width = max((len(row.cells) for row in table.top), default=1)
        if missing := " and ".join(map(quoted, self.chosen_headings)):
            problem = f"No row near the top has the heading {missing}."
        elif (needed := max((int(it) for _, it in self.choices), default=0)) > width:
            problem = f"There is no column {needed}."
        else:
            # A row that starts with a lone # is a header, whatever its other headings are.
            is_header = self.choices and table.first_row.cell(0) == "#"
            header = table.first_row if is_header else sheet.header
            return FoundTable(sheet, table.separator, header, self._chosen([]))
        raise NoTable.of(f"{problem} {table.shown()}")

    def _chosen(self, keys: list[str]) -> list[tuple[str, int]]:
        return [
            (role, int(it) - 1 if COLUMN_NUMBER.fullmatch(it) else keys.index(heading_key(it)))
            for role, it in self.choices
        ]


def _checked(choices: Choices, roles: Collection[str], repeatable: str) -> Choices:
    """Tidy the columns that the user chose, and refuse those that could fit no file."""
    tidy = list(dict.fromkeys((role.strip().lower(), column.strip()) for role, column in choices))
    for role, column in tidy:
        if role not in roles:
            raise InvalidOptions(
                f"A column's role is one of {', '.join(roles)}: not {quoted(role)}."
            )
        if not column or (COLUMN_NUMBER.fullmatch(column) and int(column) < 1):
            raise InvalidOptions(f"The column for {role} must be a heading, or a number from 1.")
        if role != repeatable and sum(it == role for it, _ in tidy) > 1:
            raise InvalidOptions(f"Choose only one column for {role}.")
        if sum(heading_key(it) == heading_key(column) for _, it in tidy) > 1:
            raise InvalidOptions(f"The column {quoted(column)} can have only one role.")
    return tidy


def read_each(sheets: Sequence[Sheet], read: Callable[[Sheet], None]) -> dict[Sheet, NoTable]:
    """Read each sheet like a file of its own. Return those that have no table, with the cause."""
    refusals = {}
    for sheet in sheets:
        try:
            read(sheet)
        except NoTable as refusal:
            if sheet.was_chosen:
                raise
            refusals[sheet] = refusal
    if len(refusals) == len(sheets):
        raise refusals[max(refusals, key=lambda sheet: len(sheet.text))]
    return refusals
