"""One player's part in the league, as a Game."""

from typing import NamedTuple, Protocol

from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.statistics import Stats, statistics
from wordle_cli.domain.vocabulary import Vocabulary


class HasLeague(Protocol):
    """The part of a session that a league game sees."""

    @property
    def league(self) -> LeagueState: ...


class LeagueGame(NamedTuple):
    player: str
    round: int | None = None  # None is the current one.

    def sit_down(self, state: HasLeague) -> "LeagueGame":
        round = state.league.rounds.require_open(self.round)
        state.league.roster.member_seat_of(self.player)
        return LeagueGame(self.player, round.number)

    def guess(self, state: HasLeague, word: str) -> BoardReport:
        return state.league.guess(self.player, word, self.round)

    def board(self, state: HasLeague) -> BoardReport:
        return state.league.board(self.player, self.round)

    def stats(self, state: HasLeague) -> Stats:
        """As they stood after the round."""
        roster, rounds = state.league.roster, state.league.rounds
        seat = roster.seat_of(self.player)
        last = rounds.next_number if self.round is None else rounds.get(self.round).number
        counted = [round for round in rounds if round.counts and round.number <= last]
        return statistics(
            roster.names[seat],
            (round.board(seat).outcome if seat in round.guesses else None for round in counted),
            last_is_open=bool(counted) and counted[-1].is_open,
        )

    def words(self, state: HasLeague) -> Vocabulary:
        return state.league.words_of(state.league.rounds.get(self.round))
