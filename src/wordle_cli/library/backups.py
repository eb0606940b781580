"""What a user can ask of the backups: to list them, to restore one, or to clear them."""

import os
from contextlib import suppress

from wordle_cli.domain.backups import (
    Backup,
    Contents,
    Lost,
    Restored,
    drop_revoked_keys,
    reopens_a_round,
)
from wordle_cli.domain.refusals import UnknownBackup, WouldLoseGames
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadSession
from wordle_cli.library.session import FileSession
from wordle_cli.storage.backups import Backups
from wordle_cli.storage.document import to_bytes, to_document


class SessionBackups:
    """The backups of one session file. They can be used even if it is missing or damaged."""

    def __init__(self, session: FileSession) -> None:
        self._file = session.file
        self._backups = Backups(self._file)

    def newest_first(self) -> list[Backup]:
        return self._backups.newest_first()

    def contents(self) -> dict[Backup, Contents]:
        states = ((it, self._backups.open(it).state_if_sound()) for it in self.newest_first())
        return {backup: Contents.of(state) if state else Contents() for backup, state in states}

    def restore(self, id: str, *, lose_games: bool = False) -> Restored:
        """Put a backup in place of the session file."""
        self._find(id)  # Refuse before a lock file or its folder is created.
        with self._file.lock():
            backup = self._find(id)
            source = self._backups.open(backup)
            state = source.load_whole(data := source.read())
            current = self._file.state_if_sound()
            lost = current and self._lost(backup, state, current)
            if lost and any(lost) and not lose_games:
                raise WouldLoseGames(f"Backup {id} lacks guesses from {lost}.", about=id)

            keys = dict(state.league.roster.ssh_keys)
            uninvited = drop_revoked_keys(state, current or self._latest_readable() or state)
            if state.league.roster.ssh_keys != keys:
                data = to_bytes(to_document(state))
            if data == self._file.read_if_possible():
                return Restored(backup, changed=False, previous=None, lost=lost)

            previous = self._put_back(data, access_from=source.path)
            if lost is None:
                self._backups.keep_newest_sound()
            if previous and (lost is None or any(lost)):
                self._backups.folder.keep(previous)
            self._backups.folder.prune()
            return Restored(
                backup,
                changed=True,
                previous=previous,
                lost=lost,
                reopened=bool(current and reopens_a_round(state, current)),
                uninvited=uninvited,
                invited=tuple(sorted(state.league.roster.invited)),
            )

    def clear(self) -> int:
        """Delete every backup, and return how many there were."""
        if not os.path.lexists(self._backups.folder.path):
            return 0
        with self._file.lock():
            return self._backups.clear()

    def _lost(self, backup: Backup, state: SessionState, current: SessionState) -> Lost:
        since = (it.reason for it in self.newest_first() if it.serial >= backup.serial)
        return Lost.by_restoring(state, current, erased="erase" in since)

    def _latest_readable(self) -> SessionState | None:
        """Return the session or, if that can't be read, the newest backup that can."""
        for file in (self._file, *map(self._backups.open, self.newest_first())):
            with suppress(BadSession):
                if data := file.read():
                    return file.load(data).state
        return None

    def _put_back(self, data: bytes, access_from: str) -> Backup | None:
        """Replace the file, and return a backup of what it held."""
        old, open = self._file.read_if_possible(), self._backups.open
        copies = (it for it in self.newest_first() if open(it).read_if_possible() == old)
        copy = next(copies, None) if old else None
        with self._backups.made_for(None if copy or old == b"" else "restore") as made:
            self._file.write(data, access_from)
        return made or copy

    def _find(self, id: str) -> Backup:
        for backup in self.newest_first():
            if backup.id == id:
                return backup
        raise UnknownBackup(f"This session has no backup with the id {quoted(id)}.")
