"""Reads the score sheets that have no name column, but a column or a row for each player."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.message_sheets import HEADINGS
from wordle_cli.readers.chats.score_sheets import CALCULATED, NOT_PLAYED, ScoreSheet, WrittenScore
from wordle_cli.readers.chats.shares import outcome_of
from wordle_cli.readers.dates import readings
from wordle_cli.readers.tables.headers import FoundTable, NoTable, heading_key
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

_NOT_PLAYERS = {"", *chain(*HEADINGS.values())}
_NUMBER = re.compile(r"[-+]?[.,]?\d\S*( \S+)?|#[A-Z/0]+[!?]?")  # Or a formula's error.
_FRACTION = re.compile(r"\d[.,]\d*[1-9]")
_DAY = re.compile(r"(?!.*: ).*\d")


class RowPerDay(ScoreSheet):
    """A table with a date or a puzzle column, and a column for each player."""

    def has_roles(self, table: FoundTable) -> bool:
        if "name" in table.positions and "player" not in table.positions:
            return False
        return not _dates_in(table.first_row) and any(_is_dated(table, it) for it in table.sample)

    @cached_property
    def table(self) -> FoundTable:
        """A title may start with Wordle or Date too, but it has fewer cells."""
        table = max(filter(self.has_roles, self.tables), key=lambda it: len(it.first_row.filled))
        if table.header:
            return table
        # The date's column was chosen by number, so the names are in the row above the dates.
        if not (above := list(takewhile(lambda row: not _is_dated(table, row), table.top))):
            raise self.question()
        return replace(table, header=max(above, key=lambda row: len(row.filled)))

    def scores(self) -> Iterator[WrittenScore]:
        table, rows = self.table, list(self.table.rows())
        players = [at for role, at in table.chosen if role == "player"]
        players = players or self._likely_players([row for row in rows if _is_dated(table, row)])
        if len({heading_key(table.first_row.cell(at)) for at in players}) < len(players):
            raise BadInput(f"{self.sheet.shown(table.first_row)} Give each player another name.")
        for row in rows:
            is_dated = _is_dated(table, row)
            for at in players:
                # A row with no day may have totals, which are not games.
                if is_dated or (outcome_of(row.cell(at)) and not CALCULATED.match(row.filled[0])):
                    yield self.score_in(row, table.first_row.cell(at), row.cell(at))

    def _likely_players(self, days: list[TableRow]) -> list[int]:
        table = self.table
        columns = {
            at: (heading, [row.cell(at) for row in days])
            for at, heading in enumerate(table.headings)
            if heading_key(heading) not in _NOT_PLAYERS and at not in table.positions.values()
        }
        names = _players(table, list(columns.values()))
        # A table with a game in each row repeats its days. Its names may be under any heading.
        distinct = {tuple(table.cell(it, at) for at in ("date", "puzzle", "game")) for it in days}
        fewest = 2 if "attempts" in table.positions else 1
        if 3 * len(distinct) <= 2 * len(days) or len(names) < fewest:
            raise self.question()
        return [at for at, (heading, _) in columns.items() if heading in names]


class RowPerPlayer(ScoreSheet):
    """A table with dates in its first row, and names in its first column."""

    def has_roles(self, table: FoundTable) -> bool:
        return self.looks_like_table

    @cached_property
    def tables(self) -> list[FoundTable]:
        separator = self.sheet.separators[0]
        rows = filter(_dates_in, self.sheet.top(separator))
        return [FoundTable(self.sheet, separator, row) for row in rows]

    def scores(self) -> Iterator[WrittenScore]:
        dates = _dates_in(self.table.first_row)
        scores: dict[str, list[WrittenScore]] = defaultdict(list)
        for row in self.table.rows():
            dates = (later := _dates_in(row)) or dates
            name = next((it for it in row.cells[: min(dates)] if it and not it.isdigit()), "")
            if not later and not CALCULATED.match(name):
                scores[name] += (
                    WrittenScore(row.line, name, row.cell(at), it) for at, it in dates.items()
                )
        chosen = {heading_key(it): it for role, it in self.export.rule.choices if role == "player"}
        if unknown := chosen.keys() - set(map(heading_key, scores)):
            raise NoTable.of(f"{self.sheet.name} has no row for {quoted(chosen[min(unknown)])}.")
        players = [name for name in scores if heading_key(name) in chosen] or _players(
            self.table,
            [(name, [it.attempts for it in row]) for name, row in scores.items() if name],
        )
        nameless = [it for it in scores[""] if outcome_of(it.attempts)]
        return chain(nameless, *(scores[name] for name in players))


def _is_dated(table: FoundTable, row: TableRow) -> bool:
    return any(_DAY.match(table.cell(row, role)) for role in ("date", "puzzle"))


def _dates_in(row: TableRow) -> dict[int, str]:
    """Return the date at each position, if this is a row of dates with no scores in it."""
    dates = {at: it for at, it in enumerate(row.cells) if at and len(it) < 40 and readings(it)}
    is_row_of_dates = len(row.filled) <= 2 * len(dates) and not any(map(outcome_of, row.filled))
    return dates if is_row_of_dates else {}


def _players(table: FoundTable, named_cells: Sequence[tuple[str, list[str]]]) -> list[str]:
    """Name the columns or rows that hold scores. Ask if some others seem to be calculated."""
    players, calculated = [], []
    for name, cells in named_cells:
        scores = sum(outcome_of(it) is not None for it in cells)
        others = [it for it in cells if it.lower() not in NOT_PLAYED and not outcome_of(it)]
        slips = list(filter(_NUMBER.fullmatch, others))
        numbers = scores + len(slips)
        if not numbers or (numbers == 1 and scores + len(others) > 2):
            continue  # A column of notes may have one number in it.
        # In a short column, one 44 is a slip, but one 3.5 is an average.
        allowed = max(scores // 9, scores > 1 and not any(map(_FRACTION.match, slips)))
        if len(slips) <= allowed and scores >= len(others) and not CALCULATED.match(name):
            players.append(name)
        else:
            calculated.append(quoted(name))
    if players and calculated:
        raise UnclearFile.of(
            f"{table.sheet.shown(table.first_row)} {first_few(calculated, 3)} may be calculated, "
            "so it is not certain who the players are.",
            "Add",
            OptionAdvice("--column", "columns", [("player", name) for name in players]),
            "if these are the players.",
        )
    return players
