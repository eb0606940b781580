"""The `SoloPlayer` class: one person's dailies, practice games and Times games."""

import dataclasses
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Literal, Self, Unpack, overload

from wordle_cli.clock import today
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.names import parse_name
from wordle_cli.domain.refusals import NoNudges, NothingToReview
from wordle_cli.domain.reports import BoardReport, Share, share
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.dated import Calendar, DatedGame
from wordle_cli.domain.solo.history import SoloKind, SoloState
from wordle_cli.domain.solo.nudges import NudgeReport
from wordle_cli.domain.solo.practice import (
    Practice,
    PracticeHistory,
    PracticeRequest,
    practice_games,
    practice_history,
)
from wordle_cli.domain.solo.times import TimesGame
from wordle_cli.domain.statistics import ImportedStats, Stats
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import (
    DateOptions,
    HardRuleName,
    period_of,
    require_optional,
    require_type,
    sequence_of,
)
from wordle_cli.library.coach.progress_options import ProgressOptions
from wordle_cli.library.session import FilePath, FileSession, MemorySession, Session, random_seed
from wordle_cli.library.solo.options import (
    DATED_GAMES,
    GameOptions,
    PracticeOptions,
    check_give_up,
    dated_game,
    kind_of,
    practice_request,
    required_mode,
)
from wordle_cli.library.solo.recording import record_one, recording_of

if TYPE_CHECKING:
    from wordle_cli.solver.habits import ProgressReport
    from wordle_cli.solver.review import Review


class SoloPlayer:
    """One person who plays alone: their dailies, practice games, Times games and statistics.

    `SoloPlayer(name)` is kept in memory, and `SoloPlayer.open(path, name)` is kept in a session
    file. Each method does what the subcommand of the same name does. Errors are as in `League`.
    """

    def __init__(self, name: str) -> None:
        require_type(str, name=name)
        self.name = parse_name(name)
        self._session: Session = MemorySession()
        # A game is saved at its first accepted guess. This keeps its word the same until then.
        self._seed = random_seed()
        self._today: Callable[[], date] = today
        self._viewer = REFEREE

    @classmethod
    def open(cls, path: FilePath, name: str) -> Self:
        """Use a session file, which other players, a league and the command can use too."""
        return cls.in_session(FileSession(path), name, today)

    @classmethod
    def in_session(
        cls, session: Session, name: str, today: Callable[[], date], viewer: Viewer = REFEREE
    ) -> Self:
        """For the command line, which has its own session, and keeps to the day it began on."""
        player = cls(name)
        player._session, player._today, player._viewer = session, today, viewer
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
        game = dated_game(Daily, self.name, self._today(), day, puzzle)
        game = dataclasses.replace(game, mode=required_mode(hard=hard, hard_rule=hard_rule))
        if word is None:
            return game.board(self._read())
        with self._session.transaction() as transaction:
            board = game.guess(transaction.state.solo, word)
            transaction.save()
        return board

    def practice(
        self,
        word: str | None = None,
        *,
        hard: bool = False,
        hard_rule: HardRuleName | None = None,
        give_up: bool = False,
        **options: Unpack[PracticeOptions],
    ) -> BoardReport:
        """Make one guess in the unfinished game, or a new one. With no word, return the board."""
        require_optional(str, word=word)
        check_give_up(word, give_up=give_up)
        mode = required_mode(hard=hard, hard_rule=hard_rule)
        request = practice_request(self.name, mode, self._seed, **options)
        if word is None and not give_up:
            state = self._read()
            return request.to_play(state, self.name).board(state)
        with self._session.transaction() as transaction:
            state = transaction.state.solo
            if word is None:
                board = request.to_give_up(state, self.name).give_up(state)
            else:
                board = request.to_play(state, self.name).guess(state, word)
            transaction.save()
        return board

    def nudge(self, **game: Unpack[GameOptions]) -> NudgeReport:
        """Get the next piece of help with a game in progress."""
        with self._session.transaction() as transaction:
            state = transaction.state.solo
            chosen = self._game(state, **game)
            if not isinstance(chosen, Daily | Practice):
                raise NoNudges("A Times game is over when it is recorded, so it has no nudges.")
            board = chosen.nudge(state)
            transaction.save()
        return NudgeReport.of(board)

    def record(
        self,
        words: Iterable[str] = (),
        *,
        answer: str | None = None,
        day: date | None = None,
        puzzle: int | None = None,
        hard: bool = False,
        hard_rule: HardRuleName | None = None,
        replace: bool = False,
        erase: bool = False,
    ) -> BoardReport:
        """Save a finished game of the Times' Wordle: today's, or an earlier one.

        The last of the `words` is the answer. With `erase`, delete that puzzle's game instead.
        """
        require_optional(str, answer=answer)
        require_type(bool, erase=erase)
        guesses = sequence_of(str, "words", words)
        game = dated_game(TimesGame, self.name, self._today(), day, puzzle)
        mode = required_mode(hard=hard, hard_rule=hard_rule)
        if not erase:
            recording = recording_of(game, guesses, answer, mode)
            return record_one(self._session, recording, mode, replace=replace)
        if guesses or answer is not None or replace:
            raise InvalidOptions("{} takes no words, {} or {}.", "erase", "answer", "replace")
        with self._session.transaction() as transaction:
            board = game.erase(transaction.state.solo)
            transaction.save(backup="erase")
        return board

    # Looking at games

    def board(self, **game: Unpack[GameOptions]) -> BoardReport:
        """Return the board of one game. With `practice`, it is the game that was played last."""
        state = self._read()
        return self._game(state, **game).board(state, self._viewer)

    def share(self, **game: Unpack[GameOptions]) -> Share:
        """Return a finished game as coloured squares, without its letters."""
        return share(self._started(**game)[0])

    def stats(self, **game: Unpack[GameOptions]) -> Stats:
        """Return wins and streaks. If one game is named, they are as they stood after it."""
        choice, state = self._choice(**game), self._read()
        return (
            choice.stats(state) if isinstance(choice, DatedGame) else choice.stats(state, self.name)
        )

    @overload
    def history(self, *, practice: Literal[True]) -> PracticeHistory: ...

    @overload
    def history(
        self, *, daily: bool = False, times: bool = False, **dates: Unpack[DateOptions]
    ) -> Calendar: ...

    @overload
    def history(
        self,
        *,
        daily: bool = False,
        times: bool = False,
        practice: bool,
        **dates: Unpack[DateOptions],
    ) -> Calendar | PracticeHistory: ...

    def history(
        self,
        *,
        daily: bool = False,
        times: bool = False,
        practice: bool = False,
        **dates: Unpack[DateOptions],
    ) -> Calendar | PracticeHistory:
        """Say how each daily or Times game went or, with `practice`, list the practice games."""
        kind, period = kind_of(daily=daily, times=times, practice=practice), period_of(**dates)
        if kind is not SoloKind.PRACTICE:
            return self._dated(kind).calendar(self._read(), period)
        if period.has_limits:
            raise InvalidOptions("The options that choose days don't go with {}.", "practice")
        return practice_history(self._read(), self.name, self._viewer)

    def analyze(
        self, *, on_progress: ProgressCallback = silent, **game: Unpack[GameOptions]
    ) -> "Review":
        """Review a finished game: the skill and luck of each guess, and better ones."""
        from wordle_cli.library.coach.reviews import review_saved  # The solver is slow to import.

        return review_saved(*self._started(**game), on_progress)

    def progress(
        self, *, practice: bool = False, times: bool = False, **options: Unpack[ProgressOptions]
    ) -> "ProgressReport":
        """Review the latest finished dailies, practice games or Times games, and sum them up."""
        from wordle_cli.library.coach.reviews import progress_of_saved

        kind, state = kind_of(practice=practice, times=times), self._read()
        history = state.of(self.name)
        games = practice_games(history) if practice else self._dated(kind).so_far(state)
        finished = [
            (board, partial(game.vocabulary, state))
            for game in games
            if (board := game.board(state)).is_finished and board.rows
        ]
        if not finished:
            raise NothingToReview(f"{history.name} has no finished {kind.noun} to review.")
        return progress_of_saved(finished, **options)

    def import_stats(
        self,
        *,
        played: int,
        wins: Iterable[int] = (0,) * CLASSIC_ATTEMPTS,
        streak: int = 0,
        max_streak: int = 0,
        times: bool = False,
        day: date | None = None,
    ) -> Stats:
        """Add figures from another Wordle, in place of any earlier ones. 0 games removes them.

        `wins` has the number of games that were won in 1 attempt, in 2, and so on up to 6. With
        `times`, the figures stand for every Times game up to and including `day`, or today.
        """
        require_type(int, played=played, streak=streak, max_streak=max_streak)
        if day is not None and not times:
            raise InvalidOptions("{} works only with {}.", "day", "times")
        game = self._dated(kind_of(times=times), day)
        counts = tuple(sequence_of(int, "wins", wins))
        imported = ImportedStats(played, counts, streak, max_streak, before=self._today())
        with self._session.transaction() as transaction:
            state = transaction.state.solo
            replaces = game.kind in state.of(self.name).imported
            stats = game.import_stats(state, imported)
            transaction.save(backup="replace" if replaces else None)
        return stats

    # Choosing a game

    def _dated(
        self, kind: SoloKind, day: date | None = None, puzzle: int | None = None
    ) -> DatedGame:
        return dated_game(DATED_GAMES[kind], self.name, self._today(), day, puzzle)

    def _choice(
        self,
        *,
        daily: bool = False,
        times: bool = False,
        day: date | None = None,
        puzzle: int | None = None,
        practice: bool = False,
        challenge: str | None = None,
    ) -> DatedGame | PracticeRequest:
        require_type(bool, practice=practice)
        require_optional(str, challenge=challenge)
        kind = kind_of(daily=daily, times=times, practice=practice or challenge is not None)
        if kind is not SoloKind.PRACTICE:
            return self._dated(kind, day, puzzle)
        if day is not None or puzzle is not None:
            raise InvalidOptions("{} and {} are not for practice games.", "day", "puzzle")
        return PracticeRequest(challenge)

    def _game(self, state: SoloState, **options: Unpack[GameOptions]) -> DatedGame | Practice:
        choice = self._choice(**options)
        return choice if isinstance(choice, DatedGame) else choice.to_show(state, self.name)

    def _started(self, **options: Unpack[GameOptions]) -> tuple[BoardReport, Vocabulary]:
        game = self._game(state := self._read(), **options)
        report = game.started_board if isinstance(game, DatedGame) else game.board
        return report(state, self._viewer), game.vocabulary(state)

    def _read(self) -> SoloState:
        return self._session.read().solo
