"""The session, which keeps the league and the solo games, and the steps that save a change."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol

from wordle_cli.domain.backups import Backup, BackupReason
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import BadSession
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.arguments import require_type
from wordle_cli.storage.backups import Backups
from wordle_cli.storage.document import to_bytes, to_document
from wordle_cli.storage.session_file import Loaded, SessionFile

FilePath = str | os.PathLike[str]
Check = Callable[[SessionState], None]


class Transaction(Protocol):
    """The state, loaded for a change."""

    state: SessionState

    def save(self, backup: BackupReason | None = None) -> None:
        """Keep the change. One that can lose data gives the reason to make a `backup` first."""


class Session(Protocol):
    """The place where the league and the solo games are kept."""

    def read(self) -> SessionState:
        """Return the state, for a report."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Give a `with` block the state. Nobody else can change it until the block ends."""


class MemorySession:
    """A session that is only in memory, and is its own transaction.

    A refusal changes nothing, so there is never anything to undo.
    """

    def __init__(self, state: SessionState | None = None) -> None:
        self.state = state or SessionState.empty(BuiltinLexicon())
        self.backup_reason: BackupReason | None = None  # From the first change that gave one.
        self._transaction = nullcontext(self)  # Made once, since a script has so many changes.

    def read(self) -> SessionState:
        return self.state

    def transaction(self) -> AbstractContextManager[Transaction]:
        return self._transaction

    def save(self, backup: BackupReason | None = None) -> None:
        self.backup_reason = self.backup_reason or backup


class BackupListener:
    """Is told what a user should know about backups. This one is for Python programs."""

    def backup_made(self, backup: Backup) -> None:
        """A change that can lose data was saved, and this backup undoes it."""

    def warn(self, warning: str) -> None:
        """The command goes on, but the user's games are less safe than they may think."""
        warnings.warn(warning, RuntimeWarning, stacklevel=1)


class FileSession:
    """A session in a file, which other threads and processes may be using too."""

    def __init__(
        self, path: FilePath, listener: BackupListener | None = None, checks: Sequence[Check] = ()
    ) -> None:
        require_type(str, path=(name := os.fspath(path)))
        self.name = os.path.expanduser(name)
        self.file = SessionFile(self.name, BuiltinLexicon())
        self.listener = listener or BackupListener()
        self._checks = checks

    def with_check(self, check: Check) -> "FileSession":
        """Return this session, with a check that may refuse its state each time it is loaded."""
        return FileSession(self.name, self.listener, (*self._checks, check))

    def read(self) -> SessionState:
        """Reading needs no lock, because a save replaces the whole file in one step."""
        return self._load(self.file).state

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        file = self.file
        if not os.path.exists(file.lock_path):
            file.load(file.read())  # Fail before a lock file appears beside some other file.
        with file.lock():
            yield FileTransaction(file, self._load(file), self.listener)

    def _load(self, file: SessionFile) -> Loaded:
        loaded = file.load(file.read())
        if not loaded.data and Backups(file).folder.visible():
            self.listener.warn(
                f"{file.name} was missing or empty, but it has backups. "
                "`wordle backups` lists them, and can restore one."
            )
        for check in self._checks:
            check(loaded.state)
        return loaded


class FileTransaction:
    """A change to a session file that is locked and loaded."""

    def __init__(self, file: SessionFile, loaded: Loaded, listener: BackupListener) -> None:
        self.state = loaded.state
        self._file = file
        self._loaded = loaded
        self._backups = Backups(file)
        self._listener = listener

    def save(self, backup: BackupReason | None = None) -> None:
        """Make the backups that are due, and write the file. With no change, do nothing."""
        if (document := to_document(self.state)) == self._loaded.document:
            return
        data, backups = to_bytes(document), self._backups
        if not self._loaded.data:
            backups.keep_newest()
            self._file.write(data, access_from=backups.newest_path())
            return
        reason = backup or ("upgrade" if self._loaded.is_old_format else None)
        daily = self._make_daily_backup()
        try:
            made = self._write(data, reason)
        except BadSession:
            if daily is None:
                raise
            backups.folder.discard(daily)  # It may have taken the last free space.
            made, daily = self._write(data, reason), None
            self._warn_of_no_daily("there is no room for it")
        if daily:
            self._check_whole()
        if daily or made:
            backups.folder.prune()
        if made:
            self._listener.backup_made(made)
        backups.folder.restrict()

    def _write(self, data: bytes, reason: BackupReason | None) -> Backup | None:
        with self._backups.made_for(reason) as made:
            self._file.write(data)
        return made

    def _make_daily_backup(self) -> Backup | None:
        try:
            return self._backups.make_daily()
        except OSError as error:
            self._warn_of_no_daily(error.strerror)
            return None

    def _warn_of_no_daily(self, cause: str | None) -> None:
        self._listener.warn(
            f"Today's backup can't be written in {self._backups.folder.path}: {cause}. "
            "Check that folder's permissions and the free space."
        )

    def _check_whole(self) -> None:
        """Most commands read only a part of the file, so damage could reach every backup unseen."""
        try:
            self._file.load_whole(self._loaded.data)
        except BadSession as damage:
            kept = self._backups.keep_newest_sound()
            remedy = f" The newest sound backup is {kept.id}, and it is kept." if kept else ""
            self._listener.warn(damage.detail + remedy)


def random_seed() -> int:
    return int.from_bytes(os.urandom(16))
