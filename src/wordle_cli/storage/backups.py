"""Making, keeping and opening the backups of a session file."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle_cli.clock import now
from wordle_cli.domain.backups import Backup, BackupReason
from wordle_cli.errors import BadSession
from wordle_cli.storage.backup_folder import BackupFolder
from wordle_cli.storage.session_file import TRY_AGAIN, SessionFile

_OTHER_BACKUP = "Nothing was changed. Choose another backup from `wordle backups`."


class Backups:
    """The backups of one session file. Hold the file's lock to change them."""

    def __init__(self, file: SessionFile) -> None:
        self.folder = BackupFolder(file.path)
        self._file = file

    def newest_first(self) -> list[Backup]:
        with self._explain_errors("read"):
            return self.folder.newest_first()

    def newest_path(self) -> str | None:
        return next(map(self.folder.path_of, self.folder.visible()), None)

    def open(self, backup: Backup) -> SessionFile:
        path = self.folder.path_of(backup)
        return SessionFile(path, self._file.lexicon, f"Backup {backup.id}", _OTHER_BACKUP)

    def make_daily(self) -> Backup | None:
        """Make the day's backup, unless there is one already. This may raise OSError."""
        time = now()
        days = (it.time.date() for it in self.folder.visible() if it.reason == "daily")
        return None if time.date() in days else self.folder.add("daily", time)

    @contextmanager
    def made_for(self, reason: BackupReason | None) -> Iterator[Backup | None]:
        """Back the file up for a `with` block that writes it. With no reason, do nothing."""
        try:
            made = reason and self.folder.add(reason, now())
        except OSError as error:
            raise self._file.error(
                f"needs a backup before this change, and {self.folder.path} can't be written: "
                f"{error.strerror}",
                TRY_AGAIN,
            ) from None
        try:
            yield made
        except BadSession:  # After Ctrl-C the backup stays, as the file may have been replaced.
            if made:
                self.folder.discard(made)
            raise

    def keep_newest(self) -> None:
        for newest in self.folder.visible()[:1]:
            self.folder.keep(newest)
        self.keep_newest_sound()

    def keep_newest_sound(self) -> Backup | None:
        for backup in self.folder.visible():
            if self.open(backup).state_if_sound():
                self.folder.keep(backup)
                return backup
        return None

    def clear(self) -> int:
        """Delete every backup, and return how many there were."""
        with self._explain_errors("cleared"):
            return self.folder.clear()

    @contextmanager
    def _explain_errors(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadSession(
                f"{self.folder.path} can't be {action}: {error.strerror}. Check its permissions."
            ) from None
