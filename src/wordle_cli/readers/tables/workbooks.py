"""Reads the sheets of an Excel workbook, as their owner sees them.

openpyxl's own loader is not used. It keeps every empty row that has a format, and it warns about
parts that we do not need. Only the warning filters could stop that, and all threads share those.
"""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_WORKBOOK, ARC_WORKBOOK_RELS, REL_NS, SHEET_MAIN_NS

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.tables.sheets import ERROR_CELL, MOST_CELLS, DateCell, Sheet, TableRow

_NS = f"{{{SHEET_MAIN_NS}}}"
_VALUE, _FORMULA, _INLINE, _RUN, _TEXT = (_NS + tag for tag in ("v", "f", "is", "r", "t"))
_MOST_ROWS = 1 << 20  # Excel's own limit.


class Worksheet(Sheet):
    """One sheet of a workbook. Its text has a line for each row, with tabs between the cells."""

    unit = "row"
    is_text = False

    def __init__(self, name: str, rows: list[TableRow]) -> None:
        lines = [""] * max(row.line for row in rows)
        for row in rows:
            lines[row.line - 1] = row.text
        super().__init__(name, "\n".join(lines))
        self.separators, self._rows = ["\t"], rows

    def _rows_of(self, text: str, separator: str) -> Iterator[TableRow]:
        return iter(self._rows)


class Tab(NamedTuple):
    """A sheet that has not been read yet."""

    title: str
    name: str  # What messages call it.
    part: str  # Its file in the ZIP.
    is_hidden: bool


class Workbook:
    """An .xlsx file. A sheet is read only when it is asked for."""

    def __init__(self, name: str, archive: ZipFile) -> None:
        self.name, self._archive = name, archive
        with self._damage_as_bad_input():
            book, links = (fromstring(archive.read(it)) for it in (ARC_WORKBOOK, ARC_WORKBOOK_RELS))
            self._links = {link.attrib["Id"]: link for link in links}
            self.tabs = list(self._tabs(book))
        is_1904 = any(it.get("date1904") in ("1", "true") for it in book.iter(f"{_NS}workbookPr"))
        self._epoch = MAC_EPOCH if is_1904 else WINDOWS_EPOCH
        if not self.tabs:
            raise BadInput(
                f"{name} has no sheet that can be read. It may be in the format Strict Open XML. "
                "Save it as an ordinary Excel workbook (.xlsx), or as CSV."
            )

    def read(self, tab: Tab) -> Worksheet | None:
        """Return the sheet, or None if it is empty."""
        with self._damage_as_bad_input():
            rows = list(self._rows(tab))
        return Worksheet(tab.name, rows) if rows else None

    @contextmanager
    def _damage_as_bad_input(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            raise
        except (ParseError, LookupError, ValueError, UnboundLocalError):  # The last is openpyxl's.
            raise BadInput(
                f"{self.name} is a damaged workbook. Save it again as .xlsx or CSV."
            ) from None

    def _tabs(self, book: Element) -> Iterator[Tab]:
        for sheet in book.iter(f"{_NS}sheet"):
            link = self._links.get(sheet.get(f"{{{REL_NS}}}id", ""))
            if link is not None and _is_link_to("worksheet", link):  # It may be a chart.
                title = _decoded(sheet.attrib["name"])
                is_hidden = sheet.get("state", "visible") != "visible"
                yield Tab(title, f"sheet {quoted(title)} of {self.name}", _part(link), is_hidden)

    def _parts(self, kind: str) -> list[str]:
        parts = (_part(link) for link in self._links.values() if _is_link_to(kind, link))
        return [part for part in parts if part in self._archive.namelist()]

    def _children(self, part: str, parent_tag: str, tag: str) -> Iterator[Element]:
        """Yield some elements of a part. Each is then forgotten, so that it costs no memory."""
        parent, parent_tag, tag = Element(""), _NS + parent_tag, _NS + tag
        with self._archive.open(part) as file:
            for event, element in iterparse(file, ("start", "end")):
                if element.tag == parent_tag:
                    parent = element
                elif element.tag == tag and event == "end":
                    yield element
                    parent.clear()

    @cached_property
    def _strings(self) -> list[str]:
        parts = self._parts("sharedStrings")
        return [_text_in(it) for part in parts for it in self._children(part, "sst", "si")]

    @cached_property
    def _date_formats(self) -> dict[int, str]:
        """The format of each style that shows a number as a date or a time."""
        codes: list[str] = []
        for part in self._parts("styles"):
            styles = fromstring(self._archive.read(part))
            own = styles.iterfind(f"{_NS}numFmts/*")
            known = BUILTIN_FORMATS | {
                int(it.attrib["numFmtId"]): it.get("formatCode", "") for it in own
            }
            used = styles.iterfind(f"{_NS}cellXfs/*")
            codes = [known.get(int(it.get("numFmtId", 0)), "") for it in used]
        return {style: code for style, code in enumerate(codes) if is_date_format(code)}

    def _rows(self, tab: Tab) -> Iterator[TableRow]:
        number = size = 0
        for row in self._children(tab.part, "sheetData", "row"):
            number = int(row.get("r", number + 1))
            if not any(map(len, row)):  # A cell that has only a format holds no element.
                continue
            cells = self._cells(row, tab)
            size += len(cells)  # This counts the empty ones before a stray cell, far away.
            if size > MOST_CELLS or not 0 < number <= _MOST_ROWS:
                raise BadInput(
                    f"The {tab.name} spans over {MOST_CELLS:,} cells or {_MOST_ROWS:,} rows. "
                    "Save it as CSV."
                )
            if cells:
                yield TableRow(number, "\t".join(cells).replace("\n", " "), cells)

    def _cells(self, row: Element, tab: Tab) -> list[str]:
        """Return the text of each cell, up to the last one that is filled."""
        filled, column = {}, 0
        for cell in row:
            place = cell.get("r")
            column = coordinate_to_tuple(place)[1] if place else column + 1
            if cell.find(_FORMULA) is not None and not _has_result(cell):
                raise BadInput(
                    f"The {tab.name} has a formula with no saved result, in cell {place}. "
                    "Open the file in a spreadsheet program, and save it again."
                )
            if (text := self._shown(cell)) and not ERROR_CELL.fullmatch(text):
                filled[column] = text
        return [filled.get(it, "") for it in range(1, max(filled, default=0) + 1)]

    def _shown(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
        if kind == "inlineStr":
            return "".join(map(_text_in, cell.findall(_INLINE)))
        if kind == "e" or not value:
            return ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return str(bool(int(value)))
        if kind == "d":
            return _date_cell(from_ISO8601(value))
        if kind == "n":
            return self._number(float(value), self._date_formats.get(int(cell.get("s") or 0)))
        return _decoded(value)

    def _number(self, number: float, date_format: str | None) -> str:
        if date_format is None:
            return f"{number:.15g}"  # A spreadsheet shows no more digits than these.
        try:
            return _date_cell(from_excel(number, self._epoch, is_timedelta_format(date_format)))
        except (OverflowError, ValueError):
            return f"{number:.15g}"


def _is_link_to(kind: str, link: Element) -> bool:
    return link.get("Type") == f"{REL_NS}/{kind}"


def _part(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")


def _has_result(formula_cell: Element) -> bool:
    result = formula_cell.findtext(_VALUE)
    return bool(result) or (result is not None and formula_cell.get("t") == "str")


def _date_cell(moment: object) -> DateCell:
    return DateCell(str(moment).removesuffix(" 00:00:00"))


def _text_in(string: Element) -> str:
    """Join the pieces of a text, which may each have a font. A guide to its sound is left out."""
    return _decoded("".join(it.findtext(_TEXT, "") for it in (string, *string.findall(_RUN))))


def _decoded(text: str) -> str:
    """Decode escapes such as _x000D_. They are in UTF-16, so an emoji takes two."""
    if "_x" in text:
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()
