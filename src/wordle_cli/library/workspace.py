"""A whole session, as the command uses it. Python programs need only `League` and `SoloPlayer`."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.league.reports import RoundReport
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.refusals import NameChangedOwner
from wordle_cli.domain.session_state import SessionState
from wordle_cli.library.league import League
from wordle_cli.storage.backups import Backups
from wordle_cli.storage.session import CheckedSession, FileSession, MemorySession, Session


class Workspace:
    """A session's league, and the facts that the command needs for its notices and completion."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.league = League.in_session(session)

    @property
    def backups(self) -> Backups:
        assert isinstance(self.session, FileSession), "only a file has backups"
        return self.session.backups

    def snapshot(self) -> "Workspace":
        """Load the session once, to answer many questions about it. No change is saved."""
        return Workspace(MemorySession(self.session.read()))

    @contextmanager
    def batch(self) -> Iterator["Workspace"]:
        """Load the session once, and save all the block's changes together at its end."""
        with self.session.batch() as session:
            yield Workspace(session)

    def seat(self, name: str) -> tuple[League, int]:
        """Return the league for a player's game that stays open, and the open round's number.

        That league refuses every call once the name has passed to another player.
        """
        league = self.session.read().league
        round, player = league.rounds.require_open(), league.roster.id_of_member(name)
        session = CheckedSession(
            self.session, lambda it: it.league.roster.require_same(name, player)
        )
        return League.in_session(session), round.number

    def sign_in(self, fingerprint: str) -> tuple["Workspace", str]:
        """Return the session for the holder of an SSH key, and that player's name.

        That session refuses every call once the key is revoked, or no longer has that name.
        """
        name = self.session.read().league.roster.owner_of(fingerprint)

        def check(state: SessionState) -> None:
            if state.league.roster.owner_of(fingerprint) != name:
                raise NameChangedOwner("The host has changed your name.")

        return Workspace(CheckedSession(self.session, check)), name

    def round(self, choice: RoundChoice) -> RoundReport:
        league = self.session.read().league
        return league.report(league.rounds.get(choice))

    def names(self) -> list[str]:
        """Return the names in the league, including those of players who have left."""
        return list(self.session.read().league.roster.names.values())

    def knows(self, name: str) -> bool:
        return self.session.read().league.roster.find(name) is not None

    def alphabet(self) -> Alphabet:
        return self.session.read().league.dictionary.alphabet

    def has_only_solo_games(self) -> bool:
        state = self.session.read()
        return bool(state.histories.by_name) and not state.league.rounds.last
