"""The daily and practice, as the frontends play them."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from wordle_cli.cli.app import App
from wordle_cli.cli.play.game import CoachedGame
from wordle_cli.clock import now
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.reports import BoardReport, PracticePuzzle
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.history import SoloState
from wordle_cli.domain.solo.overview import Overview
from wordle_cli.domain.solo.practice import Practice
from wordle_cli.library.session import random_seed
from wordle_cli.library.solo.open_game import OpenGame
from wordle_cli.library.solo.options import PracticeOptions, dated_game, practice_request
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.views.solo.last_screen import GameOverView
from wordle_cli.views.view import View


class SoloGame(CoachedGame):
    """What the daily and practice have in common."""

    def __init__(self, app: App, state: SoloState, game: Daily | Practice) -> None:
        super().__init__(app)
        self.board = game.board(state)
        self.overview = Overview.of(state, game.player, app.today)
        self._player = SoloPlayer.in_session(app.session, game.player, lambda: app.today)
        self._game = OpenGame(app.session, state, game)
        self._review: View | None = None

    def nudge(self) -> BoardReport:
        self.board = self._game.nudge()
        return self.board

    def review(self, on_progress: ProgressCallback) -> View:
        """It is worked out only once."""
        from wordle_cli.views.coach.review import ReviewView  # Most games are never reviewed.

        self._review = self._review or ReviewView(self._game.analyze(on_progress), self.board)
        return self._review

    def _guess(self, word: str) -> BoardReport:
        return self._game.guess(word)


class DailyGame(SoloGame):
    """A player's game at one day's puzzle."""

    def __init__(
        self,
        app: App,
        player: str,
        mode: HardModeChoice,
        day: date | None,
        puzzle: int | None = None,
    ) -> None:
        game = dated_game(Daily, player, app.today, day, puzzle)
        super().__init__(app, app.session.read().solo, replace(game, mode=mode))

    def next_practice(self) -> "PracticeGame":
        mode = HardModeChoice(self._app.settings.hard)
        return PracticeGame(self._app, self._player.name, mode, {})

    def _last_screen(self) -> View:
        """After an earlier day's puzzle, today's may still be there to play."""
        # Timestamps allow for a change of the clocks before midnight.
        midnight = datetime.combine(self._app.today + timedelta(1), time()).timestamp()
        seconds = midnight - now().timestamp() if self._player.board().is_finished else 0
        return GameOverView(
            self.board, self._player.stats(), self.squares(), timedelta(seconds=seconds)
        )


class PracticeGame(SoloGame):
    """A player's practice game or challenge."""

    offers_another = True

    def __init__(
        self,
        app: App,
        player: str,
        mode: HardModeChoice,
        options: PracticeOptions,
        *,
        give_up: bool = False,
    ) -> None:
        """With `give_up`, the game in progress ends at once."""
        request = practice_request(player, mode, random_seed(), **options)
        state = app.session.read().solo
        choose = request.to_give_up if give_up else request.to_play
        super().__init__(app, state, choose(state, player))
        self._mode = mode
        self._options = options
        if give_up:
            self.board = self._game.give_up()

    def next_practice(self) -> "PracticeGame":
        """It is of the same kind as this game, which may have begun with other options."""
        game = self.board.game
        assert isinstance(game, PracticePuzzle)
        options = self._options | PracticeOptions(challenge=None, any_word=game.any_word)
        options |= {"length": self.board.letters} if game.code else {"own_words": True}
        return PracticeGame(self._app, self._player.name, self._mode, options)

    def _last_screen(self) -> View:
        return GameOverView(self.board, self._player.stats(practice=True), self.squares())
