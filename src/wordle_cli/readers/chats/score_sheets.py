"""Reads the sheets that groups keep by hand, with a score in each row or in each cell."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.series import Series
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import ClaimedResult, Doubt, FoundShare
from wordle_cli.readers.chats.message_sheets import HEADINGS, SheetApp
from wordle_cli.readers.chats.shares import OUTCOMES, outcome_of, puzzle_number
from wordle_cli.readers.dates import AMBIGUOUS, ORDERS, orders_of, readings
from wordle_cli.readers.tables.headers import FoundTable, heading_key
from wordle_cli.readers.tables.sheets import DateCell, TableRow

NOT_PLAYED = ("", "-", "–", "—", "n/a")
# The labels of rows and columns that a spreadsheet works out.
CALCULATED = re.compile(
    r"\W*(totals?|sum|average|avg|mean|median|best|worst|rank)\b", re.IGNORECASE
)

_SCORE_AS_DATE = re.compile(r"\d{4}-(?:06-0([1-7])|0([1-7])-06)")
_PUZZLE = re.compile(r"(?:wordle)? ?#? ?(.*?)(?:[.,]00?)?", re.IGNORECASE | re.DOTALL)
_WORDLE = re.compile(r"(nyt |the )?wordle(-cli)?[ #\d,.]*", re.IGNORECASE)
_STATUSES = {
    **dict.fromkeys(("won", "win", "w", "solved", "success", "pass", "passed"), Status.WON),
    **dict.fromkeys(("yes", "y", "true", "t", "1", "1.0", "✓", "✔", "✅"), Status.WON),
    **dict.fromkeys(("lost", "loss", "lose", "l", "fail", "failed", "unsolved"), Status.LOST),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0", "✗", "✘", "❌"), Status.LOST),
    **dict.fromkeys(("playing", "unfinished", "in progress", "missed"), Status.PLAYING),
}


class WrittenScore(NamedTuple):
    """One player's game, as the cells of a sheet give it."""

    line: int
    name: str
    attempts: str
    date: str
    puzzle: str = ""
    game: str = ""
    statuses: Sequence[str] = ()  # Any cells that say whether it was won.
    doubt: str | None = None  # Why it can't count, whatever it says.

    @property
    def was_played(self) -> bool:
        is_finished = any(_status_of(it) in (Status.WON, Status.LOST) for it in self.statuses)
        return self.attempts.lower() not in NOT_PLAYED or is_finished or self.doubt is not None

    @property
    def has_number(self) -> bool:
        """A column named wordle may hold the day's word instead."""
        return any(map(str.isdigit, self.puzzle))


class ScoreSheet(SheetApp):
    """What every layout of scores has in common."""

    @abstractmethod
    def scores(self) -> Iterator[WrittenScore]:
        """Yield each score, whether or not it is valid."""

    def read(self) -> Iterator[FoundShare]:
        self._check_header()
        scores = list(self.scores())
        played = [it for it in scores if it.was_played]
        if any(_WORDLE.fullmatch(it.game) for it in scores):
            ours = [it for it in played if not it.game or _WORDLE.fullmatch(it.game)]
            self.other_games, played = len(played) - len(ours), ours
        order = self._order_of_dates(scores, played)
        for score in played:
            series, puzzle = self._puzzle(score, order)
            yield FoundShare(score.line, score.name or None, series, _claim(score, puzzle))

    def _check_header(self) -> None:
        keys = Counter(heading_key(it).rstrip("_0123456789") for it in self.table.headings)
        if {"round", "date", "answer"} <= keys.keys() and {"attempts_used", "played"} & keys.keys():
            raise BadInput(
                f"{self.sheet.name} has the results of a league, whose rounds are not the Times' "
                "puzzles. `wordle results` makes that league's tables."
            )
        if all(any(keys[it] > 1 for it in HEADINGS[role]) for role in ("name", "attempts")):
            raise BadInput(
                f"{self.table.shown()} It has the name and the attempts twice. "
                "Give each game a row of its own, or give each player one column under their name."
            )

    def _order_of_dates(self, scores: list[WrittenScore], played: list[WrittenScore]) -> str:
        """Return the order of day and month that fits every date, and refuse a real choice."""
        orders = orders_of(it.date for it in scores)
        dates = {text: readings(text) for text in {it.date for it in played}}
        for score in played:
            days = {dates[score.date].get(order) for order in orders or ORDERS}
            if len(days) > 1 and not score.has_number:
                place = self.sheet.place(score.line)
                raise BadInput(f"{place} has the date {quoted(score.date)}. {AMBIGUOUS}")
        return (orders or ORDERS)[0]

    def _puzzle(self, score: WrittenScore, order: str) -> tuple[Series, int | str]:
        """Return a score's game, and its puzzle number or else the reason why it has none."""
        days, series = readings(score.date), self.export.game or Series.TIMES
        if score.has_number:
            digits = _PUZZLE.fullmatch(score.puzzle)
            if (number := puzzle_number(digits[1]) if digits else None) is None:
                return series, f"Its puzzle, {quoted(score.puzzle)}, is not a whole number."
            if not self.export.game and number in map(Series.DAILY.puzzle_on, days.values()):
                series = Series.DAILY  # Our own table of the daily reads back as the daily.
            return series, number
        if order in days:
            return series, series.puzzle_on(days[order])
        if score.date:
            return series, f"Its date, {quoted(score.date)}, can't be read. Write it as YYYY-MM-DD."
        return series, "It has no puzzle number or date."


def score_in(
    table: FoundTable, row: TableRow, name: str, attempts: str, *statuses: str
) -> WrittenScore:
    """Return a score of the day and the game that the row is about."""
    day, puzzle, game = (table.cell(row, role) for role in ("date", "puzzle", "game"))
    doubt = Doubt.MISPLACED if table.is_overrun_by(row) else None
    given = [it for it in statuses if it.lower() not in NOT_PLAYED]
    return WrittenScore(row.line, name, attempts, day, puzzle, game, given, doubt)


def as_typed(cell: str) -> str:
    """Undo what a spreadsheet does to a typed 3/6, which it takes for 6 March or 3 June."""
    found = _SCORE_AS_DATE.fullmatch(cell) if isinstance(cell, DateCell) else None
    return f"{found[1] or found[2]}/6" if found else cell


def _status_of(cell: str) -> Status | None:
    return _STATUSES.get(cell.lower().rstrip("\ufe0f"))


def _claim(score: WrittenScore, puzzle: int | str) -> ClaimedResult | str:
    """Return the result, or else the reason why it is not known."""
    if score.doubt or isinstance(puzzle, str):
        return score.doubt or str(puzzle)
    statuses = {_status_of(it): it for it in score.statuses}
    if None in statuses:
        return f"Its status, {quoted(statuses[None])}, does not say whether it was won."
    if Status.LOST in statuses:
        return ClaimedResult(puzzle, OUTCOMES["X"])
    if Status.PLAYING in statuses:
        return "Its game is not finished."
    if not (outcome := outcome_of(score.attempts)):
        return f"Its attempts, {quoted(score.attempts)}, are not 1 to 6, or 7 or X for a loss."
    if statuses and outcome.status is Status.LOST:
        return f"Its status is won, but its attempts are {quoted(score.attempts)}."
    return ClaimedResult(puzzle, outcome)


class RowPerGame(ScoreSheet):
    """A table with a name, the attempts, and a puzzle number or a date in each row."""

    def has_roles(self, table: FoundTable) -> bool:
        roles = table.positions.keys()
        has_day = "puzzle" in roles or "date" in roles
        return {"name", "attempts"} <= roles and has_day and "player" not in roles

    def scores(self) -> Iterator[WrittenScore]:
        for row in self.table.rows():
            attempts, *statuses = (self.table.cell(row, it) for it in ("attempts", "status", "won"))
            score = score_in(self.table, row, self.name_in(row), as_typed(attempts), *statuses)
            if re.search(r"\d", score.date + score.puzzle) or not CALCULATED.match(row.filled[0]):
                yield score
