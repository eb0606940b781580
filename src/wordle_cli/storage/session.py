"""The session as a unit of work: lock, load, change, save."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import BadSession, SessionBusy
from wordle_cli.storage.atomic import UnsuitableFile, read_file, replace_file
from wordle_cli.storage.checks import Damaged, Document
from wordle_cli.storage.lock import locked
from wordle_cli.storage.snapshot import Foreign, TooNew, from_document, to_document, up_to_date

MAX_MIB = 256
PATIENCE_SECONDS = 30

_OTHER_FILE = "Name another file with --session."
_RESTORE = "Restore it from a backup, or move it away to start afresh."


class Session(ABC):
    """Where a session's state is kept."""

    @abstractmethod
    def read(self) -> SessionState:
        """Return the state, for a report. Changes to it are not saved."""

    @abstractmethod
    def change(self) -> AbstractContextManager[SessionState]:
        """Give a `with` block the state to change, and keep the change unless the block raises."""

    @abstractmethod
    def batch(self) -> AbstractContextManager["Session"]:
        """Give a `with` block a session in which many changes are kept together, at its end."""

    def missing_file(self) -> str | None:
        """Return the name of the session file if it does not exist yet."""
        return None


class FileSession(Session):
    """A session in a file, which other threads and processes may be using too."""

    def __init__(self, path: str, lexicon: Lexicon) -> None:
        self._name = path
        if not os.path.basename(path):
            raise self._bad("is not a regular file", _OTHER_FILE)
        try:
            self._path = os.path.realpath(path)
        except OSError:
            raise self._bad(
                "can't be found, since the working folder is gone", "Change to one that exists."
            ) from None
        self._lock_path = f"{self._path}.lock"
        self._lexicon = lexicon

    def missing_file(self) -> str | None:
        try:
            os.lstat(self._path)
        except OSError as error:
            return self._name if isinstance(error, FileNotFoundError) else None
        return None

    def read(self) -> SessionState:
        """Needs no lock, since a save replaces the whole file in one step."""
        return self._load()[0]

    @contextmanager
    def change(self) -> Iterator[SessionState]:
        with self.batch() as loaded, loaded.change() as state:
            yield state

    @contextmanager
    def batch(self) -> Iterator[Session]:
        """Lock and load the file. It is saved only if the block changes something."""
        if not os.path.exists(self._lock_path):
            self._load()  # So that no lock file appears beside something that is no session.
        with self._lock():
            state, before = self._load()
            yield MemorySession(state)
            if (after := to_document(state)) != before:
                self._save(after)

    def _lock(self) -> ExitStack:
        held = ExitStack()
        try:
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            held.enter_context(locked(self._lock_path, PATIENCE_SECONDS))
        except TimeoutError:
            raise SessionBusy(
                f"Another command has held {self._name} for {PATIENCE_SECONDS} seconds. "
                "Try again when it has finished."
            ) from None
        except OSError as error:
            raise self._bad(
                f"can't be locked: {error.strerror}",
                "Make its folder writable, or name another file with --session.",
            ) from None
        return held

    def _load(self) -> tuple[SessionState, Document]:
        with self._explained():
            document = up_to_date(self._parsed())
            return from_document(document, self._lexicon, self._explained), document

    def _parsed(self) -> object:
        try:
            data = read_file(self._path, MAX_MIB)
            return json.loads(data) if data else to_document(SessionState.empty(self._lexicon))
        except UnsuitableFile as error:
            raise self._bad(str(error.strerror), _OTHER_FILE) from None
        except OSError as error:
            raise self._bad(
                f"can't be read: {error.strerror}", "Check its path and permissions."
            ) from None
        except ValueError as error:
            raise self._bad(f"is not valid JSON ({error})", _RESTORE) from None
        except RecursionError:
            raise self._bad("is nested too deeply to be a session", _OTHER_FILE) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Foreign:
            raise self._bad("is not a wordle session", _OTHER_FILE) from None
        except TooNew as version:
            raise self._bad(
                f"was saved by a newer wordle, in format version {version}",
                "Upgrade wordle to open it.",
            ) from None
        except Damaged as cause:
            raise self._bad(f"is damaged: {cause}", _RESTORE) from None
        except MemoryError:
            raise self._bad("is too large for the free memory", _OTHER_FILE) from None

    def _save(self, document: Document) -> None:
        data = json.dumps(document, separators=(",", ":")).encode() + b"\n"
        if len(data) > MAX_MIB << 20:
            raise self._bad(
                f"would grow past the limit of {MAX_MIB} MiB", "Carry on in a new session file."
            )
        try:
            replace_file(self._path, data)
        except OSError as error:
            raise self._bad(
                f"can't be saved: {error.strerror}",
                "Nothing was changed. Check its permissions and the free space, and try again.",
            ) from None

    def _bad(self, cause: str, way_out: str) -> BadSession:
        return BadSession(f"{self._name} {cause}. {way_out}")


class MemorySession(Session):
    """A session that is only in memory. A refusal changes nothing, so there is nothing to undo."""

    def __init__(self, state: SessionState) -> None:
        self._state = state

    def read(self) -> SessionState:
        return self._state

    def change(self) -> AbstractContextManager[SessionState]:
        return nullcontext(self._state)

    def batch(self) -> AbstractContextManager[Session]:
        return nullcontext(self)
