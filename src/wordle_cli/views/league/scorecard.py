"""The scorecard, which ranks the players of a league by their scores."""

from collections.abc import Sequence

from wordle_cli.domain.periods import Period
from wordle_cli.domain.standings import Standing
from wordle_cli.views.blocks import NOTHING, Blocks, Message, Table
from wordle_cli.views.data import JsonObject, as_data, record
from wordle_cli.views.results import period_title, standings_table
from wordle_cli.views.view import ViewOf

CUR_ROUND, ALL_TIME = "cur-round", "all-time"


class ScorecardView(ViewOf[Sequence[Standing]]):
    """The players who have scored in a period or, with no period, in the current round."""

    def __init__(self, standings: Sequence[Standing], period: Period | None) -> None:
        super().__init__(standings)
        self._period = period

    def json(self) -> JsonObject:
        scope = CUR_ROUND if self._period is None else ALL_TIME
        return {
            "scope": scope,
            **record(self._period or Period(), without=["season_rounds"]),
            "rows": as_data(self.report),
        }

    def table(self) -> Table:
        return standings_table(self.report)

    def plain(self) -> Blocks:
        yield self.table() if self.report else Message(NOTHING)

    def human(self) -> Blocks:
        yield Message("This round" if self._period is None else period_title(self._period), "title")
        yield self.table() if self.report else Message("Nobody has scored yet.")
