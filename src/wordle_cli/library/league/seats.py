"""Sessions that are tied to one player, and refuse to go on if the host changes who that is."""

from wordle_cli.domain.refusals import NameChangedOwner, RoundNotOpen
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.secrets import Viewer
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.standings import Standing
from wordle_cli.errors import BadSession
from wordle_cli.library.league.league import League
from wordle_cli.library.session import FileSession


class Seat:
    """A player's board in the round that is open now, for a game that may stay open for hours.

    It takes guesses only for that very puzzle, and only while the name is still that player's.
    """

    def __init__(self, session: FileSession, name: str, viewer: Viewer) -> None:
        state = session.read().league
        self._round = state.rounds.require_open()
        self._player = state.roster.id_of_member(name)
        self._name = name
        viewer = viewer._replace(name=name)
        self._league = League.in_session(session.with_check(self._check), viewer)
        self.board = state.board(name, self._round.number, viewer)

    def guess(self, word: str) -> BoardReport:
        self.board = self._league.guess(self.board.player, word, round=self._round.number)
        return self.board

    def scorecard(self) -> "tuple[Standing, ...]":
        return self._league.scorecard(round=self._round.number)

    def _check(self, state: SessionState) -> None:
        """After a restore, a round's number may stand for another puzzle."""
        state.league.roster.require_same(self._name, self._player)
        was, now = self._round, state.league.rounds.by_number.get(self._round.number)
        if state.league.roster.find(self._name) is None:
            return  # The call itself refuses the name.
        shown = tuple(row.word for row in self.board.rows)
        is_same = now is not None and (now.day, now.puzzle) == (was.day, was.puzzle)
        if not (now and is_same and now.board(self._player).guesses[: len(shown)] == shown):
            raise RoundNotOpen(f"Round {was.number} has been replaced since this game began.")


def sign_in(session: FileSession, fingerprint: str) -> tuple[FileSession, str]:
    """Return the session for the holder of an SSH key, and that player's name.

    That session refuses every call once the key is revoked, or no longer has that name.
    """

    def owner_in(state: SessionState) -> str:
        roster = state.league.roster
        if fingerprint not in roster.ssh_keys and not session.file().read():
            raise BadSession(f"{session.name} is missing or empty.")  # The key is not at fault.
        return roster.owner_of(fingerprint)

    name = owner_in(session.read())

    def check(state: SessionState) -> None:
        if owner_in(state) != name:
            raise NameChangedOwner("The host has changed your name.")

    return session.with_check(check), name
