"""A player's statistics, in any kind of game."""

from wordle_cli.domain.statistics import Stats
from wordle_cli.views.blocks import Bars, Blocks, Facts, Message
from wordle_cli.views.text import rounded
from wordle_cli.views.view import Object, ViewOf


class StatsView(ViewOf[Stats]):
    def data(self) -> Object:
        stats, record = self.report, self.report.record
        return {
            "player": stats.player,
            "played": record.played,
            "won": record.won,
            "win_rate": win_rate(stats),
            "average": record.average and rounded(record.average),
            "current_streak": stats.current_streak,
            "max_streak": stats.max_streak,
            "distribution": stats.distribution,
        }

    def facts(self) -> Blocks:
        return Facts(self._figures()), Bars("Won in", self.report.distribution)

    def story(self) -> Blocks:
        average = self.report.record.average
        yield Message(f"Statistics: {self.report.player}", "title")
        yield Facts(self._figures() | ({"Average attempts": rounded(average)} if average else {}))
        yield Bars("Won in", self.report.distribution)

    def _figures(self) -> Object:
        stats = self.report
        return {
            "Played": stats.record.played,
            "Won": stats.record.won,
            "Win rate": f"{win_rate(stats)}%",
            "Current streak": stats.current_streak,
            "Longest streak": stats.max_streak,
        }


def win_rate(stats: Stats) -> float:
    return rounded(100 * stats.record.win_rate)
