"""Games at a glance: a mark for each, which colour only makes quicker to read."""

from calendar import Calendar

from rich.console import Group
from rich.text import Text

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.views.blocks import Month, RecentResults
from wordle_cli.views.text import result_symbol

_STYLES = {Status.WON: "bold green", Status.LOST: "bold red", Status.PLAYING: "bold magenta"}
_HIGH_CONTRAST_STYLES = {**_STYLES, Status.WON: "bold color(166)", Status.LOST: "bold color(33)"}
_WEEKDAYS = "     Mo Tu We Th Fr Sa Su"


class Marker:
    def __init__(self, high_contrast: bool) -> None:
        self._styles = _HIGH_CONTRAST_STYLES if high_contrast else _STYLES

    def glance(self, glance: RecentResults) -> Text:
        return Text(" ").join(map(self._mark, glance.outcomes))

    def month(self, month: Month) -> Group:
        """A week a line, after the date of its first day."""
        days, first = month.days, min(month.days)
        lines = [Text(f"     {first:%B %Y}", "bold"), Text(_WEEKDAYS, "dim")]
        for week in Calendar().monthdatescalendar(first.year, first.month):
            if any(day in days for day in week):
                start = next(day.day for day in week if day.month == first.month)
                marks = [self._mark(days[day]) if day in days else Text(" ") for day in week]
                lines.append(Text("  ").join([Text(_ordinal(start).rjust(4), "dim"), *marks]))
        return Group(Text(), *lines)

    def _mark(self, outcome: Outcome | None) -> Text:
        return Text(result_symbol(outcome), self._styles[outcome.status] if outcome else "dim")


def _ordinal(day: int) -> str:
    """So that no date looks like a win."""
    endings = {} if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{day}{endings.get(day % 10, 'th')}"
