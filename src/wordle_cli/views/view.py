"""What the three formats have in common."""

from typing import Protocol


class View(Protocol):
    def render(self, report: object) -> str:
        """A command's report or error, as whole lines."""

    def reply(self, report: object, line: int) -> str:
        """The same, as the reply to one line of a script."""

    def is_aside(self, report: object) -> bool:
        """Whether it is talk for stderr, and not a result for stdout."""
