"""When backups are made and kept, and how one is restored."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wordle_cli.clock import now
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
from wordle_cli.storage.backup_folder import BackupFolder
from wordle_cli.storage.document import to_bytes, to_document
from wordle_cli.storage.session_file import TRY_AGAIN, SessionFile

_OTHER_BACKUP = "Nothing was changed. Choose another backup from `wordle backups`."


class BackupListener:
    """Is told what a user should know about backups. This one is for Python programs."""

    def backup_made(self, backup: Backup) -> None:
        """A change that can lose data was saved, and this backup undoes it."""

    def warn(self, warning: str) -> None:
        """The command goes on, but the user's games are less safe than they may think."""
        warnings.warn(warning, RuntimeWarning, stacklevel=1)


class Backups:
    """The backups of one session file. No newer backup ever replaces the only good copy."""

    def __init__(self, file: SessionFile, listener: BackupListener) -> None:
        self._file = file
        self._folder = BackupFolder(file.path)
        self._listener = listener

    # Saving the session

    def notice_missing_session(self) -> None:
        if self._folder.visible():
            self._listener.warn(
                f"{self._file.name} was missing or empty, but it has backups. "
                "`wordle backups` lists them, and can restore one."
            )

    def save_new(self, data: bytes) -> None:
        """Write a session file where there was none. The caller holds the lock."""
        for newest in self._folder.visible()[:1]:
            self._folder.keep(newest)
        self._keep_newest_sound()
        paths = map(self._folder.path_of, self._folder.visible())
        self._file.write(data, access_from=next(paths, None))

    def save(self, data: bytes, old: bytes, reason: BackupReason | None) -> None:
        """Replace the `old` contents, after the backups that are due. The caller holds the lock."""
        daily = self._make_daily()
        try:
            made = self._replace(data, reason)
        except BadSession:
            if daily is None:
                raise
            self._folder.discard(daily)  # It may have taken the last free space.
            made, daily = self._replace(data, reason), None
            self._warn_of_no_daily("there is no room for it")
        if daily:
            self._check_whole(old)
        if daily or made:
            self._folder.prune()
        if made:
            self._listener.backup_made(made)
        self._folder.restrict()

    def _make_daily(self) -> Backup | None:
        time = now()
        if any(
            it.reason == "daily" and it.time.date() == time.date() for it in self._folder.visible()
        ):
            return None
        try:
            return self._folder.add("daily", time)
        except OSError as error:
            self._warn_of_no_daily(error.strerror)
            return None

    def _warn_of_no_daily(self, cause: str | None) -> None:
        self._listener.warn(
            f"Today's backup can't be written in {self._folder.path}: {cause}. "
            "Check that folder's permissions and the free space."
        )

    def _check_whole(self, data: bytes) -> None:
        """Most commands read only a part of the file, so damage could reach every backup unseen."""
        try:
            self._file.load_whole(data)
        except BadSession as damage:
            kept = self._keep_newest_sound()
            remedy = f" The newest sound backup is {kept.id}, and it is kept." if kept else ""
            self._listener.warn(damage.detail + remedy)

    def _keep_newest_sound(self) -> Backup | None:
        for backup in self._folder.visible():
            if self._open(backup).state_if_sound():
                self._folder.keep(backup)
                return backup
        return None

    def _replace(
        self, data: bytes, reason: BackupReason | None, access_from: str | None = None
    ) -> Backup | None:
        """Write the file. With a `reason`, it is not written unless it has been backed up."""
        try:
            made = reason and self._folder.add(reason, now())
        except OSError as error:
            raise self._file.error(
                f"needs a backup before this change, and {self._folder.path} can't be written: "
                f"{error.strerror}",
                TRY_AGAIN,
            ) from None
        try:
            self._file.write(data, access_from)
        except BadSession:  # After Ctrl-C the backup stays, as the file may have been replaced.
            if made:
                self._folder.discard(made)
            raise
        return made

    # What a user can ask for

    def newest_first(self) -> list[Backup]:
        with self._explain_errors("read"):
            return self._folder.newest_first()

    def contents(self) -> dict[Backup, Contents]:
        states = ((it, self._open(it).state_if_sound()) for it in self.newest_first())
        return {backup: Contents.of(state) if state else Contents() for backup, state in states}

    def restore(self, id: str, *, lose_games: bool = False) -> Restored:
        """Put a backup in place of the session file, even if that file is damaged or missing."""
        self._find(id)  # Refuse before a lock file or its folder is created.
        with self._file.lock():
            backup = self._find(id)
            source = self._open(backup)
            state = source.load_whole(data := source.read())
            lost, reopened = None, False
            if current := self._file.state_if_sound():
                since = (it.reason for it in self.newest_first() if it.serial >= backup.serial)
                lost = Lost.by_restoring(state, current, erased="erase" in since)
                reopened = reopens_a_round(state, current)
                if any(lost) and not lose_games:
                    raise WouldLoseGames(f"Backup {id} lacks guesses from {lost}.", about=id)
            keys = dict(state.league.roster.ssh_keys)
            uninvited = drop_revoked_keys(state, current or self._latest_readable() or state)
            if state.league.roster.ssh_keys != keys:
                data = to_bytes(to_document(state))
            old = self._file.read_if_possible()
            if old == data:
                return Restored(backup, changed=False, previous=None, lost=lost)
            previous = self._put_back(data, old, access_from=source.path)
            if lost is None:
                self._keep_newest_sound()
            if previous and (lost is None or any(lost)):
                self._folder.keep(previous)
            self._folder.prune()
            return Restored(
                backup,
                changed=True,
                previous=previous,
                lost=lost,
                reopened=reopened,
                uninvited=uninvited,
                invited=tuple(sorted(state.league.roster.invited)),
            )

    def clear(self) -> int:
        """Delete every backup, and return how many there were."""
        if not os.path.lexists(self._folder.path):
            return 0
        with self._file.lock(), self._explain_errors("cleared"):
            return self._folder.clear()

    def _latest_readable(self) -> SessionState | None:
        """Return the session or, if that can't be read, the newest backup that can."""
        for file in (self._file, *map(self._open, self.newest_first())):
            with suppress(BadSession):
                if data := file.read():
                    return file.load(data).state
        return None

    def _put_back(self, data: bytes, old: bytes | None, access_from: str) -> Backup | None:
        """Replace the `old` contents, and return a backup of them. None stands for unreadable."""
        copies = (it for it in self.newest_first() if self._open(it).read_if_possible() == old)
        copy = next(copies, None) if old else None
        needs_copy = copy is None and old != b""
        return self._replace(data, "restore" if needs_copy else None, access_from) or copy

    def _find(self, id: str) -> Backup:
        for backup in self.newest_first():
            if backup.id == id:
                return backup
        raise UnknownBackup(f"This session has no backup with the id {quoted(id)}.")

    def _open(self, backup: Backup) -> SessionFile:
        path = self._folder.path_of(backup)
        return SessionFile(path, self._file.lexicon, f"Backup {backup.id}", _OTHER_BACKUP)

    @contextmanager
    def _explain_errors(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadSession(
                f"{self._folder.path} can't be {action}: {error.strerror}. Check its permissions."
            ) from None
