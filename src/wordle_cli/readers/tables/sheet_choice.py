"""Chooses the sheets of a workbook that are read."""

from collections.abc import Sequence
from typing import NamedTuple
from zipfile import ZipFile

from wordle_cli.domain.names import name_key
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.archives import check_members
from wordle_cli.readers.source import Limit
from wordle_cli.readers.tables.headers import HeaderRule
from wordle_cli.readers.tables.questions import sheet_advice
from wordle_cli.readers.tables.sheets import Sheet
from wordle_cli.readers.unclear import UnclearFile

WORKBOOK_LIMIT = Limit("a workbook", 64, "Save the sheet that you need as CSV.")
_OTHER_SPREADSHEETS = ("content.xml", "Index/Document.iwa", "xl/workbook.bin")


class FileSheets(NamedTuple):
    """The sheets to read from one file. A file of text has one."""

    sheets: list[Sheet]
    hidden: Sequence[str] = ()  # The names of those that were left out because they are hidden.


class SheetChoice:
    """The sheets that the user named, for all the files of one command. By default, all visible."""

    def __init__(self, titles: Sequence[str] = ()) -> None:
        self._titles = {name_key(title.strip()): title for title in titles}
        self._found: set[str] = set()
        self._seen: list[str] = []

    def sheets_in(self, name: str, archive: ZipFile, rule: HeaderRule) -> FileSheets | None:
        """Return the chosen sheets that have rows, or None if the ZIP is not a spreadsheet."""
        if any(part in archive.namelist() for part in _OTHER_SPREADSHEETS):
            raise BadInput(f"{name} is not an Excel workbook. Save its table as .xlsx or CSV.")
        if "xl/workbook.xml" not in archive.namelist():
            return None
        check_members(name, archive.infolist(), WORKBOOK_LIMIT)
        # openpyxl takes longer to import than most commands take to run.
        from wordle_cli.readers.tables.workbooks import Workbook

        book = Workbook(name, archive)
        self._seen += (tab.title for tab in book.tabs)
        if self._titles:
            tabs, hidden = [it for it in book.tabs if name_key(it.title) in self._titles], []
            self._found.update(name_key(tab.title) for tab in tabs)
            if not tabs:
                raise self._no_sheet(name, [tab.title for tab in book.tabs], list(self._titles))
        else:
            tabs = [tab for tab in book.tabs if not tab.is_hidden]
            hidden = [tab for tab in book.tabs if tab.is_hidden]
        sheets = {tab.title: sheet for tab in tabs if (sheet := book.read(tab))}
        if hidden and not sheets:
            advice = sheet_advice([tab.title for tab in hidden])
            raise UnclearFile.of(f"Only the hidden sheets of {name} may have rows.", *advice)
        if len(sheets) > 1 and not self._titles and rule.is_by_number:
            cause = f"{name} has several sheets, and a column's number may not fit them all."
            raise UnclearFile.of(cause, *sheet_advice(list(sheets)))
        for sheet in sheets.values():
            sheet.was_chosen, sheet.titles = bool(self._titles), list(sheets)
        return FileSheets([*sheets.values()] or [Sheet(name, "")], [tab.name for tab in hidden])

    def check_all_found(self) -> None:
        """When every file has been read, refuse a name that none of them had."""
        if missing := [key for key in self._titles if key not in self._found]:
            if not self._seen:
                title = quoted(self._titles[missing[0]])
                raise BadInput(f"There is no sheet {title}, because only a workbook has sheets.")
            raise self._no_sheet("The input", self._seen, missing)

    def _no_sheet(self, subject: str, titles: Sequence[str], keys: Sequence[str]) -> BadInput:
        missing = " or ".join(quoted(self._titles[key]) for key in keys)
        return UnclearFile.of(f"{subject} has no sheet {missing}.", *sheet_advice(titles))
