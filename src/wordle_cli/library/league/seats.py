"""Sessions that are tied to one player, and refuse to go on if the host changes who that is."""

from wordle_cli.domain.refusals import NameChangedOwner
from wordle_cli.domain.session_state import SessionState
from wordle_cli.library.league.league import League
from wordle_cli.library.session import FileSession


def seat(session: FileSession, name: str) -> tuple[League, int]:
    """Return the league for a player's game that stays open, and the open round's number.

    That league refuses every call once the name has passed to another player.
    """
    league = session.read().league
    round, player = league.rounds.require_open(), league.roster.id_of_member(name)

    def check(state: SessionState) -> None:
        state.league.roster.require_same(name, player)

    return League.in_session(session.with_check(check)), round.number


def sign_in(session: FileSession, fingerprint: str) -> tuple[FileSession, str]:
    """Return the session for the holder of an SSH key, and that player's name.

    That session refuses every call once the key is revoked, or no longer has that name.
    """
    name = session.read().league.roster.owner_of(fingerprint)

    def check(state: SessionState) -> None:
        if state.league.roster.owner_of(fingerprint) != name:
            raise NameChangedOwner("The host has changed your name.")

    return session.with_check(check), name
