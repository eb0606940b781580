"""Reading, locking and writing a session file. Every failure becomes an error that names it."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import BadSession, SessionBusy
from wordle_cli.storage.atomic import UnsuitableFile, read_file, replace_file
from wordle_cli.storage.checks import Damaged, Document
from wordle_cli.storage.document import (
    VERSION,
    NotASession,
    TooNew,
    from_document,
    to_document,
    up_to_date,
)
from wordle_cli.storage.lock import locked
from wordle_cli.storage.packed import parse_json

MAX_MIB = 256
LOCK_TIMEOUT_SECONDS = 30

TRY_AGAIN = "Nothing was changed. Check its permissions and the free space, and try again."
_OTHER_FILE = "Choose another session file."
_RESTORE = (
    "If you can correct that in the file, nothing is lost. "
    "Otherwise restore one of the earlier copies that `wordle backups` lists."
)
_NOT_OURS = f"{_OTHER_FILE} If this one used to be a session, see `wordle backups`."


class Loaded(NamedTuple):
    data: bytes  # Empty if the file is missing.
    state: SessionState
    document: Document  # In the current format, to compare with the state after a change.
    is_old_format: bool


class SessionFile:
    """A session file, or a backup of one."""

    def __init__(self, path: str, lexicon: Lexicon, name: str = "", advice: str = "") -> None:
        """Messages call the file by `name`, if given. `advice` replaces their usual advice."""
        self.name = name or path
        self.lexicon = lexicon
        self._advice = advice
        if not os.path.basename(path):
            raise self.error("is not a regular file", _OTHER_FILE)
        self.path = os.path.realpath(path)
        self.lock_path = f"{self.path}.lock"

    def is_missing(self) -> bool:
        try:
            os.lstat(self.path)
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return False

    def is_shared(self) -> bool:
        """Say whether other users may write to the file."""
        with suppress(OSError):
            return bool(os.stat(self.path).st_mode & 0o022)
        return False

    def lock(self) -> ExitStack:
        held = ExitStack()
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            held.enter_context(locked(self.lock_path, LOCK_TIMEOUT_SECONDS))
        except TimeoutError:
            raise SessionBusy(
                f"Another command has held {self.name} for {LOCK_TIMEOUT_SECONDS} seconds. "
                "Try again when it has finished."
            ) from None
        except OSError as error:
            raise self.error(
                f"can't be locked: {error.strerror}",
                "Make its folder writable, or choose another session file.",
            ) from None
        return held

    def read(self) -> bytes:
        """Return the file's contents. A missing file reads as an empty one."""
        try:
            with self._explain_errors():
                return read_file(self.path, MAX_MIB)
        except UnsuitableFile as error:
            raise self.error(str(error.strerror), _OTHER_FILE) from None
        except OSError as error:
            raise self.error(
                f"can't be read: {error.strerror}", "Check its path and permissions."
            ) from None

    def read_if_possible(self) -> bytes | None:
        with suppress(BadSession):
            return self.read()
        return None

    def write(self, data: bytes, access_from: str | None = None) -> None:
        """A file that is missing gets the mode, group and owner of the file `access_from`."""
        if len(data) > MAX_MIB << 20:
            raise self.error(
                f"would grow past the limit of {MAX_MIB} MiB", "Continue in a new session file."
            )
        try:
            replace_file(self.path, [data], access_from if self.is_missing() else None)
        except OSError as error:
            raise self.error(f"can't be saved: {error.strerror}", TRY_AGAIN) from None

    def load(self, data: bytes) -> Loaded:
        """Turn the file's contents into state. Most parts are checked when they are first used."""
        with self._explain_errors():
            parsed = self._parse(data) if data else to_document(SessionState.empty(self.lexicon))
            is_old_format = isinstance(parsed, dict) and parsed.get("version") != VERSION
            document = up_to_date(parsed)
            state = from_document(document, self.lexicon, self._explain_errors)
            return Loaded(data, state, document, is_old_format)

    def load_whole(self, data: bytes) -> SessionState:
        """Raise BadSession if any part is damaged, even one that most commands never unpack."""
        if not data:
            raise self.error("is empty", _RESTORE)
        state = self.load(data).state
        league, solo = state.league, state.solo
        parts = league.dictionary.logs, league.rounds.by_number, league.keys.by_key, solo.by_name
        for part in (*parts, league.dictionary.meanings, league.dictionary.spellings):
            list(part.values())
        return state

    def state_if_sound(self, data: bytes | None = None) -> SessionState | None:
        """Return the whole state, or None if the file is missing, unreadable or damaged.

        `data` is the file's contents, if they have been read already.
        """
        with suppress(BadSession):
            return self.load_whole(self.read() if data is None else data)
        return None

    def error(self, cause: str, advice: str) -> BadSession:
        return BadSession(f"{self.name} {cause}. {self._advice or advice}")

    def _parse(self, data: bytes) -> object:
        try:
            return parse_json(data)
        except ValueError as error:
            raise self.error(f"is not valid JSON ({error})", _RESTORE) from None
        except RecursionError:
            raise self.error("is nested too deeply to be a session", _NOT_OURS) from None

    @contextmanager
    def _explain_errors(self) -> Iterator[None]:
        try:
            yield
        except NotASession:
            raise self.error("is not a wordle session", _NOT_OURS) from None
        except TooNew as version:
            raise self.error(
                f"was saved by a newer wordle, in format version {version}",
                "Upgrade wordle to open it.",
            ) from None
        except Damaged as cause:
            raise self.error(f"is damaged: {cause}", _RESTORE) from None
        except MemoryError:
            raise self.error("is too large for the free memory", _OTHER_FILE) from None
