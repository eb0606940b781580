"""Reads the score sheets that have no name column, but a column or a row for each player.

Every score in such a sheet is counted, listed as skipped, or asked about.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile, zip_longest

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.score_columns import ScoreColumn
from wordle_cli.readers.chats.score_sheets import (
    CALCULATED,
    ScoreSheet,
    WrittenScore,
    as_typed,
    score_in,
)
from wordle_cli.readers.chats.shares import outcome_of
from wordle_cli.readers.dates import readings
from wordle_cli.readers.tables.headers import (
    MOST_SHOWN,
    FoundTable,
    NoTable,
    heading_key,
    with_values,
)
from wordle_cli.readers.tables.questions import ask_about_columns, column_advice
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

_DAY = re.compile(r"(?!.*: ).*\d")
_DAY_ROLES = ("date", "puzzle")
_FEWEST_RISING_DATES = 4  # A player's scores seldom rise so many times in a row.

_Cells = dict[Hashable, WrittenScore]  # By their day.


class RowPerDay(ScoreSheet):
    """A table with a date or a puzzle column, and a column for each player."""

    def has_roles(self, table: FoundTable) -> bool:
        if "name" in table.positions and "player" not in table.positions:
            return False
        return not _dates_in(table.first_row) and any(_is_dated(table, it) for it in table.sample)

    @cached_property
    def table(self) -> FoundTable:
        """The header is above the days. A title may start with Date too, but has fewer cells."""
        table = max(
            filter(self.has_roles, self.tables),
            key=lambda it: (not _days_above(it), len(it.first_row.filled)),
        )
        if table.header:
            return table
        # The date's column was chosen by number, so the names are in the row above the dates.
        if not (above := list(takewhile(lambda row: not _is_dated(table, row), table.top))):
            raise self.question()
        return replace(table, header=max(above, key=lambda row: len(row.filled)))

    def scores(self) -> Iterator[WrittenScore]:
        table, rows = self.table, list(self.table.rows(headers_too=True))
        columns = self._columns(rows)
        if "player" not in table.positions:
            columns = self._players(columns, [row for row in rows if _is_dated(table, row)])
        # The header may be that of a later block, if the user chose a name that only it has.
        above = (
            WrittenScore(row.line, "?", cell, "", doubt="It is above the header.")
            for row in _days_above(table)
            for at, cell in enumerate(row.cells)
            if outcome_of(cell) and at not in _day_columns(table)
        )
        scores = (it for column in columns for it in column.cells.values())
        return chain(above, sorted(scores, key=lambda score: score.line))

    def _columns(self, rows: list[TableRow]) -> list[ScoreColumn]:
        """Collect the cells under each name. A later header may add or move players."""
        block = self.table
        used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        last_day = max(row.line for row in rows if _is_dated(block, row))
        names = self._names(block, used)
        columns: dict[tuple[str, int], _Cells] = defaultdict(dict)
        for row in rows:
            is_dated = _is_dated(block, row)
            if row.line < last_day and self._is_header(row, block):
                block = replace(block, header=row)
                names = self._names(block, used)
            # A row with no day may have totals, which are not games.
            elif is_dated or not CALCULATED.match(row.filled[0]):
                for at, key in names.items():
                    cell = row.cell(at)
                    if is_dated or outcome_of(as_typed(cell)):
                        columns[key][row.line] = score_in(
                            block, row, block.first_row.cell(at), cell
                        )
        return [ScoreColumn(next(iter(it.values())).name, it) for it in columns.values()]

    def _names(self, block: FoundTable, used: list[int]) -> dict[int, tuple[str, int]]:
        """Return a key for each column to read: its heading, and how often that came before."""
        table, header = self.table, block.first_row
        chosen = [at for role, at in table.chosen if role == "player"]
        # In text, a cell beyond the header shows a stray comma. Its whole row is then skipped.
        positions = list(range(block.width)) if self.sheet.is_text else used
        if chosen:
            wanted = {heading_key(table.first_row.cell(at)) for at in chosen}
            named = [at for at in positions if heading_key(header.cell(at)) in wanted]
            positions = chosen if header.cells == table.headings else named
        taken = {*_day_columns(table), *(at for role, at in table.chosen if role != "player")}
        seen: dict[str, int] = defaultdict(int)
        names = {}
        for at in positions:
            if at not in taken:
                key = heading_key(header.cell(at))
                names[at], seen[key] = (key, seen[key]), seen[key] + 1
        days = {heading_key(header.cell(at)) for at in _day_columns(table)} - {""}
        if not days.isdisjoint(seen):
            raise BadInput(
                f"{block.shown()} It has two tables side by side. Put one below the other."
            )
        if chosen and len(seen) < len(names):
            raise BadInput(f"{block.shown()} Give each player another name.")
        return names

    def _is_header(self, row: TableRow, block: FoundTable) -> bool:
        """Tell whether a row gives the names for the days that follow it."""
        if any(map(outcome_of, row.cells)):
            return False
        old, new = ([heading_key(it) for it in cells] for cells in (block.headings, row.cells))
        days = _day_columns(block)
        names = {key for at, key in enumerate(old) if key and at not in days}
        if all(heading_key(row.cell(at)) == heading_key(block.first_row.cell(at)) for at in days):
            return any(row.cell(at) for at in days) or len(names.intersection(new)) > 1
        is_moved = any(
            it and it != was for at, (it, was) in enumerate(zip_longest(new, old)) if at not in days
        )
        if len(names.intersection(new)) > 1 and is_moved:
            raise BadInput(
                f"{self.sheet.place(row.line)}, {quoted(row.text.expandtabs(1))}, names the "
                "players in other columns. If it is a header, give the column of the days the same "
                "heading as above. If it is not, delete it."
            )
        return False

    def _players(self, columns: list[ScoreColumn], days: list[TableRow]) -> list[ScoreColumn]:
        table = self.table
        players, doubts = _sorted_out(columns)
        # A table with a game in each row repeats its days. Its names may be under any heading.
        distinct = {tuple(table.cell(it, at) for at in (*_DAY_ROLES, "game")) for it in days}
        fewest = 2 if "attempts" in table.positions else 1
        if 3 * len(distinct) <= 2 * len(days) or len(players) < fewest:
            raise self.question(kind=UnclearFile if players else NoTable)
        if doubts:
            advice = "Add", column_advice("player"), "for each player."
            raise ask_about_columns(table, doubts, *advice, kind=UnclearFile)
        if len({heading_key(it.name) for it in players}) < len(players):
            raise BadInput(f"{table.shown()} Give each player another name.")
        return players


class RowPerPlayer(ScoreSheet):
    """A table with dates in its first row, and names in its first column."""

    def has_roles(self, table: FoundTable) -> bool:
        return self.looks_like_table

    @cached_property
    def tables(self) -> list[FoundTable]:
        separator = self.sheet.separators[0]
        rows = (it for it in self.sheet.top(separator) if _dates_in(it) and not _is_a_day(it))
        return [FoundTable(self.sheet, separator, row) for row in rows]

    def scores(self) -> Iterator[WrittenScore]:
        named = self._rows()
        nameless = [it for it in named.pop("", {}).values() if outcome_of(as_typed(it.attempts))]
        rows = [ScoreColumn(name, cells) for name, cells in named.items()]
        chosen = {heading_key(it): it for role, it in self.export.rule.choices if role == "player"}
        if unknown := chosen.keys() - set(map(heading_key, named)):
            raise NoTable.of(f"{self.sheet.name} has no row for {quoted(chosen[min(unknown)])}.")
        players = [it for it in rows if heading_key(it.name) in chosen] or self._players(rows)
        return chain(nameless, *(it.cells.values() for it in players))

    def _rows(self) -> dict[str, _Cells]:
        """Collect the cells of each name. A later row of dates starts another block."""
        header = self.table.first_row
        dates = _dates_in(header)
        named: dict[str, _Cells] = defaultdict(dict)
        for row in self.table.rows(headers_too=True):
            if _starts_block(row, header):
                header, dates = row, _dates_in(row)
                continue
            first = min(dates)
            labels = (it for it in row.cells[:first] if not (it.isdigit() or outcome_of(it)))
            name = next(filter(None, labels), "")
            cells = named[name]
            # A name that comes twice in a block keeps both its rows.
            block = row.line if (header.line, first) in cells else header.line
            for at in range(first, max(len(row.cells), len(header.cells))):
                heading, cell = header.cell(at), row.cell(at)
                # A score under no date is listed as skipped, unless it is a total.
                if at in dates or (outcome_of(cell) and not CALCULATED.match(heading)):
                    cells[block, at] = WrittenScore(row.line, name, cell, heading)
        return named

    def _players(self, rows: list[ScoreColumn]) -> list[ScoreColumn]:
        players, doubts = _sorted_out(
            [it for it in rows if it.scores or not CALCULATED.match(it.name)]
        )
        if doubts:
            shown = [
                with_values(quoted(row.name), (it.attempts for it in row.cells.values()))
                for row in rows
            ]
            raise (UnclearFile if players else NoTable).of(
                f"{self.sheet.place(self.table.line)} has dates, with these rows below it: "
                f"{first_few(shown, MOST_SHOWN, '; ')}. {doubts}",
                *("Add", OptionAdvice("--column", "columns", [("player", "NAME")])),
                "for each player, with the name that starts their row.",
            )
        return players


def _sorted_out(columns: list[ScoreColumn]) -> tuple[list[ScoreColumn], str]:
    """Return those that are players, and a sentence about any that may or may not be."""
    columns = [it for it in columns if it.may_be_player]
    doubts = {it: doubt for it in columns if (doubt := it.doubt(columns))}
    causes = [
        f"{quoted(it.name) if it.name else 'a column'} {doubt}" for it, doubt in doubts.items()
    ]
    sentence = f"It is not certain who the players are: {first_few(causes, 3, '; ')}."
    return [it for it in columns if it not in doubts], sentence if doubts else ""


def _day_columns(table: FoundTable) -> list[int]:
    return [table.positions[role] for role in _DAY_ROLES if role in table.positions]


def _is_dated(table: FoundTable, row: TableRow) -> bool:
    return any(_DAY.match(table.cell(row, role)) for role in _DAY_ROLES)


def _days_above(table: FoundTable) -> list[TableRow]:
    return [it for it in table.title if _is_dated(table, it) and any(map(outcome_of, it.cells))]


def _dates_in(row: TableRow) -> dict[int, str]:
    """Return the date at each position, if this is a row of dates with no scores in it."""
    dates = {at: it for at, it in enumerate(row.cells) if at and len(it) < 40 and readings(it)}
    is_row_of_dates = len(row.filled) <= 2 * len(dates) and not any(map(outcome_of, row.filled))
    return dates if is_row_of_dates else {}


def _is_a_day(row: TableRow) -> bool:
    """Tell whether the row is one day's scores, which a spreadsheet has turned into dates."""
    starts_with_day = row.cell(0).isdigit() or bool(readings(row.cell(0)))
    return starts_with_day and all(as_typed(it) != it for it in _dates_in(row).values())


def _starts_block(row: TableRow, header: TableRow) -> bool:
    """Tell a row of dates from a player whose scores a spreadsheet has turned into dates."""
    dates = list(_dates_in(row).values())
    if not dates or any(as_typed(it) == it for it in dates) or row.cell(0) == header.cell(0) != "":
        return bool(dates)
    is_unnamed = not any(row.cells[: row.cells.index(dates[0])])
    return is_unnamed or (len(dates) >= _FEWEST_RISING_DATES and dates == sorted(set(dates)))
