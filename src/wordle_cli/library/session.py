"""The session, which keeps the league and the solo games, and the steps that save a change."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy
from typing import Protocol

from wordle_cli.clock import now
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

    def games_missing(self, file: str, latest: Backup) -> None:
        self.warn(
            f"{file} was lost, damaged or replaced after its last save. What was saved then is "
            f"kept as a backup. To go back to it, type `wordle backups --restore {latest.id}`."
        )

    def warn(self, warning: str) -> None:
        """The command goes on, but the user's games are less safe than they may think."""
        warnings.warn(warning, RuntimeWarning, stacklevel=1)

    def warn_after_save(self, warning: str) -> None:
        """This never raises, even if warnings are errors: the change would seem to have failed."""
        try:
            self.warn(warning)
        except RuntimeWarning as raised:
            warnings.showwarning(raised, RuntimeWarning, __file__, 0)


class FileSession:
    """A session in a file, which other threads and processes may be using too."""

    def __init__(self, path: FilePath, listener: BackupListener | None = None) -> None:
        require_type(str, path=(name := os.fspath(path)))
        self.name = os.path.expanduser(name)
        self.path = _absolute(self.name)  # The program may change its working folder later.
        self.listener = listener or BackupListener()
        self._checks: tuple[Check, ...] = ()
        self.file()  # Refuse a path that can't be a file's.

    def file(self) -> SessionFile:
        """Return the file that the path leads to now. A symbolic link may have changed."""
        return SessionFile(self.path, BuiltinLexicon(), self.name)

    def with_check(self, check: Check) -> "FileSession":
        """Return this session, with a check that may refuse its state each time it is loaded."""
        session = copy(self)
        session._checks += (check,)
        return session

    def read(self) -> SessionState:
        """Reading needs no lock, because a save replaces the whole file in one step."""
        return self._load(self.file()).state

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        file = self.file()
        if not os.path.exists(file.lock_path):
            file.load(file.read())  # Fail before a lock file appears beside some other file.
        with file.lock():
            yield FileTransaction(file, self._load(file), self.listener)

    def _load(self, file: SessionFile) -> Loaded:
        loaded = file.load(file.read())
        if not loaded.data and Backups(file).newest_path():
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
        """Make the backups that are due, write the file, and then write its latest copy."""
        if (document := to_document(self.state)) == self._loaded.document:
            return
        keep_latest_copy(self._backups, self._file, self._listener)
        if self._loaded.data:
            upgrade: BackupReason | None = "upgrade" if self._loaded.is_old_format else None
            self._back_up_and_write(to_bytes(document), backup or upgrade)
        else:
            self._backups.keep_newest_sound()
            self._file.write(to_bytes(document), access_from=self._backups.newest_path())
        write_latest_copy(self._backups, self._listener)

    def _back_up_and_write(self, data: bytes, reason: BackupReason | None) -> None:
        folder, daily = self._backups.folder, self._make_daily_backup()
        try:
            made = self._write(data, reason)
        except BadSession:
            if daily is None:
                raise
            folder.discard(daily)  # It may have taken the last free space.
            made, daily = self._write(data, reason), None
            self._listener.warn_after_save(self._no_daily("there is no room for it"))
        if daily:
            self._check_whole()
        if daily or made:
            folder.prune()
        if made:
            self._listener.backup_made(made)
        folder.restrict()

    def _write(self, data: bytes, reason: BackupReason | None) -> Backup | None:
        if reason is None:
            self._file.write(data)
            return None
        with self._backups.made_for(reason) as made, self._backups.without_latest():
            self._file.write(data)
        return made

    def _make_daily_backup(self) -> Backup | None:
        try:
            return self._backups.make_daily()
        except OSError as error:
            self._listener.warn(self._no_daily(error.strerror))
            return None

    def _no_daily(self, cause: str | None) -> str:
        return _not_written("Today's backup", self._backups, cause)

    def _check_whole(self) -> None:
        """Most commands read only a part of the file, so damage could reach every backup unseen."""
        try:
            self._file.load_whole(self._loaded.data)
        except BadSession as damage:
            kept = self._backups.keep_newest_sound()
            remedy = f" The newest sound backup is {kept.id}, and it is kept." if kept else ""
            self._listener.warn_after_save(damage.detail + remedy)


def write_latest_copy(backups: Backups, listener: BackupListener) -> None:
    try:
        backups.folder.write_latest(now())
    except OSError as error:
        listener.warn_after_save(_not_written("The latest copy", backups, error.strerror))


def keep_latest_copy(
    backups: Backups, file: SessionFile, listener: BackupListener
) -> Backup | None:
    """Keep the latest copy if it has games that the file lacks, since a save would replace it."""
    if (latest := backups.needed_latest()) is None:
        return None
    listener.games_missing(file.name, latest)
    return backups.keep(latest)


def _not_written(what: str, backups: Backups, cause: str | None) -> str:
    return (
        f"{what} can't be written in {backups.folder.path}: {cause}. "
        "Check that folder's permissions and the free space."
    )


def _absolute(path: str) -> str:
    """`os.path.abspath` would drop a `..` after a symbolic link, and so name another file."""
    try:
        return path if os.path.isabs(path) else os.path.join(os.getcwd(), path)
    except OSError:
        raise BadSession(
            f"{path} can't be found, since the working folder is gone. Change to one that exists."
        ) from None


def random_seed() -> int:
    return int.from_bytes(os.urandom(16))
