"""Reads the score sheets that have no name column, but a column or a row for each player."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.readers.chats.chat_app import Doubt
from wordle_cli.readers.chats.dates import readings
from wordle_cli.readers.chats.message_sheets import HEADINGS, ask_about_columns
from wordle_cli.readers.chats.score_sheets import CALCULATED, NOT_PLAYED, ScoreSheet, WrittenScore
from wordle_cli.readers.chats.shares import outcome_of
from wordle_cli.readers.tables.headers import FoundTable, NoTable, heading_key, shown
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

_USUAL_HEADINGS = {heading for headings in HEADINGS.values() for heading in headings}
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,:/% ]*|#[A-Z/0]+[!?]?")  # Or a formula's error.
_FRACTION = re.compile(r"\d[.,]\d*[1-9]")
_DAY = re.compile(r"(?!.*: ).*\d")

_Key = TypeVar("_Key", int, str)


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
    def table(self) -> FoundTable:
        """A title may start with Wordle or Date too, but it has fewer cells."""
        tables = filter(self.has_roles, self.tables)
        return max(tables, key=lambda it: len(it.header.filled if it.header else ()))

    def scores(self) -> Iterator[WrittenScore]:
        table, rows = self.table, list(self.rows())
        days = [row for row in rows if _is_dated(table, row)]
        players = [at for role, at in table.chosen if role == "player"] or self._players(days)
        names = {at: table.header.cell(at) for at in players if table.header}
        if len(set(map(heading_key, names.values()))) < len(names):
            raise _unclear(
                table, "Two players have one name. Rename one, or choose the players.", names
            )
        for row in rows:
            day, puzzle, game = (table.cell(row, role) for role in ("date", "puzzle", "game"))
            doubt = Doubt.MISPLACED if table.is_overrun_by(row) else None
            is_dated = _is_dated(table, row)
            for at, name in names.items():
                # A row with no day may have totals, which are not games.
                if is_dated or (outcome_of(row.cell(at)) and not CALCULATED.match(row.filled[0])):
                    yield WrittenScore(row.line, name, row.cell(at), day, puzzle, game, (), doubt)

    def _players(self, days: list[TableRow]) -> list[int]:
        table = self.table
        headed = {
            at: heading.strip()
            for at, heading in enumerate(table.header.cells if table.header else ())
            if heading.strip() and heading_key(heading) not in _USUAL_HEADINGS
            if at not in table.positions.values()
        }
        players = _players(
            table, {at: (it, [row.cell(at) for row in days]) for at, it in headed.items()}
        )
        # A table with a game in each row repeats its days, and may have its names under any heading.
        distinct = {
            (table.cell(it, "date"), table.cell(it, "puzzle"), table.cell(it, "game"))
            for it in days
        }
        is_per_game = "attempts" in table.positions or 3 * len(distinct) <= 2 * len(days)
        if not players or (is_per_game and len(players) < 2):
            raise ask_about_columns(self)
        return players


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
            name = next(filter(None, map(str.strip, row.cells[: min(dates)])), "")
            if not later and not CALCULATED.match(name):
                scores[name] += (
                    WrittenScore(row.line, name, row.cell(at), it) for at, it in dates.items()
                )
        chosen = {heading_key(it): it for role, it in self.export.columns if role == "player"}
        if unknown := chosen.keys() - set(map(heading_key, scores)):
            raise NoTable.of(f"{self.export.name} has no row for {quoted(chosen[min(unknown)])}.")
        rows = {name: (name, [it.attempts for it in row]) for name, row in scores.items() if name}
        players = [it for it in scores if heading_key(it) in chosen] or _players(table, rows)
        return (score for name in players for score in scores[name])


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


def _players(table: FoundTable, lines: dict[_Key, tuple[str, Sequence[str]]]) -> list[_Key]:
    """Pick the players from these columns or rows. Ask if any seems to be calculated."""
    kinds = {key: _is_player(name, cells) for key, (name, cells) in lines.items()}
    players = {key: lines[key][0] for key, kind in kinds.items() if kind}
    if players and (
        others := [quoted(lines[key][0]) for key, kind in kinds.items() if kind is False]
    ):
        cause = (
            f"{first_few(others, 3)} may be calculated, so it is not certain who the players are."
        )
        raise _unclear(table, cause, players)
    return list(players)


def _is_player(name: str, cells: Sequence[str]) -> bool | None:
    """Return True for scores, False for other numbers, and None for text."""
    filled = [it for it in cells if it.lower() not in NOT_PLAYED]
    scores = sum(outcome_of(it) is not None for it in filled)
    slips = [it for it in filled if not outcome_of(it) and _NUMBER.fullmatch(it)]
    numbers = scores + len(slips)
    if (numbers < 2 and 2 * numbers < len(filled)) or not filled:
        return None
    # In a short column, one 44 is a slip of the finger, but one 3.5 is an average.
    allowed = max(numbers // 10, int(scores > 1 and not any(map(_FRACTION.match, slips))))
    return len(slips) <= allowed and 2 * numbers >= len(filled) and not CALCULATED.match(name)


def _unclear(table: FoundTable, cause: str, players: dict[_Key, str]) -> UnclearFile:
    columns = [("player", it) for it in players if isinstance(it, int)]
    advice = (
        table.advice(columns)
        if columns
        else OptionAdvice("--column", "columns", [("player", it) for it in players.values()])
    )
    return UnclearFile.of(
        f"{shown(table.sheet, table.header or table.top[0])} {cause}",
        "Add",
        advice,
        "if these are the players.",
    )
