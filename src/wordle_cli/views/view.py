"""What there is to tell about one report. Each format asks for the part that suits its readers."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from wordle_cli.views.blocks import Blocks, Table

JsonObject = dict[str, object]
_Report = TypeVar("_Report")


class View(ABC):
    # Remarks are left out beside JSON, since its object has the same facts.
    stderr_beside_json = False

    @abstractmethod
    def json(self) -> JsonObject:
        """For programs. Each key is spelt out, since it is a promise to them."""

    def plain(self) -> Blocks:
        """For scripts: the result, and nothing else. Each line is a promise too."""
        table = self.table()
        return [] if table is None else [table]

    def stderr(self) -> Blocks:
        """What a person should hear of, on stderr, when stdout has only the facts."""
        return []

    def human(self) -> Blocks:
        """For people: all of it, with headings, confirmations and what to type next."""
        return [*self.plain(), *self.stderr()]

    def table(self) -> Table | None:
        """The table that is the heart of it, if there is one."""
        return None

    def csv(self) -> Table | None:
        """The same with the columns of the JSON rows, where those differ."""
        return self.table()


class ViewOf(View, Generic[_Report]):
    def __init__(self, report: _Report) -> None:
        self.report = report
