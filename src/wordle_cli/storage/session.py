"""The session as a unit of work: lock the file, load it, change it, back it up and save it."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from datetime import datetime
from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import BadSession, SessionBusy
from wordle_cli.storage.atomic import UnsuitableFile, read_file, replace_file
from wordle_cli.storage.backup_folder import (
    Backup,
    BackupFolder,
    BackupListener,
    BackupReason,
    Restored,
    numbered,
)
from wordle_cli.storage.checks import Damaged, Document
from wordle_cli.storage.lock import locked
from wordle_cli.storage.packed import parse_json
from wordle_cli.storage.snapshot import (
    VERSION,
    NotASession,
    TooNew,
    from_document,
    to_document,
    up_to_date,
)

MAX_MIB = 256
LOCK_TIMEOUT_SECONDS = 30

_OTHER_FILE = "Name another file with --session."
_RESTORE = (
    "`wordle backups` lists the backups that you can restore (give it the same --session, if any). "
    "Or move the file away, to start again."
)
_NOT_OURS = f"{_OTHER_FILE} If this one used to be a session, see `wordle backups`."
_OTHER_BACKUP = "Nothing was changed. Choose another backup from `wordle backups`."
_TRY_AGAIN = "Nothing was changed. Check its permissions and the free space, and try again."


class Session(ABC):
    """The place where the league and the solo games are kept."""

    @abstractmethod
    def read(self) -> SessionState:
        """Return the state, for a report. Changes to it are not saved."""

    @abstractmethod
    def change(self, backup: BackupReason | None = None) -> AbstractContextManager[SessionState]:
        """Give a `with` block the state to change, and keep the change unless the block raises.

        A change that can lose data gives the reason for a `backup`, which is made before the save.
        """

    @abstractmethod
    def batch(self) -> AbstractContextManager["Session"]:
        """Give a `with` block a session whose changes are all saved together, at its end."""

    def missing_file(self) -> str | None:
        """Return the name of the session file if it does not exist yet."""
        return None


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

    def batch(self) -> AbstractContextManager[Session]:
        return nullcontext(self)

    @contextmanager
    def _change_with_backup(self, reason: BackupReason) -> Iterator[SessionState]:
        yield self._state
        self.backup_reason = self.backup_reason or reason  # A refusal does not reach this line.


class FileSession(Session):
    """A session in a file, which other threads and processes may be using too."""

    def __init__(self, path: str, lexicon: Lexicon, listener: BackupListener | None = None) -> None:
        self.name = path  # As the user gave it, for messages.
        if not os.path.basename(path):
            raise self._error("is not a regular file", _OTHER_FILE)
        try:
            self._path = os.path.realpath(path)
        except OSError:
            raise self._error(
                "can't be found, since the working folder is gone", "Change to one that exists."
            ) from None
        self._lock_path = f"{self._path}.lock"
        self._lexicon = lexicon
        self._loader = _Loader(self._path, self.name, lexicon)
        self._backups = BackupFolder(self._path)
        self._listener = listener or BackupListener()

    def missing_file(self) -> str | None:
        try:
            os.lstat(self._path)
        except OSError as error:
            return self.name if isinstance(error, FileNotFoundError) else None
        return None

    def read(self) -> SessionState:
        """Reading needs no lock, because a save replaces the whole file in one step."""
        return self._load().state

    @contextmanager
    def change(self, backup: BackupReason | None = None) -> Iterator[SessionState]:
        with self.batch() as loaded, loaded.change(backup) as state:
            yield state

    @contextmanager
    def batch(self) -> Iterator[Session]:
        """Lock and load the file. It is saved only if the block changes something."""
        if not os.path.exists(self._lock_path):
            self._load()  # If the file is not a session, fail before a lock file appears beside it.
        with self._lock():
            loaded = self._load()
            yield (memory := MemorySession(loaded.state))
            if (document := to_document(loaded.state)) != loaded.document:
                upgrade: BackupReason | None = "upgrade" if loaded.is_old_format else None
                self._save(document, memory.backup_reason or upgrade)

    # Backups

    def backups(self) -> list[Backup]:
        """List the backups, newest first. Users know each one by its place, counting from 1."""
        try:
            return self._backups.newest_first()
        except OSError as error:
            raise self._folder_error("read", error) from None

    def restore(self, number: int) -> Restored:
        """Put a backup in place of the session file, even if that file is damaged or missing."""
        numbered(self.backups(), number)  # Refuse before a lock file or its folder is created.
        with self._lock():
            backup = numbered(self.backups(), number)
            loader = _Loader(backup.path, f"Backup {number}", self._lexicon, _OTHER_BACKUP)
            loader.check_whole(data := loader.read())
            current = self._loader.read()
            if current == data:
                return Restored(backup, False, None, False)
            damaged = bool(current) and not self._loader.is_sound(current)
            made = [self._back_up(current, "restore", datetime.now())] if current else []
            self._write(data, made, access_from=backup.path)
            return Restored(backup, True, made[0] if made else None, damaged)

    def clear_backups(self) -> int:
        """Delete every backup, and return how many there were."""
        if not os.path.lexists(self._backups.path):
            return 0
        with self._lock():
            try:
                return self._backups.clear()
            except OSError as error:
                raise self._folder_error("cleared", error) from None

    # Loading and saving

    def _lock(self) -> ExitStack:
        held = ExitStack()
        try:
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            held.enter_context(locked(self._lock_path, LOCK_TIMEOUT_SECONDS))
        except TimeoutError:
            raise SessionBusy(
                f"Another command has held {self.name} for {LOCK_TIMEOUT_SECONDS} seconds. "
                "Try again when it has finished."
            ) from None
        except OSError as error:
            raise self._error(
                f"can't be locked: {error.strerror}",
                "Make its folder writable, or name another file with --session.",
            ) from None
        return held

    def _load(self) -> "_Loaded":
        data = self._loader.read()
        if not data and self._backups.has_any():
            self._listener.only_backups_found(self.name)
        return self._loader.load(data)

    def _save(self, document: Document, reason: BackupReason | None) -> None:
        data = json.dumps(document, separators=(",", ":")).encode() + b"\n"
        if len(data) > MAX_MIB << 20:
            raise self._error(
                f"would grow past the limit of {MAX_MIB} MiB", "Continue in a new session file."
            )
        made = self._make_due_backups(reason)
        self._write(data, made)
        if reason and made:
            self._listener.backup_made(reason)

    def _make_due_backups(self, reason: BackupReason | None) -> list[Backup]:
        """Make today's backup if there is none yet, and then the one that has a `reason`."""
        now = datetime.now()
        daily_is_due = not self._backups.has_daily(now.date())
        if not (daily_is_due or reason) or not (current := self._loader.read()):
            return []
        made = []
        if daily_is_due:
            try:
                made.append(self._backups.add(current, "daily", now))
            except OSError as error:
                self._listener.daily_backup_failed(
                    f"Today's backup can't be written in {self._backups.path}: {error.strerror}. "
                    "Check that folder's permissions and the free space."
                )
        if reason:
            with self._discarded_on_failure(made):
                made.append(self._back_up(current, reason, now))
        return made

    def _back_up(self, current: bytes, reason: BackupReason, now: datetime) -> Backup:
        """Make a backup that the change must not be saved without."""
        try:
            return self._backups.add(current, reason, now)
        except OSError as error:
            raise self._error(
                f"needs a backup before this change, and {self._backups.path} can't be written: "
                f"{error.strerror}",
                _TRY_AGAIN,
            ) from None

    def _write(self, data: bytes, made: Sequence[Backup], access_from: str | None = None) -> None:
        """Replace the file. Only if that works do the backups just `made` push out older ones."""
        with self._discarded_on_failure(made):
            try:
                replace_file(self._path, data, access_from)
            except OSError as error:
                raise self._error(f"can't be saved: {error.strerror}", _TRY_AGAIN) from None
        if made:
            self._backups.prune()

    @contextmanager
    def _discarded_on_failure(self, made: Sequence[Backup]) -> Iterator[None]:
        """After Ctrl-C the backups stay, because the file may already have been replaced."""
        try:
            yield
        except BadSession:
            self._backups.discard(made)
            raise

    def _error(self, cause: str, advice: str) -> BadSession:
        return BadSession(f"{self.name} {cause}. {advice}")

    def _folder_error(self, action: str, error: OSError) -> BadSession:
        return BadSession(
            f"{self._backups.path} can't be {action}: {error.strerror}. Check its permissions."
        )


class _Loaded(NamedTuple):
    state: SessionState
    document: Document  # In the current format, to compare with the state after a change.
    is_old_format: bool


class _Loader:
    """Reads a session file or a backup. Every failure becomes a BadSession that names the file."""

    def __init__(self, path: str, name: str, lexicon: Lexicon, advice: str | None = None) -> None:
        """`advice` replaces the usual advice of every error."""
        self._path = path
        self._name = name
        self._lexicon = lexicon
        self._advice = advice

    def read(self) -> bytes:
        try:
            with self._explain_errors():
                return read_file(self._path, MAX_MIB)
        except UnsuitableFile as error:
            raise self._error(str(error.strerror), _OTHER_FILE) from None
        except OSError as error:
            raise self._error(
                f"can't be read: {error.strerror}", "Check its path and permissions."
            ) from None

    def load(self, data: bytes) -> _Loaded:
        """Turn the file's contents into state. Most parts are checked when they are first used."""
        with self._explain_errors():
            parsed = self._parse(data) if data else to_document(SessionState.empty(self._lexicon))
            is_old_format = isinstance(parsed, dict) and parsed.get("version") != VERSION
            document = up_to_date(parsed)
            state = from_document(document, self._lexicon, self._explain_errors)
            return _Loaded(state, document, is_old_format)

    def check_whole(self, data: bytes) -> None:
        """Raise BadSession if any part is damaged, even one that most commands never unpack."""
        if not data:
            raise self._error("is empty", _RESTORE)
        state = self.load(data).state
        league, solo = state.league, state.histories
        parts = league.dictionary.logs, league.rounds.by_number, league.keys.by_key, solo.by_name
        for part in (*parts, league.dictionary.meanings):
            list(part.values())

    def is_sound(self, data: bytes) -> bool:
        try:
            self.check_whole(data)
        except BadSession:
            return False
        return True

    def _parse(self, data: bytes) -> object:
        try:
            return parse_json(data)
        except ValueError as error:
            raise self._error(f"is not valid JSON ({error})", _RESTORE) from None
        except RecursionError:
            raise self._error("is nested too deeply to be a session", _NOT_OURS) from None

    @contextmanager
    def _explain_errors(self) -> Iterator[None]:
        try:
            yield
        except NotASession:
            raise self._error("is not a wordle session", _NOT_OURS) from None
        except TooNew as version:
            raise self._error(
                f"was saved by a newer wordle, in format version {version}",
                "Upgrade wordle to open it.",
            ) from None
        except Damaged as cause:
            raise self._error(f"is damaged: {cause}", _RESTORE) from None
        except MemoryError:
            raise self._error("is too large for the free memory", _OTHER_FILE) from None

    def _error(self, cause: str, advice: str) -> BadSession:
        return BadSession(f"{self._name} {cause}. {self._advice or advice}")
