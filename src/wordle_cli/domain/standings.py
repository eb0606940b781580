"""Tables of results, for a league's rounds or for puzzles that were played elsewhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.names import name_key
from wordle_cli.domain.statistics import Record

RECENT = 7


class RoundOutcomes(NamedTuple):
    """One word, and how everyone who tried it did."""

    number: int
    day: date
    answer: str | None  # None if it is a secret, or not known.
    outcomes: Mapping[str, Outcome]


class Period(NamedTuple):
    """Which contests count. By default, all do."""

    since: date | None = None
    until: date | None = None
    number: int | None = None

    def includes(self, number: int, day: date) -> bool:
        return self.number in (None, number) and (self.since or day) <= day <= (self.until or day)


class RankBy(StrEnum):
    SCORE = "score"
    AVERAGE = "average"


class Standing(NamedTuple):
    rank: int
    player: str
    score: Fraction


class PlayerResult(NamedTuple):
    rank: int | None  # None for one who has played too little.
    player: str
    record: Record
    recent: Sequence[Outcome | None]  # The latest contests, with None where they missed one.


def by_player(
    contests: Sequence[RoundOutcomes],
    everyone: Iterable[str] = (),
    rank_by: RankBy = RankBy.SCORE,
    min_played: int = 1,
) -> list[PlayerResult]:
    """All who took part, and the rest of `everyone`. The unranked come last."""
    outcomes: dict[str, list[Outcome]] = defaultdict(list, {name: [] for name in everyone})
    for contest in contests:
        for name, outcome in contest.outcomes.items():
            outcomes[name].append(outcome)
    records = {name: Record.of(outcomes[name]) for name in sorted(outcomes, key=name_key)}
    marks = {
        name: record.average if rank_by is RankBy.AVERAGE else -record.score
        for name, record in records.items()
        if record.average is not None and record.played >= min_played
    }
    unranked = [(None, name) for name in records if name not in marks]
    latest = [contest.outcomes for contest in contests[-RECENT:]]
    return [
        PlayerResult(rank, name, records[name], [played.get(name) for played in latest])
        for rank, name in [*_ranked(marks), *unranked]
    ]


def standings(contests: Sequence[RoundOutcomes]) -> list[Standing]:
    """Everyone who scored, best first."""
    rows = by_player(contests)
    return [Standing(rank, name, sums.score) for rank, name, sums, _ in rows if rank and sums.won]


def winners(contest: RoundOutcomes) -> list[Standing]:
    """The standings of one contest, where the fewest attempts are the best score."""
    outcomes = contest.outcomes
    used = {name: it.used for name, it in outcomes.items() if it.status is Status.WON}
    return [Standing(rank, name, outcomes[name].score) for rank, name in _ranked(used)]


def _ranked(marks: Mapping[str, Fraction | int]) -> Iterator[tuple[int, str]]:
    """Lowest mark first. Ties share a rank and come in name order."""
    rank, previous = 0, None
    for place, name in enumerate(sorted(sorted(marks, key=name_key), key=marks.__getitem__), 1):
        if marks[name] != previous:
            rank, previous = place, marks[name]
        yield rank, name
