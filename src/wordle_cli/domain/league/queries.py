"""Reading the league's record: its state, history and tables. Nothing here changes it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.league.dictionary import WordListing, list_words
from wordle_cli.domain.league.reports import RoundReport
from wordle_cli.domain.league.round import Round
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import name_key
from wordle_cli.domain.standings import Period, RoundOutcomes, Standing, standings, winners


class Result(NamedTuple):
    """A closed round."""

    round: RoundReport
    winners: Sequence[Standing]


class LeagueStatus(NamedTuple):
    round: RoundReport | None
    players: Sequence[tuple[str, Outcome | None]]  # None before their first guess.


class LeagueQueries:
    def __init__(self, league: LeagueState) -> None:
        self._roster = league.roster
        self._rounds = league.rounds
        self._dictionary = league.dictionary

    def status(self) -> LeagueStatus:
        round = self._rounds.current
        outcomes = self._contest(round).outcomes if round else {}
        names = sorted(self._roster.members.values(), key=name_key)
        return LeagueStatus(
            round.summary() if round else None, [(name, outcomes.get(name)) for name in names]
        )

    def result(self, number: int) -> Result:
        round = self._rounds.get(number)
        return Result(round.summary(), winners(self._contest(round)))

    def history(self, season: Period) -> list[Result]:
        return [self.result(round.number) for round in self._of(season) if not round.is_open]

    def scorecard(self, season: Period | None) -> list[Standing]:
        """Without a season, that of the current round."""
        if season is not None:
            return standings(self.contests(season))
        return winners(self._contest(self._rounds.current)) if self._rounds.current else []

    def words(self) -> WordListing:
        current = self._rounds.current
        in_force = current if current and current.is_open else self._rounds.last
        return list_words(self._dictionary, in_force.number if in_force else 0)

    def contests(self, season: Period) -> list[RoundOutcomes]:
        return [self._contest(round) for round in self._of(season)]

    def _of(self, season: Period) -> list[Round]:
        rounds: Iterable[Round] = self._rounds
        if season.number is not None:
            rounds = [self._rounds.get(season.number)]
        return [it for it in rounds if it.counts and season.includes(it.number, it.day)]

    def _contest(self, round: Round) -> RoundOutcomes:
        names = self._roster.names
        outcomes = {names[seat]: outcome for seat, outcome in round.outcomes().items()}
        return RoundOutcomes(round.number, round.day, round.summary().answer, outcomes)
