"""What else a session holds for a player. It shows when they may have meant another game."""

from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.history import SoloState


class Overview(NamedTuple):
    """The kinds of game that one player has, and who else plays alone in the same session."""

    player: str
    others: list[str]
    has_dailies: bool
    has_practice: bool
    is_in_league: bool
    is_newcomer: bool  # Others have played alone here, and this player has not.
    unfinished_yesterday: BoardReport | None

    @classmethod
    def of(cls, state: SoloState, player: str, today: date) -> "Overview":
        history, day = state.of(player), today - timedelta(1)
        left = day in history.daily and not history.daily[day].board.is_finished
        return cls(
            history.name,
            state.others(player),
            has_dailies=bool(history.daily or history.imported),
            has_practice=bool(history.practice),
            is_in_league=state.league.roster.find(player) is not None,
            is_newcomer=history.is_empty and bool(state.by_name),
            unfinished_yesterday=Daily(player, day, today).board(state) if left else None,
        )
