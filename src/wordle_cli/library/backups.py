"""What a user can ask of the backups: to list them, to restore one, or to clear them."""

import os
from collections.abc import Sequence
from contextlib import suppress

from wordle_cli.domain.backups import (
    Backup,
    BackupReason,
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
from wordle_cli.library.session import FileSession, keep_latest_copy, write_latest_copy
from wordle_cli.storage.backups import Backups
from wordle_cli.storage.document import to_bytes, to_document


class SessionBackups:
    """The backups of one session file. They can be used even if it is missing or damaged."""

    def __init__(self, session: FileSession) -> None:
        self._file = session.file()
        self._backups = Backups(self._file)
        self._listener = session.listener

    def newest_first(self) -> list[Backup]:
        return self._backups.listed()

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
            lost = self._count_lost(backup, state, current) if current else None
            if lost and any(lost) and not lose_games:
                raise WouldLoseGames(
                    f"Backup {id} lacks guesses from {lost}.", about=f"--restore {id}"
                )
            data, uninvited = self._without_revoked_keys(state, data)
            if data == self._file.read_if_possible():
                return Restored(backup, changed=False, previous=None, lost=lost)
            latest = self._keep_latest(restoring=backup)
            if current is None and not backup.is_latest_copy:
                self._backups.keep_newest_sound()
            return Restored(
                backup,
                changed=True,
                previous=self._put_back(data, has_more=lost is None or any(lost)),
                lost=lost,
                reopened=bool(current and reopens_a_round(state, current)),
                uninvited=uninvited,
                unchecked=() if current or latest else tuple(sorted(state.league.roster.invited)),
            )

    def clear(self, *, lose_games: bool = False) -> int:
        """Delete every backup that is listed, and return how many there were."""
        if not os.path.lexists(self._backups.folder.path):
            return 0
        with self._file.lock():
            listed = self.newest_first()
            if listed and not lose_games:
                self._require_no_only_copy(listed)
            self._backups.clear(listed)
        return len(listed)

    def _require_no_only_copy(self, listed: Sequence[Backup]) -> None:
        if self._file.state_if_sound() is None:
            raise WouldLoseGames(
                f"{self._file.name} is missing or damaged, so the backups may be the only copies "
                "of its games.",
                about="--clear",
            )
        for backup in listed:
            if (backup.kept or backup.is_latest_copy) and self._backups.may_hold_more(backup):
                raise WouldLoseGames(
                    f"Backup {backup.id} may be the only copy of some games.", about="--clear"
                )

    def _find(self, id: str) -> Backup:
        for backup in self.newest_first():
            if backup.id == id:
                return backup
        raise UnknownBackup(f"This session has no backup with the id {quoted(id)}.")

    def _count_lost(self, backup: Backup, state: SessionState, current: SessionState) -> Lost:
        """After an erase, a player who is missing can't be taken to have moved to another name."""
        since = (it for it in self._backups.folder.visible() if it.serial >= backup.serial)
        moved = all(it.reason != "erase" for it in since)
        return Lost.between(current, state, boards_moved=moved, games_moved=moved)

    def _without_revoked_keys(
        self, state: SessionState, data: bytes
    ) -> tuple[bytes, tuple[str, ...]]:
        """Return the contents to restore, and the players who lose an SSH key."""
        keys = dict(state.league.roster.ssh_keys)
        uninvited = drop_revoked_keys(state, self._last_saved() or state)
        is_same = state.league.roster.ssh_keys == keys
        return data if is_same else to_bytes(to_document(state)), uninvited

    def _last_saved(self) -> SessionState | None:
        """Return the newest state that can be read. It knows which SSH keys have been revoked."""
        files = list(map(self._backups.open, self.newest_first()))
        files.insert(1 if self._backups.needed_latest() else 0, self._file)
        for file in files:
            with suppress(BadSession):
                if data := file.read():
                    return file.load(data).state
        return None

    def _keep_latest(self, restoring: Backup) -> Backup | None:
        """Keep the latest copy if it is needed. Once it is restored, it is an ordinary backup."""
        if restoring.is_latest_copy:
            return self._backups.keep(restoring, until_cleared=False)
        return keep_latest_copy(self._backups, self._file, self._listener)

    def _put_back(self, data: bytes, *, has_more: bool) -> Backup | None:
        """Replace the file, and return a backup of it, which is kept if it `has_more` games."""
        backups, old = self._backups, self._file.read_if_possible()
        access_from = backups.newest_path()
        copies = (it for it in self.newest_first() if backups.open(it).read_if_possible() == old)
        copy = next(copies, None) if old else None
        if copy and has_more:
            copy = backups.keep(copy)
        reason: BackupReason | None = None if copy or old == b"" else "restore"
        with backups.made_for(reason, kept=has_more) as made, backups.without_latest():
            self._file.write(data, access_from)
        write_latest_copy(backups, self._listener)
        backups.folder.prune()
        return made or copy
