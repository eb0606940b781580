"""A game that is being played. The frontends see its three kinds through one interface."""

from abc import ABC, abstractmethod
from datetime import date, datetime, time, timedelta

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords
from wordle_cli.clock import now
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.refusals import NoNudges
from wordle_cli.domain.reports import BoardReport, PracticePuzzle, share
from wordle_cli.domain.solo_history import HardModeChoice
from wordle_cli.library.solo import Sitting
from wordle_cli.views.blocks import ShareGrid
from wordle_cli.views.boards import BoardView
from wordle_cli.views.last_screens import GameOverView, RoundOverView
from wordle_cli.views.view import View


class Game(ABC):
    """One player's game and its latest board. Each guess is saved before the board shows it."""

    board: BoardReport
    has_nudges = False
    offers_another = False  # Whether the usual thing to do next is another game like this one.

    def __init__(self, app: App) -> None:
        self._app = app

    def guess(self, word: str) -> BoardReport:
        self.board = self._guess(word)
        return self.board

    def nudge(self) -> BoardReport:
        """Give the next nudge, and return the board with it."""
        raise NoNudges("The league has no nudges.")

    def view(self) -> View:
        """Return what to show after a guess, or when the player leaves."""
        celebrates = self.board.is_finished and self._app.printer.format.is_for_people
        return self._last_screen() if celebrates else BoardView(self.board)

    def squares(self) -> ShareGrid:
        return ShareGrid(share(self.board), self._app.settings.high_contrast_share)

    @abstractmethod
    def _guess(self, word: str) -> BoardReport: ...

    @abstractmethod
    def _last_screen(self) -> View: ...


class LeagueGame(Game):
    """A player's board in the round that is open now. Its guesses never go to a later round."""

    def __init__(self, app: App, player: str) -> None:
        super().__init__(app)
        self._league, self._round = app.workspace.seat(player)
        self.board = self._league.board(player, round=self._round)

    def _guess(self, word: str) -> BoardReport:
        return self._league.guess(self.board.player, word, round=self._round)

    def _last_screen(self) -> View:
        return RoundOverView(self.board, self.squares(), self._league.scorecard(round=self._round))


class SoloGame(Game):
    """What the daily and practice have in common."""

    has_nudges = True

    def __init__(self, app: App, player: str, mode: HardModeChoice, choice: Keywords) -> None:
        """`choice` has the arguments that choose this game in the library."""
        super().__init__(app)
        self.player = Sitting(app.workspace.session, player, app.today, mode)
        self._choice = choice
        self._review: View | None = None

    def nudge(self) -> BoardReport:
        self.board = self.player.nudge(**self._choice).board
        return self.board

    def review(self, on_progress: ProgressCallback) -> View:
        """Return the review of the finished game. It is worked out only once."""
        from wordle_cli.views.review import ReviewView  # Most games are never reviewed.

        if self._review is None:
            review = self.player.analyze(on_progress=on_progress, **self._choice)
            self._review = ReviewView(review, self.board)
        return self._review

    @abstractmethod
    def next_practice(self) -> "PracticeGame":
        """Begin the practice game that follows this one."""


class DailyGame(SoloGame):
    """A player's game at one day's puzzle."""

    def __init__(self, app: App, player: str, mode: HardModeChoice, day: date | None) -> None:
        super().__init__(app, player, mode, {"day": day})
        self.board = self.player.daily(day=day)

    def next_practice(self) -> "PracticeGame":
        mode = HardModeChoice(self._app.settings.hard)
        return PracticeGame(self._app, self.player.name, mode, {})

    def _guess(self, word: str) -> BoardReport:
        return self.player.daily(word, **self._choice)

    def _last_screen(self) -> View:
        """After an earlier day's puzzle, today's may still be there to play."""
        # Timestamps allow for a change of the clocks before midnight.
        midnight = datetime.combine(self._app.today + timedelta(1), time()).timestamp()
        seconds = midnight - now().timestamp() if self.player.board().is_finished else 0
        return GameOverView(
            self.board, self.player.stats(), self.squares(), timedelta(seconds=seconds)
        )


class PracticeGame(SoloGame):
    """A player's practice game or challenge."""

    offers_another = True

    def __init__(self, app: App, player: str, mode: HardModeChoice, options: Keywords) -> None:
        """`options` are those of `SoloPlayer.practice`. With `give_up`, the game ends at once."""
        super().__init__(app, player, mode, {"practice": True})
        self._mode = mode
        self._options = options
        self.board = self.player.practice(**options)

    def next_practice(self) -> "PracticeGame":
        """It is of the same kind as this game, which may have begun with other options."""
        game = self.board.game
        assert isinstance(game, PracticePuzzle)
        kind = {"length": self.board.letters} if game.code else {"own_words": True}
        options = {**self._options, "challenge": None, "any_word": game.any_word, **kind}
        return PracticeGame(self._app, self.player.name, self._mode, options)

    def _guess(self, word: str) -> BoardReport:
        return self.player.practice(word, **self._options)

    def _last_screen(self) -> View:
        return GameOverView(self.board, self.player.stats(practice=True), self.squares())
