"""The tables of a league or a group chat: the results by player, by round or by board."""

from collections.abc import Iterable
from dataclasses import replace

from wordle_cli.domain.periods import Period
from wordle_cli.domain.standings import GroupBy, PlayerResult, Results, ResultsQuery, Standing
from wordle_cli.views import columns
from wordle_cli.views.blocks import Blocks, Column, Message, RecentResults, Table
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.text import RESULT_LEGEND
from wordle_cli.views.view import ViewOf

_TOTALS = (
    Column("played", "Played", numeric=True, labelled=True),
    Column("won", "Won", numeric=True, labelled=True),
    Column("average", "Average", numeric=True, labelled=True),
)
_RECORD = (
    Column("missed", "Missed", numeric=True, audience=columns.NOT_PLAIN),
    Column("streak", "Streak", numeric=True, audience=columns.NOT_PLAIN),
)


def standings_table(standings: Iterable[Standing]) -> Table:
    return Table.of(columns.STANDINGS, standings)


def period_title(period: Period, unit: str = "round") -> str:
    titles = [f"Season {period.season}"] if isinstance(period.season, int) else []
    if period.round is not None:
        titles.append(f"{unit.capitalize()} {period.round}")
    elif period.is_calendar_month:
        titles.append(f"{period.since:%B %Y}")
    elif period.since or period.until:
        titles.append(f"From {period.since or 'the start'} to {period.until or 'now'}")
    return ". ".join(titles) or "All time"


class ResultsView(ViewOf[Results]):
    """Everyone's results, in the table that the query asked for."""

    unit = "round"  # What a round is called.

    def __init__(self, query: ResultsQuery, rows: Results) -> None:
        super().__init__(rows)
        self._query = query

    def json(self) -> JsonObject:
        season = key_if("season", self._query.period.season)
        return {"by": self._query.by, **season, "rows": columns.records(self.table())}

    def table(self) -> Table:
        if self._query.by is GroupBy.PLAYER:
            shown = columns.RANK, columns.PLAYER, *_TOTALS, columns.SCORE, *_RECORD
            return replace(Table.of(shown, self.report), ranked_by=self._query.rank_by)
        figures = (
            _TOTALS if self._query.by is GroupBy.ROUND else (*columns.PLAYER_STATUS, columns.SCORE)
        )
        table = Table.of((columns.NUMBER, columns.DATE, columns.ITS_ANSWER, *figures), self.report)
        number = replace(columns.NUMBER, key=self.unit, heading=self.unit.capitalize())
        return columns.with_meanings(
            replace(table, columns=(number, *table.columns[1:])), self.report
        )

    def human(self) -> Blocks:
        query, table = self._query, self.table()
        by = {GroupBy.PLAYER: query.rank_by, GroupBy.ROUND: self.unit}.get(query.by, query.by)
        yield Message(f"{period_title(query.period, self.unit)}, by {by}", "title")
        if query.missed:
            yield Message(f"A missed {self.unit} counts as {query.missed} attempts.", "quiet")
        if not any(getattr(row, "answer", None) for row in self.report):  # No share tells one.
            table = table.only(lambda column: column is not columns.ITS_ANSWER)
        recent = [row.recent for row in self.report if isinstance(row, PlayerResult)]
        if any(recent):
            yield table.with_column(Column("latest", "Latest"), map(RecentResults, recent))
            yield RESULT_LEGEND
        else:
            yield table if table.rows else Message("There are no results yet.")
