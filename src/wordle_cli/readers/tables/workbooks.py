"""Reads the sheets of an Excel workbook."""

import re
import warnings
from collections.abc import Iterable, Iterator
from datetime import datetime
from zipfile import ZipFile

from wordle_cli.errors import BadInput
from wordle_cli.readers.archives import check_members
from wordle_cli.readers.source import Limit
from wordle_cli.readers.tables.sheets import Sheet, TableRow

WORKBOOK_LIMIT = Limit("a workbook", 64, "Save the sheet that you need as CSV.")
_MOST_CELLS = 1 << 23  # This counts the empty ones that come before a stray cell, far away.
_OTHER_SPREADSHEETS = ("content.xml", "Index/Document.iwa", "xl/workbook.bin")
_FORMULA = re.compile(rb"[<:]f[\s/>]")


class Worksheet(Sheet):
    """One sheet of a workbook. Its text has a line for each row, with tabs between the cells."""

    unit = "row"
    is_text = False

    def __init__(self, name: str, rows: list[TableRow]) -> None:
        lines = [""] * rows[-1].line
        for row in rows:
            lines[row.line - 1] = row.text
        super().__init__(name, "\n".join(lines))
        self.separators, self._rows = ["\t"], rows

    def _rows_of(self, text: str, separator: str) -> Iterator[TableRow]:
        return iter(self._rows)


def worksheets(name: str, archive: ZipFile) -> list[Sheet] | None:
    """Return the sheets that are not empty, or None if the ZIP is not a spreadsheet."""
    if any(part in archive.namelist() for part in _OTHER_SPREADSHEETS):
        raise BadInput(f"{name} is not an Excel workbook. Save its table as .xlsx or CSV.")
    if "xl/workbook.xml" not in archive.namelist():
        return None
    check_members(name, archive.infolist(), WORKBOOK_LIMIT)
    from openpyxl import load_workbook  # It takes longer to import than most commands take to run.

    sheets: list[Sheet] = []
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles that we do not use.
            book = load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False)  # type: ignore[arg-type]
            _check_formulas(name, archive)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # The stated size may be wrong.
                title = f'sheet "{sheet.title}" of {name}'
                if rows := list(_rows(title, sheet.iter_rows(values_only=True))):
                    sheets.append(Worksheet(title, rows))
    except (BadInput, MemoryError):
        raise
    except Exception:  # openpyxl passes on every kind of error that damaged XML can cause.
        raise BadInput(f"{name} is a damaged workbook. Save it again as .xlsx or CSV.") from None
    return sheets or [Sheet(name, "")]


def _check_formulas(name: str, archive: ZipFile) -> None:
    """Refuse a formula that was saved without its result, which openpyxl reads as an empty cell."""
    from xml.etree.ElementTree import iterparse

    for part in archive.namelist():
        if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part) and _FORMULA.search(archive.read(part)):
            for _, cell in iterparse(archive.open(part)):
                if cell.find("{*}f") is not None:
                    result = cell.findtext("{*}v")
                    if result is None or (not result and cell.get("t") != "str"):
                        raise BadInput(
                            f"{name} has a formula with no saved result, in cell {cell.get('r')}. "
                            "Open it in a spreadsheet program, and save it again."
                        )
                elif cell.tag.endswith("}row"):
                    cell.clear()


def _rows(name: str, rows: Iterable[tuple[object, ...]]) -> Iterator[TableRow]:
    size = 0
    for number, values in enumerate(rows, 1):
        if (size := size + len(values) + 1) > _MOST_CELLS:
            raise BadInput(f"The {name} spans over {_MOST_CELLS:,} cells. Save it as CSV.")
        if values and any(cells := list(map(_as_text, values))):
            while not cells[-1]:
                cells.pop()
            yield TableRow(number, "\t".join(cells).replace("\n", " "), cells)


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()
