"""The `App`, which gives every command its settings, its session and its output."""

from contextlib import AbstractContextManager
from datetime import date
from functools import cached_property

from wordle_cli.cli.printer import Printer
from wordle_cli.cli.settings import Settings
from wordle_cli.domain.session_state import SessionState
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.league import League, random_seed
from wordle_cli.storage.backup_folder import BackupListener, BackupReason
from wordle_cli.storage.session import FileSession, Session
from wordle_cli.views import notices


class App:
    """What a command works with. It is the first argument of every command's function."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.printer = Printer(self.settings)
        self.lexicon = BuiltinLexicon()
        self.today = date.today()  # Fixed now, so that a game across midnight keeps its puzzle.
        self._seed = random_seed()

    @cached_property
    def file(self) -> FileSession:
        """The session file that the user has chosen, or the default one."""
        return FileSession(self.settings.session_path, self.lexicon, _BackupNotices(self.printer))

    @cached_property
    def session(self) -> Session:
        """The session to work on. It is the file, unless a script sets one that is in memory."""
        return self.file

    @cached_property
    def league(self) -> League:
        return League.in_session(self.session)

    def league_to_read(self) -> League:
        """Return the league for a command that only reports on it."""
        self.warn_if_no_session()
        return self.league

    def warn_if_no_session(self) -> None:
        """Without this warning, a mistyped path would look like a league that has been lost."""
        if file := self.session.missing_file():
            self.printer.add_notice(notices.no_session(file))

    def read(self) -> SessionState:
        return self.session.read()

    def change(self, backup: BackupReason | None = None) -> AbstractContextManager[SessionState]:
        """Lock and load the session, and save it when the block ends without an error."""
        return self.session.change(backup)

    def seed(self, given: int | None) -> int:
        """Return the --seed that was given, or else a random one that lasts for this command."""
        return self._seed if given is None else given

    def for_script(self, session: Session, seed: int | None) -> "App":
        """Return an App for a script's verbs, which share a session that is already loaded."""
        app = App(self.settings.for_script())
        app.session, app._seed = session, self.seed(seed)
        return app


class _BackupNotices(BackupListener):
    """Tells the user about backups, on stderr and after the command's own reply."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer

    def backup_made(self, reason: BackupReason) -> None:
        self._printer.add_advice(notices.backup_made(reason))

    def daily_backup_failed(self, warning: str) -> None:
        self._printer.warn_once(notices.daily_backup_failed(warning))

    def only_backups_found(self, session_file: str) -> None:
        self._printer.warn_once(notices.only_backups_found(session_file))
