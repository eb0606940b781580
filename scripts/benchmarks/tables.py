"""Times `import-words` on a long list of words, and on workbooks."""

import io
import random
import string
from collections.abc import Iterable, Mapping, Sequence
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


def _import(file: str) -> Work:
    return Work(f"{WORDLE} import-words {file}")


COMPARISONS = {
    "import-list": Comparison(_import("370000.txt"), Work(CLICK), None, 5, shows_memory=True),
    "import-workbook": Comparison(_import("5000.xlsx"), Work(CLICK), 10, 9, shows_memory=True),
    "import-workbook-x10": Comparison(
        _import("50000.xlsx"), _import("5000.xlsx"), 12, 3, shows_memory=True
    ),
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
