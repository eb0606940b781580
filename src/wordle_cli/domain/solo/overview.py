"""What else a session holds for a player. It shows when they may have meant another game."""

from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily


class Overview(NamedTuple):
    """The kinds of game that one player has, and who else plays alone in the same session."""

    player: str
    others: list[str]
    has_dailies: bool
    has_practice: bool
    is_in_league: bool
    unfinished_yesterday: BoardReport | None

    @classmethod
    def of(cls, state: SessionState, player: str, today: date) -> "Overview":
        history, day = state.histories.of(player), today - timedelta(1)
        left = day in history.daily and not history.daily[day].board.is_finished
        return cls(
            history.name,
            state.histories.others(player),
            has_dailies=bool(history.daily or history.imported),
            has_practice=bool(history.practice),
            is_in_league=state.league.roster.find(player) is not None,
            unfinished_yesterday=Daily(player, day, today).board(state) if left else None,
        )

    @property
    def is_newcomer(self) -> bool:
        """Whether others have played alone here, and this player has not."""
        return bool(self.others) and not (self.has_dailies or self.has_practice)
