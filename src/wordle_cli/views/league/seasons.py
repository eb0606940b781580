"""The end of a season, with its final table."""

from wordle_cli.domain.league.queries import NewSeason
from wordle_cli.domain.periods import Period
from wordle_cli.domain.standings import ResultsQuery
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.league.rounds import word_and_winners
from wordle_cli.views.results import ResultsView


class NewSeasonView(ResultsView):
    """The final table of the season that has ended or, after an undo, the joined season's table."""

    def __init__(self, change: NewSeason, *, is_undo: bool) -> None:
        super().__init__(ResultsQuery(Period(season=change.season_of_rows)), change.rows)
        self._change = change
        self._is_undo = is_undo

    def json(self) -> JsonObject:
        season, closed, repeat = self._change.season, self._change.closed, self._change.repeat
        return {
            "season": season,
            "closed": closed and closed.round.number,
            "rows": super().json()["rows"],
            **key_if("repeat", repeat),
        }

    def stderr(self) -> Blocks:
        season, closed, repeat = self._change.season, self._change.closed, self._change.repeat
        if repeat:
            yield Message(f"Season {season} has no rounds yet, so nothing has changed.")
        elif self._is_undo:
            yield Message(f"Season {season + 1} is now part of season {season}.", "good")
        else:
            ended = f"Round {closed.round.number} is closed. " if closed else ""
            yield Message(f"{ended}The next round begins season {season}.", "good")
            yield Tip("To undo that", "wordle new-season --undo")

    def post(self) -> Blocks | None:
        closed = self._change.closed
        if self._is_undo or self._change.repeat:
            return [] if self._change.repeat else None
        return [
            Message(f"Wordle: Season {self._change.season_of_rows} is over"),
            *(word_and_winners(closed.round, closed.names) if closed else ()),
            self.table(),
        ]

    def human(self) -> Blocks:
        if closed := self._change.closed:
            yield from word_and_winners(closed.round, closed.names)
        yield from super().human()
        yield from self.stderr()
