"""The format for spreadsheets: a command's table alone, with its keys as the headings."""

import csv
import io
import re
from functools import lru_cache

from wordle_cli.views.blocks import Audience
from wordle_cli.views.formats.plain import PlainFormat
from wordle_cli.views.view import View

# A spreadsheet runs a cell that starts with =, +, - or @. East Asian ones take the wide forms too.
# Many split rows at semicolons or tabs and not at commas, so a cell may also start after those.
_START_OF_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=['"\s]*+[-=+@＝＋－＠])""")


class CsvFormat(PlainFormat):
    """Writes the main table as CSV. A reply that has no table is the same as in plain."""

    def result(self, view: View) -> str:
        table = view.table()
        if table is None:
            return super().result(view)
        table, text = table.shown_to(Audience.PROGRAMS), io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(column.key for column in table.columns)
        writer.writerows(map(_cell, row) for row in table.rows)
        return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return _as_text(value)
    return str(value).lower() if isinstance(value, bool) else value


@lru_cache(maxsize=4096)  # A long table repeats its names, dates and answers.
def _as_text(cell: str) -> str:
    """Put an apostrophe before anything that looks like a formula, so that it stays text."""
    return _START_OF_FORMULA.sub(r"\1'", cell)
