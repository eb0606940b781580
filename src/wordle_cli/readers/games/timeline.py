"""Works out when the games of a file were played. It never guesses a year or an order."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.dates import AMBIGUOUS, ORDERS, orders_of, readings
from wordle_cli.readers.games.typed_lines import WrittenGame, puzzle_in

_LEAP_YEAR, _DAYS_IN_IT = 2024, 366  # It stands in for a year that is left out.
_ROW_NUMBER = re.compile(r"\W*(?:game|no)?\W*(\d{1,9})\W*", re.IGNORECASE)


class When(NamedTuple):
    """What a file says for certain about the time of a game."""

    day: date | None
    puzzle: int | None
    why_undated: str


def dates_of(games: Sequence[WrittenGame]) -> list[When]:
    orders = orders_of(game.date for game in games) or ORDERS
    # Bare numbers that start at 1 may only count the lines.
    bare = [
        _ROW_NUMBER.fullmatch(game.label) if game.label == game.puzzle else None for game in games
    ]
    is_counted = min((int(found[1]) for found in bare if found), default=0) == 1
    found = []
    for game, number in zip(games, bare, strict=True):
        dates = readings(game.date)
        days = {dates.get(order) for order in orders}
        day = days.pop() if len(days) == 1 else None
        puzzle = None if is_counted and number else puzzle_in(game.puzzle)
        found.append(When(day, puzzle, "" if day or puzzle is not None else _why_undated(game)))
    return found


def _why_undated(game: WrittenGame) -> str:
    if puzzle_in(game.puzzle) is not None:
        return "Its number may only count the games. If it is a puzzle's, write Wordle before it."
    if readings(game.date):
        return f"Its date is {quoted(game.date)}. {AMBIGUOUS}"
    if game.date:
        fault = "has no year" if _in_any_year(game.date) else "can't be read"
        return f"Its date, {quoted(game.date)}, {fault}. Write it as YYYY-MM-DD."
    if game.puzzle:
        return f"Its puzzle, {quoted(game.puzzle)}, is not a whole number."
    return (
        "It has no date or puzzle number. Start the line with one. For a table whose column has "
        "another heading, add --column date=COLUMN or --column puzzle=COLUMN."
    )


def is_newest_first(games: Sequence[WrittenGame], name: str) -> bool:
    """Tell whether the games only go back in time. Refuse them if they may go either way."""
    labels = [game.puzzle or game.date or game.label for game in games]
    numbers = [number for label in labels if (number := puzzle_in(label)) is not None]
    if len(numbers) == len(games):
        return _directions(numbers) == {-1}
    labels = [game.date or game.label for game in games]
    has_years = all(map(readings, labels))
    texts = labels if has_years else list(map(_in_any_year, labels))
    directions: set[int] = set()
    for order in orders_of(texts, _LEAP_YEAR):
        days = [readings(text, _LEAP_YEAR).get(order) for text in texts]
        if len(whole := [day.toordinal() for day in days if day]) == len(games):
            directions |= _directions(whole) if has_years else _directions_in_any_year(whole)
    if len(directions) > 1:
        cause = "the day or the month may come first" if has_years else "the dates have no year"
        raise BadInput(
            f"It is not clear whether {name} starts with its oldest game or its newest, because "
            f"{cause}. Write the dates as YYYY-MM-DD."
        )
    return directions == {-1}


def _in_any_year(label: str) -> str:
    """Return the date with a year, if it lacks only that. Otherwise return nothing."""
    text = f"{label.rstrip(' ,;:|-')} {_LEAP_YEAR}"
    return text if not readings(label) and readings(text, _LEAP_YEAR) else ""


def _directions(days: list[int]) -> set[int]:
    """Return 1 if the days go forward, -1 if they go back, and neither if they are mixed."""
    return {1} if days == sorted(days) else {-1} if days == sorted(days, reverse=True) else set()


def _directions_in_any_year(days: list[int]) -> set[int]:
    """Dates with no year may cross New Year. They go the way that takes far less time."""
    forward = sum((later - day) % _DAYS_IN_IT for day, later in pairwise(days))
    back = sum((day - later) % _DAYS_IN_IT for day, later in pairwise(days))
    if 2 * min(forward, back) < max(forward, back):
        return {1} if forward < back else {-1}
    as_written = _directions(days)
    return {1, -1} if as_written == {-1} and len(days) == 2 else as_written
