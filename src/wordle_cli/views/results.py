"""League tables: the scorecard, and the results of a session's league or of a group chat."""

from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.chat_league import Conflict, Post, Series, Skipped, Tally
from wordle_cli.domain.standings import (
    BoardResult,
    GroupBy,
    Period,
    PlayerResult,
    Results,
    ResultsQuery,
    RoundResult,
    Standing,
    results,
)
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.views import columns
from wordle_cli.views.blocks import NOTHING, Blocks, Column, Message, RecentResults, Table
from wordle_cli.views.text import RESULT_LEGEND, rounded
from wordle_cli.views.view import JsonObject, View, key_if
from wordle_cli.views.words import some_of

CUR_ROUND, ALL_TIME = "cur-round", "all-time"

_TOTALS = (
    Column("played", "Played", numeric=True, labelled=True),
    Column("won", "Won", numeric=True, labelled=True),
    Column("average", "Average", numeric=True, labelled=True),
)
_MISSED = Column("missed", "Missed", numeric=True)
_STREAK = Column("streak", "Streak", numeric=True)

_SERIES_NAMES = {Series.TIMES: "the Times' puzzle", Series.DAILY: "the wordle-cli daily"}
_SHARE_HEADINGS = {Series.TIMES: "Wordle 1,234 4/6", Series.DAILY: "wordle-cli #123 4/6"}
_NAMED_IN_ERROR = 5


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


class TallyView(ResultsView):
    """The same tables as a league's results, with a puzzle in place of each round."""

    unit = "puzzle"
    stderr_beside_json = True  # A person must hear of a skipped share, even when jq reads stdout.

    def __init__(self, query: ResultsQuery, tally: Tally, today: date) -> None:
        super().__init__(query, results(tally.rounds(today), query, tally.players))
        self._tally = tally

    def json(self) -> JsonObject:
        tally = self._tally
        return {
            **super().json(),
            "game": tally.series,
            "shares": len(tally.posts),
            "repeats": tally.repeats,
            "other_game": tally.other_series_shares + tally.practice_shares,
            "skipped": [{**self._place_keys(it), "cause": it.cause} for it in tally.skipped],
            "conflicts": list(map(self._conflict_keys, tally.conflicts)),
            "warnings": list(tally.warnings),
        }

    def stderr(self) -> Blocks:
        tally = self._tally
        counted = (
            f"Counted {count(len(tally.posts), 'share')} of {_SERIES_NAMES[tally.series]}. "
            f"Passed over {count(tally.repeats, 'repeat')}, and skipped {len(tally.skipped):,}."
        )
        yield Message(" ".join([counted, *_other_games(tally)]))
        yield from some_of("Skipped: ", [_skipped(tally, it) for it in tally.skipped])
        yield from some_of("Conflict: ", [_conflict(tally, it) for it in tally.conflicts])
        yield from (Message(f"Warning: {warning}", "warning") for warning in tally.warnings)

    def human(self) -> Blocks:
        for block in super().human():
            # A share never tells the answer, so that column would be empty.
            yield block.without("answer") if isinstance(block, Table) else block
        yield from self.stderr()

    def _place_keys(self, share: Post | Skipped) -> JsonObject:
        file = share.file.name if len(self._tally.files) > 1 else None
        return {**key_if("file", file), "line": share.line}

    def _conflict_keys(self, conflict: Conflict) -> JsonObject:
        counted, ignored = conflict.counted, conflict.ignored
        return {
            **self._place_keys(ignored),
            "player": ignored.player,
            "puzzle": ignored.puzzle,
            "result": _result(ignored.outcome),
            "counted": {**self._place_keys(counted), "result": _result(counted.outcome)},
        }


def nothing_counted(tally: Tally) -> BadInput:
    """Return the error for files in which no share counts."""
    files = f"{tally.files[0]} has" if len(tally.files) == 1 else "These files have"
    start = f"{files} no share of {_SERIES_NAMES[tally.series]}"
    if tally.skipped:
        named = " ".join(_skipped(tally, it) for it in tally.skipped[:_NAMED_IN_ERROR])
        return BadInput(f"{start} that counts, and {len(tally.skipped):,} skipped. {named}")
    advice = _other_games(tally) or [
        f"A message with one looks like `Ada: {_SHARE_HEADINGS[tally.series]}`.",
        "`wordle tally --help` lists the kinds of file that can be read.",
    ]
    return BadInput(" ".join([f"{start}.", *advice]))


def _other_games(tally: Tally) -> list[str]:
    """Return a sentence for each other kind of game that the chat has shares of."""
    sentences = []
    if tally.other_series_shares:
        [other] = set(Series) - {tally.series}
        shares = count(tally.other_series_shares, "share")
        sentences.append(f"The chat has {shares} of {_SERIES_NAMES[other]}: see --game {other}.")
    if tally.practice_shares:
        shares = count(tally.practice_shares, "share")
        sentences.append(f"Practice games and challenges do not count ({shares}).")
    return sentences


def _skipped(tally: Tally, share: Skipped) -> str:
    return f"{_place(tally, share)}: {share.cause}"


def _conflict(tally: Tally, conflict: Conflict) -> str:
    counted, ignored = conflict.counted, conflict.ignored
    return (
        f"{_place(tally, ignored)}: {ignored.player} has {_result(ignored.outcome)} for puzzle "
        f"{ignored.puzzle:,}. {_place(tally, counted)} says {_result(counted.outcome)}, "
        "and that one counts."
    )


def _place(tally: Tally, share: Post | Skipped) -> str:
    """Say where a share is, as in "Line 7" or "Message 7 of result.json"."""
    place = f"{share.file.unit.capitalize()} {share.line}"
    return f"{place} of {share.file.name}" if len(tally.files) > 1 else place


def _result(outcome: Outcome) -> str:
    return f"{outcome.used if outcome.status is Status.WON else 'X'}/{outcome.allowed}"
