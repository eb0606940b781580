"""The options of `progress`. They are apart from it, because the solver is slow to import."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import NothingInPeriod
from wordle_cli.library.arguments import RECENT_GAMES, DateOptions, period_of, require_at_least

_Game = TypeVar("_Game")


class ProgressOptions(DateOptions, total=False):
    """The keyword arguments that say which games to review, and how."""

    last: int | None
    processes: int  # The most processes that may share the work. With 1, none is started.
    on_progress: ProgressCallback


class ProgressRequest:
    """The checked options."""

    def __init__(
        self,
        *,
        last: int | None = None,
        processes: int = 1,
        on_progress: ProgressCallback = silent,
        since: date | None = None,
        until: date | None = None,
        month: str | None = None,
        week: str | None = None,
    ) -> None:
        require_at_least(1, processes=processes)
        if last is not None:
            require_at_least(1, last=last)
        self.period = period_of(since, until, month, week)
        self.processes = processes
        self.on_progress = on_progress
        self._last = last

    def choose(
        self, games: Sequence[_Game], day_of: Callable[[_Game], date | None]
    ) -> Sequence[_Game]:
        """Return the games to review. They come oldest first, and a period needs their dates."""
        if not self.period.has_limits:
            return games[-(self._last or RECENT_GAMES) :]
        since, until = self.period.since or date.min, self.period.until or date.max
        dated = [(day, game) for game in games if (day := day_of(game))]
        chosen = [game for day, game in dated if since <= day <= until]
        if not chosen:
            days = sorted(day for day, _ in dated)
            raise NothingInPeriod(
                "No finished game is in that period. "
                f"The first is on {days[0]}, and the last is on {days[-1]}."
            )
        return chosen[-(self._last or len(chosen)) :]
