"""Reads the date in a time stamp or a cell, in each order of day and month that is possible."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import pairwise

ORDERS = ("day first", "month first")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month> (?:{'|'.join(_MONTHS)}) [a-z]{{0,6}} ) \.?"
_DAY = r"(?P<day> \d\d? ) (?: st | nd | rd | th | \. )?"
_YEAR = r"(?P<year> \d{4} | \d\d (?!:) )"
_SHAPES = [
    re.compile(rf"(?<!\d) {shape} (?!\d)", re.VERBOSE | re.IGNORECASE)
    for shape in (
        r"(?P<year> \d{4} ) [-./年년] \s? (?P<month> \d\d? ) [-./月월] \s? (?P<day> \d\d? )",
        rf"(?P<one> \d\d? ) (?P<gap> [-./] ) \s? (?P<two> \d\d? ) (?P=gap) \s? {_YEAR}",
        rf"{_DAY} [-/\s] {_MONTH} ,? [-/\s] {_YEAR}",
        rf"{_MONTH} \s {_DAY} ,? \s {_YEAR}",
        r"(?P<one> \d\d? ) (?: [-/] | \. (?= \d\d? \. \D ) ) (?P<two> \d\d? )",
    )
]
_WEEK = timedelta(7)
_DOTTED = re.compile(r"\d\.\s?\d\d?\.")
# A time with any other word beside it may be on a 12-hour clock, in a language that we do not know.
_TIME = re.compile(
    r"""(?: ^ | \[ | [\d,] \s++ | \d \s at \s ) (\d\d?) : (\d\d) (?: : (\d\d) )?+
        (?: \s? ([ap]) \.? \s? m \b | (?! \s* [^\W\d] ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_STAMPS_COMPARED = 200
AMBIGUOUS = (
    "The dates are ambiguous: the file does not show whether the day or the month comes first. "
    "Write them as YYYY-MM-DD, or give each game its puzzle number."
)


def readings(text: str, year: int | None = None) -> Mapping[str, date]:
    """Return the date for each of the ORDERS that fits. `year` is for a date that has none."""
    for shape in _SHAPES:
        if found := shape.search(text[:100]):
            return _readings(**{"year": str(year or "")} | found.groupdict())
    return {}


def orders_of(texts: Iterable[str], year: int | None = None) -> list[str]:
    """Return the ORDERS that fit all of a file's dates. People who write dots put the day first."""
    dates = {text: found for text in set(texts) if (found := readings(text, year))}
    orders = [order for order in ORDERS if all(order in it for it in dates.values())]
    unclear = [text for text, found in dates.items() if len(set(found.values())) > 1]
    return orders[:1] if all(map(_DOTTED.search, unclear)) else orders


def runs_backwards(stamps: Sequence[str]) -> bool:
    """Tell whether most of these time stamps are earlier than the one before, however read."""
    sample = stamps[:: len(stamps) // _STAMPS_COMPARED + 1]

    def falls(order: str) -> bool:
        moments = filter(None, (_moment(stamp, order) for stamp in sample))
        return sum((later < it) - (later > it) for it, later in pairwise(moments)) > 0

    return all(map(falls, orders_of(sample) or ORDERS))


def _moment(stamp: str, order: str) -> datetime | None:
    """Return the time of a stamp. If only its day is certain, return the start of that day."""
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(stamp)
        return moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
    if not (day := readings(stamp).get(order)):
        return None
    time = _TIME.search(stamp[:100])
    hours, minutes, seconds, half = time.groups("0") if time else "0000"
    hour = int(hours) if half == "0" else int(hours) % 12 + 12 * (half in "pP")
    return datetime(day.year, day.month, day.day, hour % 24, int(minutes) % 60, int(seconds) % 60)


def day_of(stamp: str) -> date | None:
    """Return the day of a stamp, in its own time zone, if it can be read in only one way."""
    days = set(readings(stamp).values())
    return days.pop() if len(days) == 1 else None


def is_within_a_week(stamp: str, day: date) -> bool | None:
    """Tell whether any reading of the stamp is near the day. Return None if it has no date."""
    years = {(day - _WEEK).year, (day + _WEEK).year}
    days = [it for year in years for it in readings(stamp, year).values()]
    return any(abs(it - day) <= _WEEK for it in days) if days else None


@lru_cache(maxsize=4096)  # Many messages have each date.
def _readings(
    year: str, month: str = "", day: str = "", one: str = "", two: str = "", gap: str = ""
) -> Mapping[str, date]:
    found = {}
    for order, (day_text, month_text) in zip(ORDERS, ((one, two), (two, one)), strict=True):
        with suppress(ValueError):
            number = _MONTHS.index(month[:3].lower()) + 1 if month.isalpha() else month
            full_year = int(year) + (2000 if len(year) == 2 else 0)
            found[order] = date(full_year, int(number or month_text), int(day or day_text))
    return found
