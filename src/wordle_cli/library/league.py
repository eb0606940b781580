"""The `League` class. Python programs, the subcommands and script verbs all go through it."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Literal, Unpack, overload

from wordle_cli.domain.league.queries import (
    ClosedRound,
    History,
    LeagueQueries,
    LeagueStatus,
    WordListing,
)
from wordle_cli.domain.league.reports import (
    PlayersRegistered,
    PlayersRemoved,
    RoundCancellation,
    RoundReport,
    RoundStarted,
    WordAdded,
    WordsImported,
)
from wordle_cli.domain.reports import BoardReport, PlayerRenamed, Share, share
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.standings import (
    BoardResult,
    PlayerResult,
    Results,
    RoundResult,
    Standing,
)
from wordle_cli.domain.statistics import Stats
from wordle_cli.errors import InvalidOptions
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library import arguments
from wordle_cli.library.arguments import (
    DateOptions,
    PeriodOptions,
    TableOptions,
    list_of,
    require_optional,
    require_type,
)
from wordle_cli.storage.session import FileSession, MemorySession, Session


class League:
    """A Wordle league: its players, its dictionary and its rounds.

    `League()` is kept in memory, and `League.open(path)` is kept in a session file. Each method
    does what the subcommand of the same name does, and returns an immutable result.

    A call that the rules do not allow raises `Refusal`, and changes nothing. A problem with the
    file raises `SessionError`. Options that do not go together raise `ValueError`, and an argument
    of the wrong type raises `TypeError`.
    """

    def __init__(self) -> None:
        self._session: Session = MemorySession(SessionState.empty(BuiltinLexicon()))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "League":
        """Use a session file, which is created at the first change.

        Each call then loads the file, and saves it if anything changed. Threads, other processes
        and the `wordle` command can use the same file at the same time.
        """
        name = os.fspath(path)
        require_type(str, path=name)
        return cls.in_session(FileSession(os.path.expanduser(name), BuiltinLexicon()))

    @classmethod
    def in_session(cls, session: Session) -> "League":
        """For the command line, which shares its session with the daily and practice games."""
        league = cls.__new__(cls)
        league._session = session
        return league

    # Players

    def register(self, *names: str) -> PlayersRegistered:
        """Add players: all of them, or none if one is refused. A player who left comes back."""
        list_of(str, "names", names, may_be_empty=False)
        with self._session.change() as state:
            return state.league.register(*names)

    def rename_player(self, old: str, new: str, *, merge: bool = False) -> PlayerRenamed:
        """Rename a player. With `merge`, `new` is a player already, and gets `old`'s boards."""
        require_type(str, old=old, new=new)
        require_type(bool, merge=merge)
        with self._session.change("merge" if merge else None) as state:
            if merge:
                return state.league.merge_players(old, new)
            return state.league.rename_player(old, new)

    def remove_player(self, *names: str, erase: bool = False) -> PlayersRemoved:
        """Take players out of the league. Their results stay, unless `erase` is true."""
        list_of(str, "names", names, may_be_empty=False)
        require_type(bool, erase=erase)
        with self._session.change("erase" if erase else None) as state:
            return state.league.remove_players(*names, erase=erase)

    # Words

    def add_word(
        self, word: str, difficulty: int, *, meaning: str | None = None, language: str | None = None
    ) -> WordAdded:
        """Add a possible answer, from the next round. Players get `difficulty` attempts at it."""
        require_type(str, word=word)
        require_type(int, difficulty=difficulty)
        require_optional(str, meaning=meaning)
        alphabet = arguments.alphabet_of(language)
        with self._session.change() as state:
            return state.league.add_word(word, difficulty, meaning, alphabet)

    def remove_word(self, *words: str) -> tuple[str, ...]:
        """Take words out of the dictionary, from the next round. Returns them in capitals."""
        list_of(str, "words", words, may_be_empty=False)
        with self._session.change() as state:
            return state.league.remove_words(*words)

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
        language: str | None = None,
    ) -> WordsImported:
        """Add words, or a mapping from word to difficulty, or the `builtin` words of some lengths.

        `difficulty` applies to every word. With `replace`, all earlier answers become guess-only.
        `meanings` maps words to what they mean, and `language` is a code such as "es".
        """
        require_optional(int, difficulty=difficulty)
        lengths = arguments.check_import(words is not None, builtin, length, guess_only, replace)
        texts = arguments.mapping_of(str, "meanings", {} if meanings is None else meanings)
        alphabet = arguments.alphabet_of(language)
        if words is None:
            with self._session.change("replace" if replace else None) as state:
                return state.league.import_builtin(
                    lengths, difficulty, guess_only, replace, texts, alphabet
                )
        entries = arguments.words_with_difficulties(words, difficulty)
        if replace and not entries:
            raise InvalidOptions("`replace` with no words would leave no answer.")
        with self._session.change("replace" if replace else None) as state:
            return state.league.import_words(entries, guess_only, replace, texts, alphabet)

    def words(self) -> WordListing:
        """List the dictionary. The built-in words are only counted."""
        return self._queries().words()

    # Rounds

    def start(
        self,
        *,
        word: str | None = None,
        hard: bool = False,
        hard_rule: str | None = None,
        any_word: bool = False,
        show_meaning: bool = False,
        once_a_day: bool = False,
        key: str | None = None,
        seed: int | None = None,
    ) -> RoundStarted:
        """Start a round with a random answer, or with `word`. This closes the previous round.

        A second call with the same `key`, or on the same day with `once_a_day`, changes nothing.
        """
        require_optional(str, word=word, key=key)
        require_type(bool, any_word=any_word, show_meaning=show_meaning, once_a_day=once_a_day)
        require_optional(int, seed=seed)
        rule = arguments.hard_rule_of(hard, hard_rule)
        seed = random_seed() if seed is None else seed
        with self._session.change() as state:
            return state.league.start(
                date.today(), seed, word, rule, any_word, key, once_a_day, show_meaning
            )

    def end(self, *, round: int | None = None) -> ClosedRound:
        """Close the open round, and return its answer and its winners.

        With `round`, only that round is closed, and a second call changes nothing.
        """
        require_optional(int, round=round)
        with self._session.change() as state:
            ended, repeat = state.league.end(round)
            return LeagueQueries(state.league).closed_round(ended, repeat)

    def cancel_round(self, round: int | None = None, *, undo: bool = False) -> RoundCancellation:
        """Cancel a round, by default the last, so that it does not count in scores or streaks."""
        arguments.check_cancel(round, undo)
        with self._session.change() as state:
            if undo and round is not None:
                return state.league.undo_cancel(round)
            return state.league.cancel_round(round)

    def reopen_round(self) -> RoundReport:
        """Open the current round again, with its boards as they were."""
        with self._session.change() as state:
            return state.league.report(state.league.rounds.reopen())

    # One player's game

    def guess(
        self, player: str, word: str, *, round: int | None = None, key: str | None = None
    ) -> BoardReport:
        """Make a guess in the open round, and return the player's board.

        With `round`, the guess is refused unless that round is open. A second call with the same
        `key` changes nothing.
        """
        require_type(str, player=player, word=word)
        if round is not None or key is not None:  # Skipping these checks speeds up a script.
            require_optional(int, round=round)
            require_optional(str, key=key)
        with self._session.change() as state:
            return state.league.guess(player, word, round, key)

    def board(self, player: str, *, round: int | None = None) -> BoardReport:
        """Return a player's board in the current round, or in an earlier one."""
        require_type(str, player=player)
        require_optional(int, round=round)
        return self._session.read().league.board(player, round)

    def share(self, player: str, *, round: int | None = None) -> Share:
        """Return a finished board as coloured squares, without its letters."""
        return share(self.board(player, round=round))

    def stats(self, player: str, *, round: int | None = None) -> Stats:
        """Return a player's wins and streaks. With `round`, they are as they stood after it."""
        require_type(str, player=player)
        require_optional(int, round=round)
        return self._queries().stats(player, round)

    # Tables

    def status(self) -> LeagueStatus:
        """Return the current round, and how far each player is."""
        return self._queries().status()

    def scorecard(
        self, *, all_time: bool = False, **period: Unpack[PeriodOptions]
    ) -> tuple[Standing, ...]:
        """Rank the players who have scored: in the current round, or in `all_time`.

        A period or a `round` narrows all time, whether or not `all_time` is given.
        In every table, `month` is "YYYY-MM" or "last", in place of `since` and `until`.
        """
        require_type(bool, all_time=all_time)
        rounds = arguments.period_of(**period)
        return self._queries().scorecard(rounds if all_time or rounds.has_limits else None)

    @overload
    def results(
        self, *, by: Literal["player"] = "player", **options: Unpack[TableOptions]
    ) -> tuple[PlayerResult, ...]: ...
    @overload
    def results(
        self, *, by: Literal["round"], **options: Unpack[TableOptions]
    ) -> tuple[RoundResult, ...]: ...
    @overload
    def results(
        self, *, by: Literal["board"], **options: Unpack[TableOptions]
    ) -> tuple[BoardResult, ...]: ...
    def results(self, *, by: str = "player", **options: Unpack[TableOptions]) -> Results:
        """Return everyone's results, with a row for each "player", "round" or "board"."""
        return self._queries().results(arguments.query_of(by, **options))

    def history(self, **dates: Unpack[DateOptions]) -> History:
        """List the closed rounds, oldest first, with their answers and winners."""
        return self._queries().history(arguments.period_of(**dates))

    def _queries(self) -> LeagueQueries:
        return LeagueQueries(self._session.read().league)


def random_seed() -> int:
    return int.from_bytes(os.urandom(16))
