"""The base class of all views."""

from collections.abc import Collection
from typing import Any, Generic, TypeVar

from wordle_cli.views.blocks import Blocks, Table
from wordle_cli.views.data import JsonObject, as_data, record

_Report = TypeVar("_Report")


class ViewOf(Generic[_Report]):
    """What there is to say about one report. Each format uses the methods that suit its readers.

    Every method has a default, so a view writes only what is particular to its report.
    """

    json_key: str | None = None  # If the report is a single value, this is its key in JSON.
    not_in_json: Collection[str] = ()  # Otherwise JSON has the report's fields, except these.
    # The JSON object usually has the same facts as `stderr`, which is then left out.
    stderr_beside_json = False
    is_for_a_file = False  # Its plain lines go into a file, so no format but JSON may change them.

    def __init__(self, report: _Report) -> None:
        self.report = report

    def json(self) -> JsonObject:
        """The object for programs."""
        if self.json_key:
            return {self.json_key: as_data(self.report)}
        return record(self.report, without=self.not_in_json)

    def table(self) -> Table | None:
        """The main table, if there is one. CSV, Markdown and chat show only this."""
        return None

    def plain(self) -> Blocks:
        """The result, for shell scripts. Later releases must keep each line as it is."""
        table = self.table()
        return [] if table is None else [table]

    def stderr(self) -> Blocks:
        """Warnings and advice, for the person who runs a script. They are never the result."""
        return []

    def post(self) -> Blocks | None:
        """A message for a group chat, if the main table alone would not make a good one."""
        return None

    def human(self) -> Blocks:
        """Everything, for a person: with headings, confirmations and what to type next."""
        return [*self.plain(), *self.stderr()]


View = ViewOf[Any]
