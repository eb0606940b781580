"""The session as a unit of work: lock the file, load it, change it, back it up and save it."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from wordle_cli.domain.backups import BackupReason
from wordle_cli.domain.session_state import SessionState
from wordle_cli.storage.backups import BackupListener, Backups
from wordle_cli.storage.document import to_bytes, to_document
from wordle_cli.storage.session_file import SessionFile


class Session(ABC):
    """The place where the league and the solo games are kept."""

    @abstractmethod
    def read(self) -> SessionState:
        """Return the state, for a report. Changes to it are not saved."""

    @abstractmethod
    def batch(self) -> AbstractContextManager["MemorySession"]:
        """Give a `with` block a session whose changes are all saved together, at its end."""

    def change(self, backup: BackupReason | None = None) -> AbstractContextManager[SessionState]:
        """Give a `with` block the state to change, and keep the change unless the block raises.

        A change that can lose data gives the reason for a `backup`, which is made before the save.
        """
        return self._batch_of_one(backup)

    @contextmanager
    def _batch_of_one(self, backup: BackupReason | None) -> Iterator[SessionState]:
        with self.batch() as loaded, loaded.change(backup) as state:
            yield state

    def missing_file(self) -> str | None:
        """Return the name of the session file if it does not exist yet."""
        return None

    def is_shared(self) -> bool:
        """Say whether other users of the machine may change the session."""
        return False


class MemorySession(Session):
    """A session that is only in memory. A refusal changes nothing, so there is nothing to undo."""

    def __init__(self, state: SessionState) -> None:
        self._state = state
        self._plain_change = nullcontext(state)  # Made once, since a script has so many changes.
        self.backup_reason: BackupReason | None = None  # From the first change that gave one.

    def read(self) -> SessionState:
        return self._state

    def change(self, backup: BackupReason | None = None) -> AbstractContextManager[SessionState]:
        return self._change_with_backup(backup) if backup else self._plain_change

    def batch(self) -> AbstractContextManager["MemorySession"]:
        return nullcontext(self)

    @contextmanager
    def _change_with_backup(self, reason: BackupReason) -> Iterator[SessionState]:
        yield self._state
        self.backup_reason = self.backup_reason or reason  # A refusal does not reach this line.


class CheckedSession(Session):
    """Another session, with a check that may refuse its state each time that it is loaded."""

    def __init__(self, session: Session, check: Callable[[SessionState], None]) -> None:
        self._session = session
        self._check = check

    def read(self) -> SessionState:
        self._check(state := self._session.read())
        return state

    @contextmanager
    def batch(self) -> Iterator[MemorySession]:
        with self._session.batch() as loaded:
            self._check(loaded.read())
            yield loaded


class FileSession(Session):
    """A session in a file, which other threads and processes may be using too."""

    def __init__(self, file: SessionFile, listener: BackupListener) -> None:
        self._file = file
        self.name = file.name
        self.backups = Backups(file, listener)

    def missing_file(self) -> str | None:
        return self._file.name if self._file.is_missing() else None

    def is_shared(self) -> bool:
        return self._file.is_shared()

    def read(self) -> SessionState:
        """Reading needs no lock, because a save replaces the whole file in one step."""
        return self._file.load(self._contents()).state

    @contextmanager
    def batch(self) -> Iterator[MemorySession]:
        """Lock and load the file. It is saved only if the block changes something."""
        if not os.path.exists(self._file.lock_path):
            # If the file is not a session, fail before a lock file appears beside it.
            self._file.load(self._file.read())
        with self._file.lock():
            loaded = self._file.load(old := self._contents())
            yield (memory := MemorySession(loaded.state))
            if (document := to_document(loaded.state)) == loaded.document:
                return
            if old:
                upgrade: BackupReason | None = "upgrade" if loaded.is_old_format else None
                self.backups.save(to_bytes(document), old, memory.backup_reason or upgrade)
            else:
                self.backups.save_new(to_bytes(document))

    def _contents(self) -> bytes:
        if not (data := self._file.read()):
            self.backups.notice_missing_session()
        return data
