"""What else a session holds for a player. It shows when they may have meant another game."""

from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.history import SoloKind, SoloState


class Overview(NamedTuple):
    """The kinds of game that one player has, and who else plays alone in the same session."""

    player: str
    others: list[str]
    kinds: list[SoloKind]
    is_in_league: bool
    unfinished_yesterday: BoardReport | None

    @classmethod
    def of(cls, state: SoloState, player: str, today: date) -> "Overview":
        history, day = state.of(player), today - timedelta(1)
        game = history.by_kind[SoloKind.DAILY].get(day)
        is_left = game and not game.board.is_finished
        return cls(
            history.name,
            state.others(player),
            history.kinds,
            is_in_league=state.league.roster.find(player) is not None,
            unfinished_yesterday=Daily(player, day, today).board(state) if is_left else None,
        )

    @property
    def is_newcomer(self) -> bool:
        """Whether others have played alone here, and this player has not."""
        return bool(self.others) and not self.kinds
