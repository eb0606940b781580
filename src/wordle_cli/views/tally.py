"""A group chat's results, and an account of the shares that did not count."""

from datetime import date

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.chat_league import Conflict, Post, Series, Skipped, Tally
from wordle_cli.domain.standings import ResultsQuery, results
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.views.blocks import Audience, Blocks, Column, Message
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.results import ResultsView
from wordle_cli.views.words import some_of

_NAMES = {Series.TIMES: "the Times' puzzle", Series.DAILY: "the wordle-cli daily"}
_HEADINGS = {Series.TIMES: "Wordle 1,234 4/6", Series.DAILY: "wordle-cli #123 4/6"}
_NAMED_IN_ERROR = 5


class TallyView(ResultsView):
    """The same tables as a league's results, with a puzzle in place of each round."""

    unit = "puzzle"
    answer = Column("answer", "Answer", audience=~Audience.PEOPLE)  # A share never tells it.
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
            f"Counted {count(len(tally.posts), 'share')} of {_NAMES[tally.series]}. "
            f"Passed over {count(tally.repeats, 'repeat')}, and skipped {len(tally.skipped):,}."
        )
        yield Message(" ".join([counted, *_other_games(tally)]))
        yield from some_of("Skipped: ", [_skipped(tally, it) for it in tally.skipped])
        yield from some_of("Conflict: ", [_conflict(tally, it) for it in tally.conflicts])
        yield from (Message(f"Warning: {warning}", "warning") for warning in tally.warnings)

    def human(self) -> Blocks:
        yield from super().human()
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
    start = f"{files} no share of {_NAMES[tally.series]}"
    if tally.skipped:
        named = " ".join(_skipped(tally, it) for it in tally.skipped[:_NAMED_IN_ERROR])
        return BadInput(f"{start} that counts, and {len(tally.skipped):,} skipped. {named}")
    advice = _other_games(tally) or [
        f"A message with one looks like `Ada: {_HEADINGS[tally.series]}`.",
        "`wordle tally --help` lists the kinds of file that can be read.",
    ]
    return BadInput(" ".join([f"{start}.", *advice]))


def _other_games(tally: Tally) -> list[str]:
    """Return a sentence for each other kind of game that the chat has shares of."""
    sentences = []
    if tally.other_series_shares:
        [other] = set(Series) - {tally.series}
        shares = count(tally.other_series_shares, "share")
        sentences.append(f"The chat has {shares} of {_NAMES[other]}: see --game {other}.")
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
