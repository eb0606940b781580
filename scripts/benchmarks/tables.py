"""Times `import-words` on a long list of words, and the reading of large tables."""

import io
import random
import string
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from pathlib import Path

from benchmarks.timing import CLICK, WORDLE, Comparison, Work


def workbook(sheets: Mapping[str, Iterable[Sequence[object]]]) -> bytes:
    """Return an .xlsx file that has these rows in each named sheet. The tests use this too."""
    from openpyxl import Workbook  # The process that measures memory must stay small.

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def edited(book: bytes, old: bytes, new: bytes) -> bytes:
    """Replace some of a workbook's XML, to make what openpyxl would not write."""
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if not any(old in part for part in parts.values()):
        raise ValueError(f"The workbook does not have {old!r}.")
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old, new))
    return data.getvalue()


def _tally(file: str) -> Work:
    return Work(f"{WORDLE} tally {file}")


def _import(file: str) -> Work:
    return Work(f"{WORDLE} import-words {file}")


COMPARISONS = {
    "import-list": Comparison(_import("370000.txt"), Work(CLICK), None, 5, shows_memory=True),
    "import-workbook": Comparison(_import("5000.xlsx"), Work(CLICK), 10, 9, shows_memory=True),
    "import-workbook-x10": Comparison(
        _import("50000.xlsx"), _import("5000.xlsx"), 10, 3, shows_memory=True
    ),
    "import-empty-rows": Comparison(
        _import("1000000-empty.xlsx"), Work(CLICK), None, 3, shows_memory=True
    ),
    "import-empty-rows-x10": Comparison(
        _import("1000000-empty.xlsx"), _import("100000-empty.xlsx"), 10, 3
    ),
    "tally-sheet-x10": Comparison(_tally("1500-days.xlsx"), _tally("150-days.xlsx"), 10, 5),
}


def prepare() -> None:
    chance = random.Random(1)
    words = [
        "".join(chance.choices(string.ascii_lowercase, k=chance.randint(6, 13)))
        for _ in range(370_000)
    ]
    Path("370000.txt").write_text("\n".join(words))
    for size in (5000, 50_000):
        rows = [(word, " ".join(chance.sample(words, 5))) for word in words[:size]]
        Path(f"{size}.xlsx").write_bytes(workbook({"Words": [("word", "meaning"), *rows]}))
    for size in (100_000, 1_000_000):  # As when a whole sheet was given one format.
        empty = b"".join(
            b'<row r="%d" s="0" customFormat="1"><c r="A%d"/></row>' % (row, row)
            for row in range(3, size + 3)
        )
        book = workbook({"Words": [("word", "meaning"), ("fog", "mist")]})
        Path(f"{size}-empty.xlsx").write_bytes(
            edited(book, b"</sheetData>", empty + b"</sheetData>")
        )
    for size in (150, 1500):
        days = (date(2021, 7, 1) + timedelta(day) for day in range(size))
        scores = [(day, *chance.choices("23456X", k=9)) for day in days]
        header = ("Date", *(f"Player {name}" for name in "ABCDEFGHI"))
        Path(f"{size}-days.xlsx").write_bytes(workbook({"Scores": [header, *scores]}))
