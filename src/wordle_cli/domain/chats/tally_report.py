"""The result of a tally: its table, and an account of the shares that did not count."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.chats.chat_league import Post, Skipped, Tally
from wordle_cli.domain.standings import BoardResult, GroupBy, ResultsQuery, RoundResult, results

_Row = TypeVar("_Row")


class PuzzleResult(RoundResult):
    """One row of a tally by round."""

    @property
    def puzzle(self) -> int:
        return self.round


class ShareResult(BoardResult):
    """One row of a tally by board: one player's game of one puzzle."""

    @property
    def puzzle(self) -> int:
        return self.round


class SkippedShare(NamedTuple):
    """Something that looks like a share, but does not count."""

    line: int
    cause: str
    place: str  # For people, as in "Line 7" or "Message 7 of result.json".
    file: str | None = None  # None if there is only one.
    heading: str | None = None  # The name of the other game, if it is a grid under one.


class CountedShare(NamedTuple):
    """The share that counts, of two that disagree."""

    line: int
    result: str
    place: str
    file: str | None = None


class ConflictingShare(NamedTuple):
    """A player's further share of a puzzle, which has another result and does not count."""

    line: int
    player: str
    puzzle: int
    result: str
    counted: CountedShare
    place: str
    file: str | None = None


@dataclass(frozen=True)
class TallyReport(Generic[_Row]):
    """A table of results, and what became of all the shares, whatever their dates."""

    by: str
    rows: tuple[_Row, ...]
    game: str
    shares: int
    repeats: int
    other_game: int
    skipped: tuple[SkippedShare, ...]
    conflicts: tuple[ConflictingShare, ...]
    warnings: tuple[str, ...]
    other_daily: int  # The part of `other_game` that the other `game` would count.
    puzzle: int | None  # The only one in the table, if `round` chose one.


def report_of(tally: Tally, query: ResultsQuery, today: date) -> TallyReport[Any]:
    def place(share: Post | Skipped) -> tuple[str, str | None]:
        here = f"{share.file.unit.capitalize()} {share.line}"
        if tally.files[1:]:
            return f"{here} of {share.file.name}", share.file.name
        # A workbook may have other sheets, which were not read.
        return f"{here} of {share.file.name}" if share.file.unit == "row" else here, None

    rounds, puzzle = tally.rounds(today), query.period.round
    if puzzle == "last":
        yesterdays = tally.series.puzzle_on(today) - 1
        puzzle = max((it.number for it in rounds if not it.is_open), default=yesterdays)
    query = query._replace(period=query.period._replace(round=puzzle))
    rows: Sequence[Any] = results(rounds, query, tally.players)
    if query.by is not GroupBy.PLAYER:
        kind = PuzzleResult if query.by is GroupBy.ROUND else ShareResult
        rows = [kind(*row) for row in rows]
    conflicts = (
        ConflictingShare(
            it.line,
            it.player,
            it.puzzle,
            _result(it.outcome),
            CountedShare(counted.line, _result(counted.outcome), *place(counted)),
            *place(it),
        )
        for counted, it in tally.conflicts
    )
    return TallyReport(
        by=query.by.value,
        rows=tuple(rows),
        game=tally.series.value,
        shares=len(tally.posts),
        repeats=tally.repeats,
        other_game=tally.other_series_shares + tally.other_games,
        skipped=tuple(
            SkippedShare(it.line, it.cause, *place(it), it.heading) for it in tally.skipped
        ),
        conflicts=tuple(conflicts),
        warnings=tuple(tally.warnings),
        other_daily=tally.other_series_shares,
        puzzle=puzzle,
    )


def _result(outcome: Outcome) -> str:
    return f"{outcome.used if outcome.status is Status.WON else 'X'}/{outcome.allowed}"
