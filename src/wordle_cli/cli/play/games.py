"""The three kinds of game, behind one interface, and a `Playthrough` of any of them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cached_property
from typing import Generic, TypeVar

from wordle_cli.cli.app import App
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.league.roster import PlayerId
from wordle_cli.domain.refusals import NoNudges
from wordle_cli.domain.reports import BoardReport, Share, share
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Calendar, Daily
from wordle_cli.domain.solo.history import HardModeChoice, SoloHistory
from wordle_cli.domain.solo.practice import Practice
from wordle_cli.domain.standings import Period
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.league import League
from wordle_cli.views import notices
from wordle_cli.views.boards import BoardView
from wordle_cli.views.solo import GameOverView
from wordle_cli.views.view import View

_Rules = TypeVar("_Rules", Daily, Practice)


class Game(ABC):
    """One player's game in the session. Each method loads the session, and saves any change."""

    has_nudges = False

    def __init__(self, app: App) -> None:
        self._app = app

    # Looking at a game

    @abstractmethod
    def board(self) -> BoardReport: ...

    @abstractmethod
    def stats(self) -> Stats: ...

    @abstractmethod
    def vocabulary(self) -> Vocabulary:
        """Return the words that the game was played with."""

    def share(self) -> Share:
        return share(self.board())

    def is_sole_player(self) -> bool:
        """Say whether no one else plays this kind of game, so that titles need no name."""
        return False

    def knows_player(self) -> bool:
        """Say whether the player's name is one that this kind of game accepts."""
        return True

    # Playing it

    @abstractmethod
    def begin(self) -> BoardReport:
        """Choose the board to play. Later guesses go to that board, whatever starts meanwhile."""

    @abstractmethod
    def guess(self, word: str) -> BoardReport: ...

    @abstractmethod
    def nudge(self) -> BoardReport:
        """Give the next nudge, and return the board with it."""

    def view(self, board: BoardReport) -> View:
        """Return what to show after a guess, or when the player leaves."""
        return BoardView(board)

    def another(self) -> "Game | None":
        """Return another game of the same kind, to offer when this one is finished."""
        return None

    def next_practice(self) -> "Game | None":
        """Return the practice game to offer when this one is finished."""
        return self.another()


class LeagueGame(Game):
    """A player's board in a league round, by default the current one."""

    def __init__(self, app: App, player: str, round: int | None = None) -> None:
        super().__init__(app)
        self._player = player
        self._round = round
        self._id: PlayerId | None = None  # Who had the name when play began.

    def board(self) -> BoardReport:
        return self._app.league_to_read().board(self._player, round=self._round)

    def stats(self) -> Stats:
        return self._app.league_to_read().stats(self._player, round=self._round)

    def share(self) -> Share:
        return self._app.league_to_read().share(self._player, round=self._round)

    def vocabulary(self) -> Vocabulary:
        league = self._app.read().league
        return league.vocabulary(league.rounds.get(self._round))

    def knows_player(self) -> bool:
        return self._app.read().league.roster.find(self._player) is not None

    def begin(self) -> BoardReport:
        league = self._app.read().league
        self._round = league.rounds.require_open(self._round).number
        self._id = league.roster.id_of_member(self._player)
        return league.board(self._player, self._round)

    def guess(self, word: str) -> BoardReport:
        with self._app.session.batch() as session:
            session.read().league.roster.require_same(self._player, self._id)
            return League.in_session(session).guess(self._player, word, round=self._round)

    def nudge(self) -> BoardReport:
        raise NoNudges("The league has no nudges.")


class SoloGame(Game, Generic[_Rules]):
    """What the daily and practice have in common."""

    has_nudges = True

    def __init__(self, app: App, rules: _Rules) -> None:
        super().__init__(app)
        self._rules: _Rules = rules
        self._seen: SoloHistory | None = None  # The player's games, when last looked at.

    def board(self) -> BoardReport:
        return self._rules.board(self._state_to_read)

    def stats(self) -> Stats:
        return self._rules.stats(self._state_to_read)

    def vocabulary(self) -> Vocabulary:
        return self._rules.vocabulary(self._state_to_read)

    def is_sole_player(self) -> bool:
        return not self._state_to_read.histories.has_others(self._rules.player)

    def begin(self) -> BoardReport:
        state = self._app.read()
        self._begin(state)
        return self._rules.board(state)

    def guess(self, word: str) -> BoardReport:
        with self._app.change() as state:
            if self._seen is None:
                self._begin(state)
            return self._change(state, lambda: self._rules.guess(state, word))

    def nudge(self) -> BoardReport:
        with self._app.change() as state:
            return self._change(state, lambda: self._rules.nudge(state))

    def view(self, board: BoardReport) -> View:
        return self._last_screen(board) if board.is_finished else BoardView(board)

    @abstractmethod
    def _last_screen(self, board: BoardReport) -> View: ...

    def _begin(self, state: SessionState) -> None:
        self._notices_before_play(state)
        self._rules = self._rules.begin(state)
        self._seen = state.histories.of(self._rules.player).copy()

    def _change(self, state: SessionState, change: Callable[[], BoardReport]) -> BoardReport:
        """Make a change, unless the player's games have moved to another name since the last."""
        if self._seen is not None:
            state.histories.of(self._rules.player).require_continues(self._seen)
        board = change()
        self._seen = state.histories.of(self._rules.player).copy()
        return board

    @cached_property
    def _state_to_read(self) -> SessionState:
        state = self._app.read()
        self._notices_before_report(state)
        return state

    def _notices_before_play(self, state: SessionState) -> None:
        self._notice_new_name(state)

    def _notices_before_report(self, state: SessionState) -> None:
        self._notice_new_name(state)

    def _notice_new_name(self, state: SessionState) -> None:
        """A player whose login name has changed would think that their games were lost."""
        player, others = self._rules.player, list(state.histories.by_name)
        if others and not state.histories.has(player):
            self._app.printer.add_notice(notices.other_names(player, others))


class DailyGame(SoloGame[Daily]):
    """A player's game at one day's puzzle."""

    def next_practice(self) -> Game:
        mode, seed = HardModeChoice(self._app.settings.hard), self._app.seed(None)
        return PracticeGame(self._app, Practice(self._rules.player, mode=mode, seed=seed))

    def calendar(self, period: Period) -> Calendar:
        self._notice_yesterday(self._state_to_read)
        return self._rules.calendar(self._state_to_read, period.since, period.until)

    def _last_screen(self, board: BoardReport) -> View:
        """After an earlier day's puzzle, today's may still be there to play."""
        state, today = self._app.read(), self._rules.today
        todays = Daily(self._rules.player, today, today)
        # Timestamps allow for a change of the clocks before midnight.
        midnight = datetime.combine(today + timedelta(1), datetime.min.time()).timestamp()
        wait = timedelta(seconds=midnight - time.time() if todays.board(state).is_finished else 0)
        return GameOverView(
            board, todays.stats(state), self._app.settings.high_contrast_share, wait
        )

    def _notices_before_play(self, state: SessionState) -> None:
        super()._notices_before_play(state)
        self._notice_yesterday(state)

    def _notices_before_report(self, state: SessionState) -> None:
        """A player who has no daily may have meant another kind of game."""
        history = state.histories.of(self._rules.player)
        if history.daily or history.imported:
            return
        if history.practice:
            self._app.printer.add_notice(notices.only_practice())
        if state.league.roster.find(history.name) is not None:
            self._app.printer.add_notice(notices.only_in_league(history.name))
        else:
            self._notice_new_name(state)

    def _notice_yesterday(self, state: SessionState) -> None:
        if board := self._rules.unfinished_yesterday(state):
            self._app.printer.add_notice(notices.left_unfinished(board))


class PracticeGame(SoloGame[Practice]):
    """A player's practice game or challenge."""

    def history(self) -> tuple[str, list[BoardReport]]:
        """Return the player's name, and all their practice games, oldest first."""
        return self._rules.history(self._state_to_read)

    def give_up(self) -> BoardReport:
        with self._app.change() as state:
            return self._rules.give_up(state)

    def another(self) -> Game:
        return PracticeGame(self._app, self._rules.another())

    def _last_screen(self, board: BoardReport) -> View:
        stats = Practice(self._rules.player).stats(self._app.read())
        return GameOverView(board, stats, self._app.settings.high_contrast_share)


class Playthrough:
    """A game with its latest board. Each guess or nudge is saved before the board shows it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.board = game.begin()
        self._review: View | None = None

    @property
    def has_nudges(self) -> bool:
        return self._game.has_nudges

    @property
    def offers_practice(self) -> bool:
        """Whether the player may choose a practice game after this one."""
        return self._game.next_practice() is not None

    @property
    def offers_another(self) -> bool:
        """Whether a practice game is also the usual thing to do next."""
        return self._game.another() is not None

    def guess(self, word: str) -> BoardReport:
        self.board = self._game.guess(word)
        return self.board

    def nudge(self) -> BoardReport:
        self.board = self._game.nudge()
        return self.board

    def view(self) -> View:
        """Return what to show after a guess, or when the player leaves."""
        return self._game.view(self.board)

    def review(self, lexicon: BuiltinLexicon, progress: ProgressCallback) -> View:
        """Return the review of the finished game. It is worked out only once."""
        # The solver is slow to import, and most games are never reviewed.
        from wordle_cli.library.solving import Coach, FinishedGame
        from wordle_cli.views.review import ReviewView

        if self._review is None:
            finished = FinishedGame.saved(self.board, self._game.vocabulary())
            self._review = ReviewView(Coach(lexicon).review(finished, progress), self.board)
        return self._review

    def next_practice(self) -> "Playthrough | None":
        """Begin the practice game that follows this one, if any does."""
        game = self._game.next_practice()
        return None if game is None else Playthrough(game)
