"""The base class of all views."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from wordle_cli.views.blocks import Blocks, Table

JsonObject = dict[str, object]
_Report = TypeVar("_Report")


class View(ABC):
    """What there is to say about one report. Each format uses the methods that suit its readers."""

    # The JSON object usually has the same facts as `stderr`, which is then left out.
    stderr_beside_json = False

    @abstractmethod
    def json(self) -> JsonObject:
        """The object for programs. Write out each key, since later releases must keep it."""

    def plain(self) -> Blocks:
        """The result alone, for shell scripts. Later releases must keep each line as it is."""
        table = self.table()
        return [] if table is None else [table]

    def stderr(self) -> Blocks:
        """What a person should also be told when stdout has only the plain result."""
        return []

    def human(self) -> Blocks:
        """Everything, for a person: with headings, confirmations and what to type next."""
        return [*self.plain(), *self.stderr()]

    def table(self) -> Table | None:
        """The main table, if there is one. The Markdown format shows only this."""
        return None

    def csv(self) -> Table | None:
        """The table for a spreadsheet, where that has other columns than the main table."""
        return self.table()


class ViewOf(View, Generic[_Report]):
    """A view of one report."""

    def __init__(self, report: _Report) -> None:
        self.report = report


def key_if(key: str, value: object) -> JsonObject:
    """For a JSON key that is left out when its value is false, zero or None."""
    return {key: value} if value else {}
