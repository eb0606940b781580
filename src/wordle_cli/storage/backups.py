"""Making, keeping and opening the backups of a session file.

One rule keeps every saved game. Each save also writes a *latest copy*, and a copy that may hold
games which the session file lacks is never replaced.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from wordle_cli.clock import now
from wordle_cli.domain.backups import Backup, BackupReason, Lost
from wordle_cli.errors import BadSession
from wordle_cli.storage.backup_folder import BackupFolder
from wordle_cli.storage.document import FORMAT
from wordle_cli.storage.session_file import TRY_AGAIN, SessionFile

_OTHER_BACKUP = "Nothing was changed. Choose another backup from `wordle backups`."


class Backups:
    """The backups of one session file. Hold the file's lock to change them."""

    def __init__(self, file: SessionFile) -> None:
        self.folder = BackupFolder(file.path)
        self._file = file

    # Reading

    def listed(self) -> list[Backup]:
        """Return the backups, newest first. The latest copy is one only while it is needed."""
        with self._explain_errors("read"):
            return [*filter(None, [self.needed_latest()]), *self.folder.newest_first()]

    def needed_latest(self) -> Backup | None:
        latest = self.folder.latest()
        return latest if latest and self.may_hold_more(latest) else None

    def may_hold_more(self, backup: Backup) -> bool:
        """Say whether a backup may hold games that the session file lacks."""
        data = self.open(backup).read_if_possible() or b""
        own = self._file.read_if_possible() or b""
        if own and own.startswith(data):  # It is the same, or the same but cut short.
            return False
        if (state := self._file.state_if_sound(own)) is None:
            return True
        if (held := self.open(backup).state_if_sound(data)) is None:
            return FORMAT.encode() in data  # Games may still be saved from a damaged session.
        # A kill between the two writes can leave a copy from just before a solo player's rename.
        none_erased = all(it.reason != "erase" for it in self.folder.visible())
        return any(Lost.between(held, state, boards_moved=False, games_moved=none_erased))

    def newest_path(self) -> str | None:
        newest = self.folder.latest() or next(iter(self.folder.visible()), None)
        return newest and self.folder.path_of(newest)

    def open(self, backup: Backup) -> SessionFile:
        path = self.folder.path_of(backup)
        return SessionFile(path, self._file.lexicon, f"Backup {backup.id}", _OTHER_BACKUP)

    # Making

    def make_daily(self) -> Backup | None:
        """Make the day's backup, unless there is one already. This may raise OSError."""
        time = now()
        days = (it.time.date() for it in self.folder.visible() if it.reason == "daily")
        return None if time.date() in days else self.folder.add("daily", time)

    @contextmanager
    def made_for(
        self, reason: BackupReason | None, *, kept: bool = False
    ) -> Iterator[Backup | None]:
        """Back the file up for a `with` block that writes it. With no reason, do nothing."""
        with self._needed():
            made = reason and self.folder.add(reason, now(), kept=kept)
        try:
            yield made
        except BadSession:  # After Ctrl-C the backup stays, as the file may have been replaced.
            if made:
                self.folder.discard(made)
            raise

    @contextmanager
    def without_latest(self) -> Iterator[None]:
        """Delete the latest copy for a `with` block that takes guesses away on purpose.

        If a kill left that copy behind, it would seem that the guesses were lost by accident.
        """
        with self._needed():
            self.folder.delete_latest()
        try:
            yield
        except BadSession:
            with suppress(OSError):
                self.folder.write_latest(now())
            raise

    # Keeping

    def keep(self, backup: Backup, *, until_cleared: bool = True) -> Backup:
        with self._needed():
            return self.folder.keep(backup, until_cleared=until_cleared)

    def keep_newest_sound(self) -> Backup | None:
        """This is for a file that is missing or damaged, in case no latest copy covers it."""
        with suppress(OSError):
            for backup in self.folder.newest_first():
                if self.open(backup).state_if_sound():
                    return self.folder.keep(backup)
        return None

    def clear(self, backups: Sequence[Backup]) -> None:
        with self._explain_errors("cleared"):
            self.folder.clear(backups)

    @contextmanager
    def _needed(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._file.error(
                f"needs a backup before this change, and {self.folder.path} can't be written: "
                f"{error.strerror}",
                TRY_AGAIN,
            ) from None

    @contextmanager
    def _explain_errors(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadSession(
                f"{self.folder.path} can't be {action}: {error.strerror}. Check its permissions."
            ) from None
