"""A group chat's results, and what was made of its shares."""

from wordle_cli.domain.chat_league import Series, Tally
from wordle_cli.domain.standings import ResultsQuery, results
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.views.blocks import Blocks, Message, Table
from wordle_cli.views.results import ResultsView
from wordle_cli.views.view import JsonObject
from wordle_cli.views.words import some_of

_NAMES = {Series.TIMES: "the Times' puzzle", Series.DAILY: "the wordle-cli daily"}
_HEADINGS = {Series.TIMES: "Wordle 1,234 4/6", Series.DAILY: "wordle-cli #123 4/6"}
_NAMED_IN_ERROR = 5


class TallyView(ResultsView):
    unit = "puzzle"
    stderr_beside_json = True  # A skipped share must not pass unseen into jq.

    def __init__(self, query: ResultsQuery, tally: Tally) -> None:
        super().__init__(query, results(tally.contests(query.period), query, tally.players))
        self._tally = tally

    def json(self) -> JsonObject:
        tally = self._tally
        return {
            **super().json(),
            "game": tally.series,
            "shares": len(tally.posts),
            "repeats": tally.repeats,
            "other_game": tally.others,
            "skipped": [{"line": it.line, "cause": it.cause} for it in tally.skipped],
        }

    def stderr(self) -> Blocks:
        yield Message(_summary(self._tally))
        yield from (Message(f"Skipped: {skipped}") for skipped in self._tally.skipped)

    def human(self) -> Blocks:
        for block in super().human():
            # A chat never tells the answers.
            yield block.without("answer") if isinstance(block, Table) else block
        yield Message(_summary(self._tally))
        yield from some_of("Skipped: ", list(map(str, self._tally.skipped)))


def no_share(file: str, tally: Tally) -> BadInput:
    """The error for a chat in which nothing counts."""
    start = f"{file} has no share of {_NAMES[tally.series]}"
    if not tally.skipped:
        example = f"A message with one looks like `Ada: {_HEADINGS[tally.series]}`."
        return BadInput(f"{start}. {_other_game(tally) if tally.others else example}")
    named = " ".join(map(str, tally.skipped[:_NAMED_IN_ERROR]))
    return BadInput(f"{start} that counts, and {len(tally.skipped):,} skipped. {named}")


def _summary(tally: Tally) -> str:
    counted = (
        f"Counted {count(len(tally.posts), 'share')} of {_NAMES[tally.series]}. "
        f"Passed over {count(tally.repeats, 'repeat')}, and skipped {len(tally.skipped):,}."
    )
    return f"{counted} {_other_game(tally)}" if tally.others else counted


def _other_game(tally: Tally) -> str:
    [other] = set(Series) - {tally.series}
    return f"The chat has {count(tally.others, 'share')} of {_NAMES[other]}: see --game {other}."
