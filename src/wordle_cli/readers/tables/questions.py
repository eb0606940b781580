"""Asks about a table. A question never proposes a column, because people paste what it says."""

from collections.abc import Sequence

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.readers.tables.headers import COLUMN_NUMBER, MOST_SHOWN, FoundTable, NoTable
from wordle_cli.readers.unclear import Advice, OptionAdvice, UnclearFile


def column_advice(*roles: str) -> OptionAdvice:
    """Return the options for these roles, with a blank for the user to fill in."""
    return OptionAdvice("--column", "columns", [(role, "COLUMN") for role in roles])


def sheet_advice(titles: Sequence[str]) -> list[Advice]:
    return [
        "Name each sheet to read with",
        OptionAdvice("--sheet", "sheets", "NAME", is_repeated=True),
        f"from among these: {first_few(list(map(quoted, titles)), MOST_SHOWN)}.",
    ]


def ask_about_columns(
    table: FoundTable, problem: str, *advice: Advice, kind: type[UnclearFile] = NoTable
) -> UnclearFile:
    """Show the columns, and explain how to fill in the `column_advice` that is in the advice."""
    headings = table.first_row.cells
    how: list[Advice] = [
        "For COLUMN, write the column's heading if the row shown is a header, or its number if "
        "it is not."
    ]
    if any(map(COLUMN_NUMBER.fullmatch, headings)):
        how.append("Digits always mean a position, even if a heading is a number.")
    if not all(headings):
        how.append("A column with no heading needs its number.")
    if table.sheet.titles[1:] and not table.sheet.was_chosen:
        how += ["The workbook has other sheets too.", *sheet_advice(table.sheet.titles)]
    return kind.of(f"{table.shown()} {problem}", *advice, *how)
