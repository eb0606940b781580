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
from wordle_cli.library.session import FileSession, latest_copy_kept, write_latest_copy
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
        _find(id, self.newest_first())  # Refuse before a lock file or its folder is created.
        with self._file.lock():
            backup = _find(id, listed := self.newest_first())
            source = self._backups.open(backup)
            state = source.load_whole(data := source.read())
            current = self._file.state_if_sound()
            lost = current and _lost_by_restoring(
                state, current, listed[: listed.index(backup) + 1]
            )
            if lost and any(lost) and not lose_games:
                raise WouldLoseGames(
                    f"Backup {id} lacks guesses from {lost}.", about=f"--restore {id}"
                )

            keys = dict(state.league.roster.ssh_keys)
            uninvited = drop_revoked_keys(state, self._last_saved(listed) or state)
            if state.league.roster.ssh_keys != keys:
                data = to_bytes(to_document(state))
            if data == self._file.read_if_possible():
                return Restored(backup, changed=False, previous=None, lost=lost)

            if latest := self._backups.needed_latest():
                if latest != backup:
                    self._listener.warn(latest_copy_kept(self._file, latest))
                self._backups.keep(latest)
            if current is None:
                self._backups.keep_newest_sound()
            previous = self._put_back(data, has_more=lost is None or any(lost))
            reopened = bool(current and reopens_a_round(state, current))
            unchecked = () if current or latest else sorted(state.league.roster.invited)
            return Restored(
                backup,
                unchecked=tuple(unchecked),
                changed=True,
                previous=previous,
                lost=lost,
                reopened=reopened,
                uninvited=uninvited,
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
            if (backup.kept or backup.reason == "latest") and self._backups.may_hold_more(backup):
                raise WouldLoseGames(
                    f"Backup {backup.id} may be the only copy of some games.", about="--clear"
                )

    def _last_saved(self, listed: Sequence[Backup]) -> SessionState | None:
        """Return the newest state that can be read. It knows which SSH keys have been revoked."""
        files = list(map(self._backups.open, listed))
        files.insert(1 if self._backups.needed_latest() else 0, self._file)
        for file in files:
            with suppress(BadSession):
                if data := file.read():
                    return file.load(data).state
        return None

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


def _find(id: str, listed: Sequence[Backup]) -> Backup:
    for backup in listed:
        if backup.id == id:
            return backup
    raise UnknownBackup(f"This session has no backup with the id {quoted(id)}.")


def _lost_by_restoring(backup: SessionState, now: SessionState, since: Sequence[Backup]) -> Lost:
    """`since` has the backup and all later ones. After an erase, a missing player has not moved."""
    moved = all(it.reason != "erase" for it in since)
    return Lost.between(now, backup, boards_moved=moved, games_moved=moved)
