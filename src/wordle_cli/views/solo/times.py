"""The replies of `record`, which saves the games that were played at the Times."""

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.times import GamesRecorded
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.boards import BoardView, record_in_words
from wordle_cli.views.data import JsonObject
from wordle_cli.views.game_labels import label
from wordle_cli.views.view import View, ViewOf


class RecordedView(BoardView):
    """A game that has been saved, with its review and the player's streak."""

    def __init__(self, board: BoardReport, stats: Stats, review: View) -> None:
        super().__init__(board)
        self._stats = stats
        self._review = review

    def human(self) -> Blocks:
        board, stats = self.report, self._stats
        yield from self._review.human()
        saved = "This game was saved already." if board.repeat else "Saved."
        yield Message(" ".join([saved, *record_in_words(stats)]), "good")
        yield label(board).tip("Share it", "wordle share")


class ErasedGameView(BoardView):
    """A game that has been deleted."""

    def json(self) -> JsonObject:
        return {**super().json(), "erased": True}

    def plain(self) -> Blocks:
        return []

    def stderr(self) -> Blocks:
        yield Message(f"Erased the game of {label(self.report).title}.", "good")

    def human(self) -> Blocks:
        return self.stderr()


class GamesRecordedView(ViewOf[GamesRecorded]):
    """What became of the games of a file."""

    def __init__(self, recorded: GamesRecorded, player: str) -> None:
        super().__init__(recorded)
        self._player = player

    def stderr(self) -> Blocks:
        figures = {"replaced": self.report.replaced, "saved already": self.report.unchanged}
        others = "".join(f", {number:,} {what}" for what, number in figures.items() if number)
        yield Message(f"{count(self.report.added, 'game')} added{others}.", "good")

    def human(self) -> Blocks:
        yield from self.stderr()
        options = {"--player": self._player}
        yield Tip("See your statistics", "wordle stats --times", options=options)
        yield Tip("See what to work on", "wordle progress --times", options=options)
