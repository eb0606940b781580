"""Whose game a command is about: a league player's, or a daily player's."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from typing import NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import complete_player, daily_date_option, daily_player_option
from wordle_cli.domain.daily import Daily, Visit
from wordle_cli.domain.league import League
from wordle_cli.domain.reports import BoardReport, Stats


class LeagueSubject(NamedTuple):
    league: League
    player: str
    round: int | None

    def board(self) -> BoardReport:
        return self.league.board(self.player, self.round)

    def stats(self) -> Stats:
        return self.league.stats(self.player, self.round)


class DailySubject(NamedTuple):
    daily: Daily
    visit: Visit

    def board(self) -> BoardReport:
        return self.daily.board(self.visit)

    def stats(self) -> Stats:
        return self.daily.stats(self.visit)


Subject = LeagueSubject | DailySubject


def with_subject(function: Callable[..., None]) -> Callable[..., None]:
    """Adds the parameters that pick a game, and passes the function a Subject in their place."""

    @click.argument("player", required=False, shell_complete=complete_player)
    @click.option("--round", type=int, metavar="N", help="An earlier round of the league.")
    @click.option("--daily", is_flag=True, help="PLAYER's daily, not their league game.")
    @daily_date_option
    @daily_player_option
    @wraps(function)
    def choose(
        app: App,
        player: str | None,
        round: int | None,
        daily: bool,
        day: date | None,
        daily_player: str | None,
        **others: object,
    ) -> None:
        subject: Subject
        if player is not None and daily_player is not None:
            raise click.UsageError("Give PLAYER or --player, not both.")
        if player is None or daily:
            if round is not None:
                raise click.UsageError("--round is for the league: give PLAYER, without --daily.")
            visit = app.visit(daily_player if player is None else player, day)
            subject = DailySubject(app.read().daily, visit)
        else:
            if day is not None:
                raise click.UsageError("--date is for the daily: add --daily, or use --round.")
            subject = LeagueSubject(app.read().league, player, round)
        function(app, subject, **others)

    return choose
