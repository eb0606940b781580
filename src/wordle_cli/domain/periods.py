"""Choosing rounds: by their dates, by a month, a week or a season, or by number."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple, Self

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import InvalidOptions

RoundChoice = int | Literal["last"]  # "last" is the latest round that has closed, and counts.
SeasonChoice = int | Literal["this", "last", "all"]


class Period(NamedTuple):
    """The rounds that a table covers. With no limits, it covers them all."""

    since: date | None = None
    until: date | None = None
    round: RoundChoice | None = None
    season: SeasonChoice | None = None
    season_rounds: range | None = None  # The league fills this in for a season.

    @classmethod
    def of_month(cls, month: str, today: date) -> Self:
        """`month` is "YYYY-MM", "this" or "last"."""
        named = {"this": today, "last": today - timedelta(today.day)}
        try:
            day = named.get(month.lower()) or datetime.strptime(month, "%Y-%m").date()
        except ValueError:
            raise InvalidOptions(
                f"{{}} must be YYYY-MM, this or last, not {quoted(month)}.", "month"
            ) from None
        return cls(*_month_of(day))

    @classmethod
    def of_week(cls, week: str, today: date) -> Self:
        """`week` is "this" or "last". A week runs from Monday to Sunday."""
        if (weeks_ago := {"this": 0, "last": 1}.get(week.lower())) is None:
            raise InvalidOptions(f"{{}} must be this or last, not {quoted(week)}.", "week")
        monday = today - timedelta(today.weekday(), weeks=weeks_ago)
        return cls(monday, monday + timedelta(6))

    @property
    def is_calendar_month(self) -> bool:
        return self.since is not None and (self.since, self.until) == _month_of(self.since)

    @property
    def has_limits(self) -> bool:
        return self != Period()

    def includes(self, number: int, day: date) -> bool:
        if self.season_rounds is not None and number not in self.season_rounds:
            return False
        return self.round in (None, number) and (self.since or day) <= day <= (self.until or day)


def _month_of(day: date) -> tuple[date, date]:
    _, days = monthrange(day.year, day.month)
    return day.replace(day=1), day.replace(day=days)
