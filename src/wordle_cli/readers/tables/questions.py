"""Asks about a table whose columns are not known, with options that can be pasted."""

from collections.abc import Callable, Mapping, Sequence

from wordle_cli.readers.tables.headers import COLUMN_NUMBER, LONGEST_HEADING, FoundTable, NoTable
from wordle_cli.readers.tables.sheets import TableRow
from wordle_cli.readers.unclear import OptionAdvice

_MOST_COLUMNS = 99
_LONGEST_LIKELY_HEADING = 30


def likely_columns(table: FoundTable, fits: Mapping[str, Callable[[str], int]]) -> dict[str, int]:
    """Give each role that has no column the first free one whose cells mostly fit it."""
    columns = dict(table.positions)
    rows = table.sample or table.top
    width = min(len(table.first_row.cells), _MOST_COLUMNS)
    for role, fit in fits.items():
        free = (at for at in range(width) if at not in columns.values())
        scores = {at: sum(fit(row.cell(at)) for row in rows) for at in free}
        best = max([len(rows), *scores.values()])
        if likely := [at for at, score in scores.items() if 2 * score > best]:
            columns.setdefault(role, likely[0])
    return columns


def advice(columns: Mapping[str, int], header: TableRow | None = None) -> OptionAdvice:
    """Suggest these columns, by their headings where that is clear and otherwise by number."""
    headings = [" ".join(it.split()) for it in header.cells] if header else []

    def called(at: int) -> str:
        it = headings[at] if at < len(headings) else ""
        is_clear = it.isprintable() and headings.count(it) == 1 and len(it) < LONGEST_HEADING
        return it if it and is_clear and not COLUMN_NUMBER.fullmatch(it) else str(at + 1)

    return OptionAdvice("--column", "columns", [(it, called(at)) for it, at in columns.items()])


def ask_about_columns(table: FoundTable, problem: str, columns: Mapping[str, int]) -> NoTable:
    """Show the first row, and suggest the columns. If it may be a header, offer both readings."""
    row = table.first_row
    cause = f"{table.sheet.shown(row)} {problem}"
    by_heading, by_number = advice(columns, row), advice(columns)
    if table.header or by_heading == by_number or not _may_be_headings(row.filled):
        return NoTable.of(cause, "Add", advice(columns, table.header), "if that is right.")
    return NoTable.of(
        cause, "Add", by_heading, "if that row is a header, or", by_number, "if it is not."
    )


def _may_be_headings(cells: Sequence[str]) -> bool:
    return not any(len(it) > _LONGEST_LIKELY_HEADING or it[0].isdigit() for it in cells)
