"""League tables: the scorecard, and results by player, by round and by board."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from wordle_cli.domain.names import name_key
from wordle_cli.domain.standings import (
    Period,
    PlayerResult,
    RankBy,
    RoundOutcomes,
    Standing,
    by_player,
)
from wordle_cli.domain.statistics import Record
from wordle_cli.views import lines
from wordle_cli.views.blocks import NOTHING, Blocks, Column, Message, RecentResults, Table
from wordle_cli.views.text import RESULT_LEGEND, rounded
from wordle_cli.views.view import JsonObject, View

CUR_ROUND, ALL_TIME = "cur-round", "all-time"

_RECORD = (
    Column("played", "Played", numeric=True, labelled=True),
    Column("won", "Won", numeric=True, labelled=True),
    Column("average", "Average", numeric=True, labelled=True),
)


def ranking(standings: Iterable[Standing]) -> Table:
    return Table(lines.STANDINGS, [(rank, name, rounded(score)) for rank, name, score in standings])


def _title(season: Period, unit: str = "round") -> str:
    if season.number is not None:
        return f"{unit.capitalize()} {season.number}"
    if season.since or season.until:
        return f"Season from {season.since or 'the start'} to {season.until or 'now'}"
    return "All time"


class ScorecardView(View):
    def __init__(self, standings: Sequence[Standing], season: Period | None) -> None:
        """With no season, it is the current round's."""
        self._standings = standings
        self._season = season

    def json(self) -> JsonObject:
        since, until, number = self._season or Period()
        limits = {"since": since and str(since), "until": until and str(until), "round": number}
        return {
            "scope": CUR_ROUND if self._season is None else ALL_TIME,
            **{key: limit for key, limit in limits.items() if limit is not None},
            "rows": self.table().records(),
        }

    def table(self) -> Table:
        return ranking(self._standings)

    def plain(self) -> Blocks:
        yield self.table() if self._standings else Message(NOTHING)

    def human(self) -> Blocks:
        yield Message("This round" if self._season is None else _title(self._season), "title")
        yield self.table() if self._standings else Message("Nobody has scored yet.")


class By(StrEnum):
    PLAYER = "player"
    ROUND = "round"
    BOARD = "board"


class Query(NamedTuple):
    """Which table of results is wanted."""

    season: Period
    by: By
    rank_by: RankBy
    min_played: int


class ResultsView(View):
    unit = "round"  # What one of its contests is called.

    def __init__(
        self, query: Query, contests: Sequence[RoundOutcomes], everyone: Iterable[str] = ()
    ) -> None:
        """The contests are those of the query's season, oldest first."""
        self._query = query
        self._contests = contests
        self._everyone = list(everyone)

    def json(self) -> JsonObject:
        return {"by": self._query.by, "rows": self.table().records()}

    def table(self) -> Table:
        tables = {By.PLAYER: self._by_player, By.ROUND: self._by_round, By.BOARD: self._by_board}
        return tables[self._query.by]()

    def human(self) -> Blocks:
        table = self.table()
        yield Message(f"{_title(self._query.season, self.unit)}, by {self._by_what()}", "title")
        if not table.rows:
            yield Message("There are no results yet.")
        elif self._query.by is By.PLAYER and self._contests:
            glances = [RecentResults(tuple(row.recent)) for row in self._players]
            yield table.with_column(Column("latest", "Latest"), glances)
            yield RESULT_LEGEND
        else:
            yield table

    def _by_what(self) -> str:
        by = self._query.by
        return {By.PLAYER: self._query.rank_by, By.ROUND: self.unit}.get(by, by)

    @cached_property
    def _players(self) -> list[PlayerResult]:
        query = self._query
        return by_player(self._contests, self._everyone, query.rank_by, query.min_played)

    def _by_player(self) -> Table:
        rows = [
            (rank, name, *_figures(record), rounded(record.score))
            for rank, name, record, _ in self._players
        ]
        return Table((lines.RANK, lines.PLAYER, *_RECORD, lines.SCORE), rows)

    def _by_round(self) -> Table:
        rows = [(*_cells(it), *_figures(Record.of(it.outcomes.values()))) for it in self._contests]
        return Table((*self._contest_columns(), *_RECORD), rows)

    def _by_board(self) -> Table:
        rows = []
        for contest in self._contests:
            cells = _cells(contest)
            for name in sorted(contest.outcomes, key=name_key):
                outcome = contest.outcomes[name]
                rows.append((*cells, name, outcome.status, outcome.used, rounded(outcome.score)))
        return Table((*self._contest_columns(), *lines.PROGRESS, lines.SCORE), rows)

    def _contest_columns(self) -> tuple[Column, ...]:
        number = Column(self.unit, self.unit.capitalize(), numeric=True)
        return number, Column("date", "Date"), Column("answer", "Answer")


def _cells(contest: RoundOutcomes) -> tuple[object, ...]:
    return contest.number, contest.day.isoformat(), contest.answer


def _figures(record: Record) -> tuple[object, ...]:
    return record.played, record.won, record.average and rounded(record.average)
