"""The format for spreadsheets: a command's table alone, under the keys of its JSON rows."""

import csv
import io

from wordle_cli.views.formats.plain import PlainFormat
from wordle_cli.views.view import View

# A spreadsheet runs text that starts with one of these. East Asian ones take the wide forms too.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


class CsvFormat(PlainFormat):
    def result(self, view: View) -> str:
        table = view.csv()
        if table is None:
            return super().result(view)
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(column.key for column in table.columns)
        writer.writerows(map(_cell, row) for row in table.rows)
        return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    return str(value).lower() if isinstance(value, bool) else value
