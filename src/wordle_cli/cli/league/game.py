"""A player's game in a round of the league, as the frontends play it."""

from wordle_cli.cli.app import App
from wordle_cli.cli.play.game import Game
from wordle_cli.domain.reports import BoardReport
from wordle_cli.library.league.seats import seat
from wordle_cli.views.league.last_screen import RoundOverView
from wordle_cli.views.view import View


class LeagueGame(Game):
    """A player's board in the round that is open now. Its guesses never go to a later round."""

    def __init__(self, app: App, player: str) -> None:
        super().__init__(app)
        self._league, self._round = seat(app.file_session, player)
        self.board = self._league.board(player, round=self._round)

    def _guess(self, word: str) -> BoardReport:
        return self._league.guess(self.board.player, word, round=self._round)

    def _last_screen(self) -> View:
        return RoundOverView(self.board, self.squares(), self._league.scorecard(round=self._round))
