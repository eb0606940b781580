"""The `League` class. Python programs, the subcommands and script verbs all go through it."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Literal, Unpack, overload

from wordle_cli.clock import today
from wordle_cli.domain.alphabet import LanguageCode
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.league.reports import (
    Invitation,
    PlayersRegistered,
    PlayersRemoved,
    RoundCancellation,
    RoundReport,
    RoundStarted,
    WordAdded,
    WordsImported,
)
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.periods import RoundChoice, SeasonChoice
from wordle_cli.domain.reports import BoardReport, PlayerRenamed, Share, share
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.statistics import Stats
from wordle_cli.errors import InvalidOptions
from wordle_cli.library import arguments
from wordle_cli.library.arguments import (
    DateOptions,
    HardRuleName,
    PeriodOptions,
    TableOptions,
    list_of,
    require_optional,
    require_type,
)
from wordle_cli.library.session import FilePath, FileSession, MemorySession, Session, random_seed

if TYPE_CHECKING:  # A guess has no need of these, and should start quickly.
    from wordle_cli.domain.league.queries import (
        ClosedRound,
        History,
        LeagueQueries,
        LeagueStatus,
        NewSeason,
        WordListing,
    )
    from wordle_cli.domain.standings import (
        BoardResult,
        PlayerResult,
        Results,
        RoundResult,
        Standing,
    )
    from wordle_cli.readers.source import Source
    from wordle_cli.solver.review import Review


class League:
    """A Wordle league: its players, its dictionary and its rounds.

    `League()` is kept in memory, and `League.open(path)` is kept in a session file. Each method
    does what the subcommand of the same name does, and returns an immutable result.

    A call that the rules do not allow raises `Refusal`, and changes nothing. A problem with the
    file raises `SessionError`. Options that do not go together raise `ValueError`, and an argument
    of the wrong type raises `TypeError`.
    """

    def __init__(self) -> None:
        self._session: Session = MemorySession()
        self._viewer = REFEREE

    @classmethod
    def open(cls, path: FilePath) -> "League":
        """Use a session file, which is created at the first change.

        Each call then loads the file, and saves it if anything changed. Threads, other processes
        and the `wordle` command can use the same file at the same time.
        """
        return cls.in_session(FileSession(path))

    @classmethod
    def in_session(cls, session: Session, viewer: Viewer = REFEREE) -> "League":
        """For the command line, which has its own session, and may serve a person."""
        league = cls.__new__(cls)
        league._session, league._viewer = session, viewer
        return league

    # Players

    def register(self, *names: str) -> PlayersRegistered:
        """Add players: all of them, or none if one is refused. A player who left comes back."""
        list_of(str, "names", names, may_be_empty=False)
        with self._session.transaction() as transaction:
            registered = transaction.state.league.register(*names)
            transaction.save()
        return registered

    def rename_player(
        self, old: str, new: str, *, merge: bool = False, daily: bool = False
    ) -> PlayerRenamed:
        """Rename a player. With `merge`, `new` is a player already, and gets `old`'s boards.

        With `daily`, the names are those of solo games, and not of the league.
        """
        require_type(str, old=old, new=new)
        require_type(bool, merge=merge, daily=daily)
        with self._session.transaction() as transaction:
            league, solo = transaction.state
            if daily:
                renamed = solo.rename(old, new, merge=merge)
            else:
                renamed = (league.merge_players if merge else league.rename_player)(old, new)
            transaction.save(backup="merge" if merge else None)
        return renamed

    def remove_player(
        self, *names: str, erase: bool = False, daily: bool = False
    ) -> PlayersRemoved:
        """Take players out of the league. Their results stay, unless `erase` is true.

        With `daily` and `erase`, delete their solo games instead.
        """
        list_of(str, "names", names, may_be_empty=False)
        require_type(bool, erase=erase, daily=daily)
        if daily and not erase:
            raise InvalidOptions("{} deletes games, so it works only with {}.", "daily", "erase")
        with self._session.transaction() as transaction:
            league, solo = transaction.state
            removed = solo.erase(*names) if daily else league.remove_players(*names, erase=erase)
            transaction.save(backup="erase" if erase else None)
        remaining = tuple(filter(solo.has, removed.removed)) if erase else ()
        return removed._replace(with_own_games=remaining)

    def invite(
        self,
        player: str,
        keys: "str | os.PathLike[str] | Source | None" = None,
        *,
        revoke: bool = False,
    ) -> Invitation:
        """Let a player in over SSH, and return the lines to add to ~/.ssh/authorized_keys.

        `keys` is the text of their public keys, or a Path to its file. `revoke` forgets those keys
        instead or, if none are given, all of the player's keys.
        """
        from wordle_cli.library.league import invitations  # A guess has no need of it.

        require_type(str, player=player)
        require_type(bool, revoke=revoke)
        if revoke:
            return invitations.revoke(self._session, player, keys)
        if keys is None:
            raise InvalidOptions("Give the player's public key, or {}.", "revoke")
        if not isinstance(self._session, FileSession):
            raise ValueError("sshd needs a session file, so use League.open to invite players.")
        return invitations.invite(self._session, player, keys)

    # Words

    def add_word(
        self,
        word: str,
        difficulty: int,
        *,
        meaning: str | None = None,
        language: LanguageCode | None = None,
    ) -> WordAdded:
        """Add a possible answer, from the next round. Players get `difficulty` attempts at it."""
        require_type(str, word=word)
        require_type(int, difficulty=difficulty)
        require_optional(str, meaning=meaning)
        alphabet = arguments.alphabet_of(language)
        with self._session.transaction() as transaction:
            added = transaction.state.league.add_word(word, difficulty, meaning, alphabet)
            transaction.save()
        return added

    def remove_word(self, *words: str) -> tuple[str, ...]:
        """Take words out of the dictionary, from the next round. Returns them in capitals."""
        list_of(str, "words", words, may_be_empty=False)
        with self._session.transaction() as transaction:
            removed = transaction.state.league.remove_words(*words)
            transaction.save()
        return removed

    def import_words(
        self,
        words: Iterable[str] | Mapping[str, int | None] | None = None,
        *,
        builtin: bool = False,
        length: int | Iterable[int] = (),
        guess_only: bool = False,
        replace: bool = False,
        difficulty: int | None = None,
        meanings: Mapping[str, str | None] | None = None,
        spellings: Mapping[str, str | None] | None = None,
        language: LanguageCode | None = None,
    ) -> WordsImported:
        """Add words, or a mapping from word to difficulty, or the `builtin` words of some lengths.

        `difficulty` applies to every word. With `replace`, all earlier answers become guess-only.
        `meanings` maps words to what they mean, and `language` is a code such as "es". A word may
        be given with its spelling, as in "el árbol", or `spellings` may map words to theirs.
        """
        require_optional(int, difficulty=difficulty)
        lengths = arguments.check_import(
            has_words=words is not None,
            builtin=builtin,
            length=length,
            guess_only=guess_only,
            replace=replace,
        )
        texts = arguments.mapping_of(str, "meanings", {} if meanings is None else meanings)
        written = arguments.mapping_of(str, "spellings", {} if spellings is None else spellings)
        if builtin and written:
            raise InvalidOptions("{} does not go with {}.", "spellings", "builtin")
        alphabet = arguments.alphabet_of(language)
        entries = arguments.words_with_difficulties(() if words is None else words, difficulty)
        if replace and not (builtin or entries):
            raise InvalidOptions("{} with no words would leave no answer.", "replace")
        with self._session.transaction() as transaction:
            league = transaction.state.league
            add = partial(league.import_words, entries, spellings=written)
            if builtin:
                add = partial(league.import_builtin, lengths, difficulty)
            added = add(guess_only=guess_only, replace=replace, meanings=texts, language=alphabet)
            transaction.save(backup="replace" if replace else None)
        return added

    def words(self) -> "WordListing":
        """List the dictionary. The built-in words are only counted."""
        return self._queries().words()

    # Rounds

    def start(
        self,
        *,
        word: str | None = None,
        hard: bool = False,
        hard_rule: HardRuleName | None = None,
        any_word: bool = False,
        show_meaning: bool = False,
        once_a_day: bool = False,
        key: str | int | None = None,
        seed: int | None = None,
    ) -> RoundStarted:
        """Start a round with a random answer, or with `word`. This closes the previous round.

        A second call with the same `key`, or on the same day with `once_a_day`, changes nothing.
        """
        require_optional(str, word=word)
        require_type(bool, any_word=any_word, show_meaning=show_meaning, once_a_day=once_a_day)
        require_optional(int, seed=seed)
        rule = arguments.hard_rule_of(hard=hard, hard_rule=hard_rule)
        seed = random_seed() if seed is None else seed
        with self._session.transaction() as transaction:
            started = transaction.state.league.start(
                today(),
                seed,
                word,
                hard=rule,
                any_word=any_word,
                key=arguments.key_of(key),
                once_a_day=once_a_day,
                show_meaning=show_meaning,
            )
            started = self._queries(transaction.state.league).with_previous(started)
            transaction.save()
        return started

    def end(self, *, round: int | None = None) -> "ClosedRound":
        """Close the open round, and return its answer and its winners.

        With `round`, only that round is closed, and a second call changes nothing.
        """
        require_optional(int, round=round)
        with self._session.transaction() as transaction:
            league = transaction.state.league
            ended, repeat = league.end(round)
            closed = self._queries(league).closed_round(ended, repeat=repeat)
            transaction.save()
        return closed

    def cancel_round(self, round: int | None = None, *, undo: bool = False) -> RoundCancellation:
        """Cancel a round, by default the last, so that it does not count in scores or streaks."""
        arguments.check_cancel(round, undo=undo)
        with self._session.transaction() as transaction:
            league = transaction.state.league
            if undo and round is not None:
                cancellation = league.undo_cancel(round)
            else:
                cancellation = league.cancel_round(round)
            transaction.save()
        return cancellation

    def reopen_round(self) -> RoundReport:
        """Open the current round again, with its boards as they were."""
        with self._session.transaction() as transaction:
            league = transaction.state.league
            reopened = league.report(league.rounds.reopen())
            transaction.save()
        return reopened

    def new_season(self, *, undo: bool = False) -> "NewSeason":
        """End the season, and return its final table. The next round begins a new season.

        This closes the open round. With `undo`, join the current season to the one before instead.
        """
        require_type(bool, undo=undo)
        with self._session.transaction() as transaction:
            league = transaction.state.league
            ended, repeat = league.new_season(undo=undo)
            change = self._queries(league).new_season(ended, repeat=repeat, is_undo=undo)
            transaction.save()
        return change

    # One player's game

    def guess(
        self, player: str, word: str, *, round: int | None = None, key: str | int | None = None
    ) -> BoardReport:
        """Make a guess in the open round, and return the player's board.

        With `round`, the guess is refused unless that round is open. A second call with the same
        `key` changes nothing.
        """
        require_type(str, player=player, word=word)
        require_optional(int, round=round)
        with self._session.transaction() as transaction:
            board = transaction.state.league.guess(
                player, word, round, arguments.key_of(key), self._viewer
            )
            transaction.save()
        return board

    def board(self, player: str, *, round: RoundChoice | None = None) -> BoardReport:
        """Return a player's board in the current round, or in an earlier one."""
        return self._state_for(player, round).board(player, round, self._viewer)

    def share(self, player: str, *, round: RoundChoice | None = None) -> Share:
        """Return a finished board as coloured squares, without its letters."""
        return share(self._state_for(player, round).started_board(player, round, self._viewer))

    def stats(self, player: str, *, round: RoundChoice | None = None) -> Stats:
        """Return a player's wins and streaks. With `round`, they are as they stood after it."""
        return self._queries(self._state_for(player, round)).stats(player, round)

    def analyze(
        self,
        player: str,
        *,
        round: RoundChoice | None = None,
        on_progress: ProgressCallback = silent,
    ) -> "Review":
        """Review a finished board. While its round is open, only a board that was won has one."""
        from wordle_cli.library.coach.reviews import review_saved  # The solver is slow to import.

        league = self._state_for(player, round)
        board = league.started_board(player, round, self._viewer)
        return review_saved(board, league.vocabulary(league.rounds.get(round)), on_progress)

    def _state_for(self, player: str, round: RoundChoice | None) -> LeagueState:
        require_type(str, player=player)
        arguments.require_round(round)
        return self._session.read().league

    # Tables

    def status(self) -> "LeagueStatus":
        """Return the current round, and how far each player is."""
        return self._queries().status()

    def scorecard(
        self,
        *,
        all_time: bool = False,
        season: SeasonChoice | None = None,
        **period: Unpack[PeriodOptions],
    ) -> "tuple[Standing, ...]":
        """Rank the players who have scored: in the current round, or in `all_time`.

        A period, a `season` or a `round` narrows all time, whether or not `all_time` is given.
        In every table, `month` is "YYYY-MM", "this" or "last", and `week` is "this" or "last".
        `season` is a number, "this", "last" or "all".
        """
        require_type(bool, all_time=all_time)
        rounds = arguments.with_season(arguments.period_of(**period), season)
        return self._queries().scorecard(rounds if all_time or rounds.has_limits else None)

    @overload
    def results(
        self,
        *,
        by: Literal["player"] = "player",
        season: SeasonChoice | None = None,
        **options: Unpack[TableOptions],
    ) -> "tuple[PlayerResult, ...]": ...
    @overload
    def results(
        self,
        *,
        by: Literal["round"],
        season: SeasonChoice | None = None,
        **options: Unpack[TableOptions],
    ) -> "tuple[RoundResult, ...]": ...
    @overload
    def results(
        self,
        *,
        by: Literal["board"],
        season: SeasonChoice | None = None,
        **options: Unpack[TableOptions],
    ) -> "tuple[BoardResult, ...]": ...
    def results(
        self,
        *,
        by: str = "player",
        season: SeasonChoice | None = None,
        **options: Unpack[TableOptions],
    ) -> "Results":
        """Return everyone's results, with a row for each "player", "round" or "board".

        With no argument that chooses rounds, they are those of the current season.
        """
        from wordle_cli.library.results_query import query_of

        query = query_of(by, **options)
        period = arguments.with_season(query.period, season)
        return self._queries().results(query._replace(period=period))

    def history(
        self, *, season: SeasonChoice | None = None, **dates: Unpack[DateOptions]
    ) -> "History":
        """List the closed rounds, oldest first, with their answers and winners."""
        return self._queries().history(arguments.with_season(arguments.period_of(**dates), season))

    def _queries(self, league: LeagueState | None = None) -> "LeagueQueries":
        """By default, these are about the league as it is saved now."""
        from wordle_cli.domain.league.queries import LeagueQueries

        return LeagueQueries(league or self._session.read().league, self._viewer)
