"""A group chat's results, and an account of the shares that did not count."""

from collections.abc import Iterator, Sequence
from typing import Any

from wordle_cli.domain.chats.tally_report import ConflictingShare, SkippedShare, TallyReport
from wordle_cli.domain.series import Series
from wordle_cli.domain.standings import ResultsQuery
from wordle_cli.domain.wording import count, quoted
from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.data import JsonObject, record
from wordle_cli.views.files import some_of
from wordle_cli.views.results import ResultsView


class TallyView(ResultsView):
    """The same tables as a league's results, with a puzzle in place of each round."""

    unit = "puzzle"
    stderr_beside_json = True  # A person must hear of a skipped share, even when jq reads stdout.

    def __init__(self, query: ResultsQuery, tally: TallyReport[Any]) -> None:
        period = query.period._replace(round=tally.puzzle)
        super().__init__(query._replace(period=period), tally.rows)
        self._tally = tally

    def json(self) -> JsonObject:
        tally = self._tally
        return {
            **super().json(),
            **record(tally, without=("by", "rows", "other_daily", "puzzle")),
            "skipped": [record(it, ["place", "heading"]) for it in tally.skipped],
            "conflicts": [
                record(it, ["place"]) | {"counted": record(it.counted, ["place"])}
                for it in tally.conflicts
            ],
        }

    def stderr(self) -> Blocks:
        tally = self._tally
        yield Message(" ".join(_summary(tally)))
        doubtful = [f"{it.place}: {it.cause}" for it in tally.skipped if not it.heading]
        yield from some_of("Skipped: ", doubtful)
        yield from (Message(f"Skipped: {it}", "quiet") for it in _other_games(tally.skipped))
        yield from some_of("Conflict: ", list(map(_conflict, tally.conflicts)))
        yield from (Message(f"Warning: {warning}", "warning") for warning in tally.warnings)

    def human(self) -> Blocks:
        yield from super().human()
        yield from self.stderr()


def _summary(tally: TallyReport[Any]) -> Iterator[str]:
    game = Series(tally.game)
    yield f"Counted {count(tally.shares, 'share')} of {game.description}."
    if tally.repeats:
        yield f"Left out {count(tally.repeats, 'share')} that repeated a player's game."
    if tally.skipped:
        yield f"Skipped {count(len(tally.skipped), 'share')}."
    if tally.other_daily:
        shares = count(tally.other_daily, "share")
        yield f"The chat has {shares} of {game.other.description}: see --game {game.other}."
    if others := tally.other_game - tally.other_daily:
        yield f"Left out {count(others, 'result')} of other games, such as practice games."


def _other_games(skipped: Sequence[SkippedShare]) -> Iterator[str]:
    """Sum up the grids of each game that we do not know. A chat may have hundreds."""
    games: dict[str, list[SkippedShare]] = {}
    for share in skipped:
        if share.heading:
            games.setdefault(share.heading.casefold(), []).append(share)
    for first, *others in games.values():
        places = first.place + (f" and {len(others):,} more" if others else "")
        grids = count(len(others) + 1, "grid")
        yield f"{places}: {grids} under another game's heading, {quoted(first.heading or '')}."


def _conflict(it: ConflictingShare) -> str:
    return (
        f"{it.place}: {it.player} has {it.result} for puzzle {it.puzzle:,}. "
        f"{it.counted.place} says {it.counted.result}, and that one counts."
    )
