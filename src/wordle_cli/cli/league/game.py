"""A player's game in a round of the league, as the frontends play it."""

from wordle_cli.cli.app import App
from wordle_cli.cli.play.game import Game
from wordle_cli.domain.reports import BoardReport
from wordle_cli.library.league.seats import Seat
from wordle_cli.views.league.last_screen import RoundOverView
from wordle_cli.views.view import View


class LeagueGame(Game):
    """A player's board in the round that is open now. Its guesses never go to another round."""

    def __init__(self, app: App, player: str) -> None:
        super().__init__(app)
        self._seat = Seat(app.file_session, player, app.viewer)
        self.board = self._seat.board

    def _guess(self, word: str) -> BoardReport:
        return self._seat.guess(word)

    def _last_screen(self) -> View:
        return RoundOverView(self.board, self.squares(), self._seat.scorecard())
