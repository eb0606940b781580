"""The `SoloPlayer` class: one person's dailies and practice games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from typing import TYPE_CHECKING, Literal, Self, TypedDict, Unpack, overload

from wordle_cli.clock import today
from wordle_cli.domain.alphabet import MAX_LETTERS
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, ProgressCallback, silent
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.refusals import NothingToReview
from wordle_cli.domain.reports import BoardReport, Share, share
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Calendar, Daily, day_of
from wordle_cli.domain.solo.nudges import NudgeReport
from wordle_cli.domain.solo.overview import Overview
from wordle_cli.domain.solo.practice import (
    Practice,
    PracticeHistory,
    PracticeRequest,
    practice_games,
    practice_history,
)
from wordle_cli.domain.solo_history import HardModeChoice, SoloHistory
from wordle_cli.domain.statistics import ImportedStats, Stats
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import (
    RECENT_GAMES,
    DateOptions,
    HardRuleName,
    hard_rule_of,
    list_of,
    period_of,
    require_at_least,
    require_optional,
    require_range,
    require_type,
)
from wordle_cli.library.sessions import FilePath, new_session, open_session, random_seed
from wordle_cli.storage.session import Session

if TYPE_CHECKING:
    from wordle_cli.solver.habits import ProgressReport
    from wordle_cli.solver.review import Review

_ChoosePractice = Callable[[SessionState, str], Practice]


class GameOptions(TypedDict, total=False):
    """The keyword arguments that choose one of a player's games. The default is today's daily."""

    daily: bool
    day: date | None
    puzzle: int | None
    practice: bool
    challenge: str | None


class SoloPlayer:
    """One person who plays alone: their dailies, practice games and statistics.

    `SoloPlayer(name)` is kept in memory, and `SoloPlayer.open(path, name)` is kept in a session
    file. Each method does what the subcommand of the same name does. Errors are as in `League`.
    """

    def __init__(self, name: str) -> None:
        require_type(str, name=name)
        self.name = parse_name(name)
        self._session: Session = new_session()
        # A game is saved at its first accepted guess. This keeps its word the same until then.
        self._seed = random_seed()

    @classmethod
    def open(cls, path: FilePath, name: str) -> Self:
        """Use a session file, which other players, a league and the command can use too."""
        player = cls(name)
        player._session = open_session(path)
        return player

    # Playing

    def daily(
        self,
        word: str | None = None,
        *,
        day: date | None = None,
        puzzle: int | None = None,
        hard: bool = False,
        hard_rule: HardRuleName | None = None,
    ) -> BoardReport:
        """Make one guess at today's puzzle, or an earlier one. With no word, return the board."""
        require_optional(str, word=word)
        game = self._daily(day, puzzle)._replace(mode=self._mode(hard=hard, hard_rule=hard_rule))
        if word is None:
            return game.board(self._read())
        with self._change() as state:
            return game.guess(state, word)

    def practice(
        self,
        word: str | None = None,
        *,
        length: int | None = None,
        own_words: bool = False,
        any_word: bool = False,
        show_meaning: bool = False,
        hard: bool = False,
        hard_rule: HardRuleName | None = None,
        challenge: str | None = None,
        give_up: bool = False,
        seed: int | None = None,
    ) -> BoardReport:
        """Make one guess in the unfinished game, or a new one. With no word, return the board."""
        require_optional(str, word=word, challenge=challenge)
        require_optional(int, seed=seed)
        require_type(bool, own_words=own_words, any_word=any_word)
        require_type(bool, show_meaning=show_meaning, give_up=give_up)
        if give_up and word is not None:
            raise InvalidOptions("Give a word or `give_up`, not both.")
        if own_words and challenge is not None:
            raise InvalidOptions("Give `own_words` or `challenge`, not both.")
        if (any_word or show_meaning) and not own_words:
            raise InvalidOptions("`any_word` and `show_meaning` work only with `own_words`.")
        require_range(range(1, MAX_LETTERS + 1) if own_words else BUILTIN_LENGTHS, length=length)
        # Own words differ in length, so a refused first guess must leave the same word next time.
        draw = (name_key(self.name) if own_words else self._seed) if seed is None else seed
        mode = self._mode(hard=hard, hard_rule=hard_rule)
        request = PracticeRequest(challenge, length, mode, draw, own_words, any_word, show_meaning)
        if word is None and not give_up:
            state = self._read()
            return self._practice(state, request.to_play).board(state)
        with self._change() as state:
            if word is None:
                return self._practice(state, request.to_give_up).give_up(state)
            return self._practice(state, request.to_play).guess(state, word)

    def nudge(self, **game: Unpack[GameOptions]) -> NudgeReport:
        """Get the next piece of help with a game in progress."""
        with self._change() as state:
            return NudgeReport.of(self._game(state, **game).nudge(state))

    # Looking at games

    def board(self, **game: Unpack[GameOptions]) -> BoardReport:
        """Return the board of one game. With `practice`, it is the game that was played last."""
        state = self._read()
        return self._game(state, **game).board(state)

    def share(self, **game: Unpack[GameOptions]) -> Share:
        """Return a finished game as coloured squares, without its letters."""
        return share(self._started(**game)[0])

    def stats(self, **game: Unpack[GameOptions]) -> Stats:
        """Return wins and streaks. If one game is named, they are as they stood after it."""
        choice, state = self._choice(**game), self._read()
        return choice.stats(state) if isinstance(choice, Daily) else choice.stats(state, self.name)

    @overload
    def history(self, *, practice: Literal[True]) -> PracticeHistory: ...
    @overload
    def history(self, *, daily: bool = True, **dates: Unpack[DateOptions]) -> Calendar: ...
    @overload
    def history(
        self, *, daily: bool = False, practice: bool, **dates: Unpack[DateOptions]
    ) -> Calendar | PracticeHistory: ...
    def history(
        self, *, daily: bool = False, practice: bool = False, **dates: Unpack[DateOptions]
    ) -> Calendar | PracticeHistory:
        """Say how each daily went or, with `practice`, list the practice games."""
        require_type(bool, daily=daily, practice=practice)
        period = period_of(**dates)
        if not practice:
            return self._daily().calendar(self._read(), period)
        if daily or period.has_limits:
            raise InvalidOptions(
                "`daily` and the options that choose days don't go with `practice`."
            )
        return practice_history(self._read(), self.name)

    def analyze(
        self, *, on_progress: ProgressCallback = silent, **game: Unpack[GameOptions]
    ) -> "Review":
        """Review a finished game: the skill and luck of each guess, and better ones."""
        from wordle_cli.library.reviews import review_saved  # The solver is slow to import.

        return review_saved(*self._started(**game), on_progress)

    def progress(
        self,
        *,
        practice: bool = False,
        last: int = RECENT_GAMES,
        on_progress: ProgressCallback = silent,
    ) -> "ProgressReport":
        """Review the `last` finished dailies or practice games, and sum them up."""
        from wordle_cli.library.reviews import progress_of_saved

        require_type(bool, practice=practice)
        require_at_least(1, last=last)
        state, today = self._read(), self._today()
        history = state.histories.of(self.name)
        dailies = [Daily(self.name, day, today) for day in sorted(history.daily) if day <= today]
        games = [(it.board(state), it) for it in (practice_games(history) if practice else dailies)]
        finished = [(board, it) for board, it in games if board.is_finished and board.rows]
        if not finished:
            kind = "practice game" if practice else "daily"
            raise NothingToReview(f"{history.name} has no finished {kind} to review.")
        recent = [(board, it.vocabulary(state)) for board, it in finished[-last:]]
        return progress_of_saved(recent, on_progress)

    def import_stats(
        self,
        *,
        played: int,
        wins: Iterable[int] = (0,) * CLASSIC_ATTEMPTS,
        streak: int = 0,
        max_streak: int = 0,
    ) -> Stats:
        """Add figures from another Wordle, in place of any earlier ones. 0 games removes them.

        `wins` has the number of games that were won in 1 attempt, in 2, and so on up to 6.
        """
        require_type(int, played=played, streak=streak, max_streak=max_streak)
        counts = tuple(list_of(int, "wins", wins))
        imported = ImportedStats(played, counts, streak, max_streak, before=self._today())
        with self._session.batch() as session:
            replaces = session.read().histories.of(self.name).imported is not None
            with session.change("replace" if replaces else None) as state:
                return self._daily().import_stats(state, imported)

    # Choosing a game

    def _daily(self, day: date | None = None, puzzle: int | None = None) -> Daily:
        require_optional(date, day=day)
        require_optional(int, puzzle=puzzle)
        if day is not None and puzzle is not None:
            raise InvalidOptions("Give `day` or `puzzle`, not both.")
        today = self._today()
        return Daily(self.name, (day or today) if puzzle is None else day_of(puzzle, today), today)

    def _choice(
        self,
        *,
        daily: bool = False,
        day: date | None = None,
        puzzle: int | None = None,
        practice: bool = False,
        challenge: str | None = None,
    ) -> Daily | PracticeRequest:
        require_type(bool, daily=daily, practice=practice)
        require_optional(str, challenge=challenge)
        if not practice and challenge is None:
            return self._daily(day, puzzle)
        if daily or day is not None or puzzle is not None:
            raise InvalidOptions("`daily`, `day` and `puzzle` are for the daily, not for practice.")
        return PracticeRequest(challenge)

    def _game(self, state: SessionState, **options: Unpack[GameOptions]) -> Daily | Practice:
        choice = self._choice(**options)
        return choice if isinstance(choice, Daily) else self._practice(state, choice.to_show)

    def _started(self, **options: Unpack[GameOptions]) -> tuple[BoardReport, Vocabulary]:
        game = self._game(state := self._read(), **options)
        board = game.started_board(state) if isinstance(game, Daily) else game.board(state)
        return board, game.vocabulary(state)

    # What a `Sitting` does differently

    def _today(self) -> date:
        return today()

    def _mode(self, *, hard: bool, hard_rule: HardRuleName | None) -> HardModeChoice:
        rule = hard_rule_of(hard=hard, hard_rule=hard_rule)
        return HardModeChoice(rule, required=rule is not None)

    def _practice(self, state: SessionState, choose: _ChoosePractice) -> Practice:
        return choose(state, self.name)

    def _read(self) -> SessionState:
        return self._session.read()

    def _change(self) -> AbstractContextManager[SessionState]:
        return self._session.change()


class Sitting(SoloPlayer):
    """A player during one command, which may keep a game open for hours.

    The day, the mode and the practice game stay as they began, whatever starts meanwhile. And no
    guess is saved once the player's games have moved to another name.
    """

    def __init__(
        self, session: Session, name: str, today: date, mode: HardModeChoice | None = None
    ) -> None:
        super().__init__(name)
        self._session = session
        self._day = today
        self._chosen_mode = mode or HardModeChoice()
        self._chosen_game: Practice | None = None
        self._last_read: SessionState | None = None
        self._seen: SoloHistory | None = None  # The player's games, when last looked at.

    def overview(self) -> Overview:
        """Return the player's other games, as they were when the session was last read."""
        return Overview.of(self._last_read or self._read(), self.name, self._day)

    def _today(self) -> date:
        return self._day

    def _mode(self, *, hard: bool, hard_rule: HardRuleName | None) -> HardModeChoice:
        return self._chosen_mode

    def _practice(self, state: SessionState, choose: _ChoosePractice) -> Practice:
        self._chosen_game = self._chosen_game or choose(state, self.name)
        return self._chosen_game

    def _read(self) -> SessionState:
        self._last_read = state = super()._read()
        self._seen = self._seen or state.histories.of(self.name).copy()
        return state

    @contextmanager
    def _change(self) -> Iterator[SessionState]:
        with super()._change() as state:
            if self._seen:
                state.histories.of(self.name).require_continues(self._seen)
            yield state
            self._seen = state.histories.of(self.name).copy()
