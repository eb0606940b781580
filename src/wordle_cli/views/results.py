"""League tables: the scorecard, and the results by player, by round or by board."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from wordle_cli.domain.standings import (
    BoardResult,
    GroupBy,
    Period,
    PlayerResult,
    Results,
    ResultsQuery,
    RoundResult,
    Standing,
)
from wordle_cli.views import columns
from wordle_cli.views.blocks import NOTHING, Blocks, Column, Message, RecentResults, Table
from wordle_cli.views.text import RESULT_LEGEND, rounded
from wordle_cli.views.view import JsonObject, View, key_if

CUR_ROUND, ALL_TIME = "cur-round", "all-time"

_TOTALS = (
    Column("played", "Played", numeric=True, labelled=True),
    Column("won", "Won", numeric=True, labelled=True),
    Column("average", "Average", numeric=True, labelled=True),
)
_MISSED = Column("missed", "Missed", numeric=True)
_STREAK = Column("streak", "Streak", numeric=True)


def standings_table(standings: Iterable[Standing]) -> Table:
    return Table(columns.STANDINGS, [(it.rank, it.player, rounded(it.score)) for it in standings])


def period_title(period: Period, unit: str = "round") -> str:
    if period.round is not None:
        return f"{unit.capitalize()} {period.round}"
    if period.is_calendar_month:
        return f"{period.since:%B %Y}"
    if period.since or period.until:
        return f"From {period.since or 'the start'} to {period.until or 'now'}"
    return "All time"


class ScorecardView(View):
    """The players who have scored in a period or, with no period, in the current round."""

    def __init__(self, standings: Sequence[Standing], period: Period | None) -> None:
        self._standings = standings
        self._period = period

    def json(self) -> JsonObject:
        period = self._period or Period()
        limits = {
            "since": period.since and str(period.since),
            "until": period.until and str(period.until),
            "round": period.round,
        }
        return {
            "scope": CUR_ROUND if self._period is None else ALL_TIME,
            **{key: limit for key, limit in limits.items() if limit is not None},
            "rows": self.table().records(),
        }

    def table(self) -> Table:
        return standings_table(self._standings)

    def plain(self) -> Blocks:
        yield self.table() if self._standings else Message(NOTHING)

    def human(self) -> Blocks:
        yield Message("This round" if self._period is None else period_title(self._period), "title")
        yield self.table() if self._standings else Message("Nobody has scored yet.")


class ResultsView(View):
    """Everyone's results, in the table that the query asked for."""

    unit = "round"  # What a round is called.

    def __init__(self, query: ResultsQuery, rows: Results) -> None:
        self._query = query
        self._rows = rows

    def json(self) -> JsonObject:
        records = zip(self._full_table().records(), self._meanings(), strict=True)
        rows = [record | key_if("meaning", meaning) for record, meaning in records]
        return {"by": self._query.by, "rows": rows}

    def table(self) -> Table:
        return Table(self._columns(), list(map(_cells, self._rows)))

    def human(self) -> Blocks:
        table = self._full_table()
        yield Message(
            f"{period_title(self._query.period, self.unit)}, by {self._by_what()}", "title"
        )
        recent = [row.recent for row in self._rows if isinstance(row, PlayerResult)]
        if not table.rows:
            yield Message("There are no results yet.")
        elif any(recent):
            yield table.with_column(Column("latest", "Latest"), map(RecentResults, recent))
            yield RESULT_LEGEND
        else:
            yield columns.with_meanings(table, self._meanings())

    def _meanings(self) -> list[str | None]:
        return [None if isinstance(row, PlayerResult) else row.meaning for row in self._rows]

    def _full_table(self) -> Table:
        """Add the columns that plain, CSV and Markdown leave out, since theirs must not change."""
        table = self.table()
        if players := [row for row in self._rows if isinstance(row, PlayerResult)]:
            table = table.with_column(_MISSED, (row.missed for row in players))
            table = table.with_column(_STREAK, (row.streak for row in players))
        return table

    def _by_what(self) -> str:
        by = self._query.by
        return {GroupBy.PLAYER: self._query.rank_by, GroupBy.ROUND: self.unit}.get(by, by)

    def _columns(self) -> tuple[Column, ...]:
        number = Column(self.unit, self.unit.capitalize(), numeric=True)
        round = number, Column("date", "Date"), Column("answer", "Answer")
        match self._query.by:
            case GroupBy.PLAYER:
                return columns.RANK, columns.PLAYER, *_TOTALS, columns.SCORE
            case GroupBy.ROUND:
                return *round, *_TOTALS
            case GroupBy.BOARD:
                return *round, *columns.PROGRESS, columns.SCORE


def _cells(row: PlayerResult | RoundResult | BoardResult) -> tuple[object, ...]:
    if isinstance(row, PlayerResult):
        return row.rank, row.player, row.played, row.won, _average(row.average), rounded(row.score)
    round = row.round, row.date.isoformat(), row.answer
    if isinstance(row, RoundResult):
        return *round, row.played, row.won, _average(row.average)
    return *round, row.player, row.status, row.attempts_used, rounded(row.score)


def _average(average: Fraction | None) -> float | None:
    return None if average is None else rounded(average)
