"""Reads the score sheets that have no name column, but a column or a row for each player."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import Doubt
from wordle_cli.readers.chats.dates import readings
from wordle_cli.readers.chats.message_sheets import HEADINGS
from wordle_cli.readers.chats.score_sheets import CALCULATED, NOT_PLAYED, ScoreSheet, WrittenScore
from wordle_cli.readers.chats.shares import outcome_of
from wordle_cli.readers.chats.unknown_sheets import question_about
from wordle_cli.readers.tables.headers import FoundTable, NoTable, heading_key, shown
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

_NOT_PLAYERS = {"", *(heading for headings in HEADINGS.values() for heading in headings)}
_NUMBER = re.compile(r"[-+]?[.,]?\d\S*( \S+)?|#[A-Z/0]+[!?]?")  # Or a formula's error.
_FRACTION = re.compile(r"\d[.,]\d*[1-9]")
_DAY = re.compile(r"(?!.*: ).*\d")


class RowPerDay(ScoreSheet):
    """A table with a date or a puzzle column, and a column for each player."""

    description = "a table with a column or a row for each player"

    def has_roles(self, table: FoundTable) -> bool:
        roles = table.positions.keys()
        if "name" in roles and "player" not in roles:
            return False
        is_headed = table.header is not None and not _dates_in(table.header)
        return is_headed and any(_is_dated(table, row) for row in table.sample)

    @cached_property
    def tables(self) -> list[FoundTable]:
        """If the date's column was chosen by number, the names are in the row above the dates."""
        tables = super().tables
        if not tables or tables[0].header:
            return tables
        above = takewhile(lambda row: not _is_dated(tables[0], row), tables[0].top)
        return [replace(tables[0], header=row) for row in above]

    @cached_property
    def table(self) -> FoundTable:
        """A title may start with Wordle or Date too, but it has fewer cells."""
        tables = filter(self.has_roles, self.tables)
        return max(tables, key=lambda it: len(it.header.filled if it.header else ()))

    def scores(self) -> Iterator[WrittenScore]:
        table, rows = self.table, list(self.rows())
        chosen = [at for role, at in table.chosen if role == "player"]
        players = self._headings(chosen) if chosen else self._likely_players(rows)
        for row in rows:
            day, puzzle, game = (table.cell(row, role) for role in ("date", "puzzle", "game"))
            doubt = Doubt.MISPLACED if table.is_overrun_by(row) else None
            is_dated = _is_dated(table, row)
            for name, at in players.items():
                # A row with no day may have totals, which are not games.
                if is_dated or (outcome_of(row.cell(at)) and not CALCULATED.match(row.filled[0])):
                    yield WrittenScore(row.line, name, row.cell(at), day, puzzle, game, (), doubt)

    def _headings(self, positions: Sequence[int]) -> dict[str, int]:
        """Return the position for each heading. No two may be the same."""
        header = self.table.header or self.table.top[0]
        if len({heading_key(header.cell(at)) for at in positions}) < len(positions):
            raise BadInput(f"{shown(self.export.sheet, header)} Give each player another name.")
        return {header.cell(at): at for at in positions}

    def _likely_players(self, rows: list[TableRow]) -> dict[str, int]:
        table = self.table
        days = [row for row in rows if _is_dated(table, row)]
        columns = self._headings(
            [
                at
                for at, heading in enumerate(table.header.cells if table.header else ())
                if heading_key(heading) not in _NOT_PLAYERS and at not in table.positions.values()
                if _has_numbers([row.cell(at) for row in days])
            ]
        )
        players = _players(
            table, {it: [row.cell(at) for row in days] for it, at in columns.items()}
        )
        # A table with a game in each row repeats its days. Its names may be under any heading.
        distinct = {
            (table.cell(row, "date"), table.cell(row, "puzzle"), table.cell(row, "game"))
            for row in days
        }
        is_per_game = 3 * len(distinct) <= 2 * len(days) or (
            "attempts" in table.positions and len(players) < 2
        )
        if not players or is_per_game:
            raise question_about(self)
        return {name: columns[name] for name in players}


class RowPerPlayer(ScoreSheet):
    """A table with dates in its first row, and names in its first column."""

    description = ""

    def has_roles(self, table: FoundTable) -> bool:
        return self.looks_like_table

    @cached_property
    def tables(self) -> list[FoundTable]:
        sheet = self.export.sheet
        top = sheet.tops[sheet.separator]
        return [FoundTable(sheet, sheet.separator, it, top, ()) for it in top if _dates_in(it)]

    def scores(self) -> Iterator[WrittenScore]:
        table = self.table
        dates = _dates_in(table.header) if table.header else {}
        scores: dict[str, list[WrittenScore]] = defaultdict(list)
        for row in self.rows():
            dates = (later := _dates_in(row)) or dates
            before = (cell.strip() for cell in row.cells[: min(dates)])
            name = next((it for it in before if it and not it.isdigit()), "")
            if not later and not CALCULATED.match(name):
                scores[name] += (
                    WrittenScore(row.line, name, row.cell(at), it) for at, it in dates.items()
                )
        chosen = {heading_key(it): it for role, it in self.export.columns if role == "player"}
        if unknown := chosen.keys() - set(map(heading_key, scores)):
            raise NoTable.of(f"{self.export.name} has no row for {quoted(chosen[min(unknown)])}.")
        cells = {name: [it.attempts for it in row] for name, row in scores.items()}
        players = [name for name in scores if heading_key(name) in chosen] or _players(
            table, {name: row for name, row in cells.items() if name and _has_numbers(row)}
        )
        nameless = [it for it in scores[""] if outcome_of(it.attempts)]
        return chain(nameless, *(scores[name] for name in players))


def _is_dated(table: FoundTable, row: TableRow) -> bool:
    return any(_DAY.match(table.cell(row, role)) for role in ("date", "puzzle"))


def _dates_in(row: TableRow) -> dict[int, str]:
    """Return the date at each position, if this is a row of dates with no scores in it."""
    dates = {
        at: it.strip() for at, it in enumerate(row.cells) if at and len(it) < 40 and readings(it)
    }
    others = len(row.filled) - len(dates)
    is_row_of_dates = others <= len(dates) and not any(map(outcome_of, row.filled))
    return dates if is_row_of_dates else {}


def _has_numbers(cells: Sequence[str]) -> bool:
    """A column of notes may have one number in it."""
    filled = [it for it in cells if it.lower() not in NOT_PLAYED]
    numbers = sum(bool(outcome_of(it) or _NUMBER.fullmatch(it)) for it in filled)
    return numbers > 1 or 0 < len(filled) <= 2 * numbers


def _are_scores(cells: Sequence[str]) -> bool:
    """Allow for the odd slip. In a short column, one 44 is a slip, but one 3.5 is an average."""
    scores = sum(outcome_of(it) is not None for it in cells)
    others = [it for it in cells if it.lower() not in NOT_PLAYED and not outcome_of(it)]
    slips = list(filter(_NUMBER.fullmatch, others))
    allowed = max(scores // 9, scores > 1 and not any(map(_FRACTION.match, slips)))
    return len(slips) <= allowed and scores >= len(others)


def _players(table: FoundTable, numbers: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the names of these columns or rows. Ask if some of them seem to be calculated."""
    players = [
        it for it, cells in numbers.items() if _are_scores(cells) and not CALCULATED.match(it)
    ]
    if players and (others := [quoted(name) for name in numbers if name not in players]):
        raise UnclearFile.of(
            f"{shown(table.sheet, table.header or table.top[0])} {first_few(others, 3)} may be "
            "calculated, so it is not certain who the players are.",
            "Add",
            OptionAdvice("--column", "columns", [("player", name) for name in players]),
            "if these are the players.",
        )
    return players
