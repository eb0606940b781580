"""Opening the session that a league or a player is kept in."""

import os

from wordle_cli.domain.session_state import SessionState
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.arguments import require_type
from wordle_cli.storage.backups import BackupListener as BackupListener
from wordle_cli.storage.session import FileSession, MemorySession
from wordle_cli.storage.session_file import SessionFile

FilePath = str | os.PathLike[str]


def new_session() -> MemorySession:
    return MemorySession(SessionState.empty(BuiltinLexicon()))


def open_session(path: FilePath, listener: BackupListener | None = None) -> FileSession:
    name = os.fspath(path)
    require_type(str, path=name)
    file = SessionFile(os.path.expanduser(name), BuiltinLexicon())
    return FileSession(file, listener or BackupListener())


def random_seed() -> int:
    return int.from_bytes(os.urandom(16))
