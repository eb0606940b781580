"""The `App`, which gives every command its settings, its session and its output."""

import sys
from functools import cached_property

from wordle_cli.cli.io.output import is_terminal
from wordle_cli.cli.printer import Printer
from wordle_cli.cli.settings import Settings
from wordle_cli.clock import today
from wordle_cli.domain.backups import Backup
from wordle_cli.domain.secrets import REFEREE, Role, Viewer
from wordle_cli.library.league.league import League
from wordle_cli.library.session import (
    BackupListener,
    FileSession,
    MemorySession,
    Session,
    random_seed,
)
from wordle_cli.views import notices


class App:
    """What a command works with. It is the first argument of every command's function."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.printer = Printer(self.settings)
        self.today = today()  # Fixed now, so that a game across midnight keeps its puzzle.
        self._seed = random_seed()

    @cached_property
    def file_session(self) -> FileSession:
        """The session file that the user has chosen."""
        return FileSession(self.settings.session_path, _BackupNotices(self.printer))

    @cached_property
    def session(self) -> Session:
        """That file, unless a script puts a session that is in memory in its place."""
        return self.file_session

    @cached_property
    def snapshot(self) -> MemorySession:
        """The session, loaded once, for a command that only reports on it. It is never saved."""
        return MemorySession(self.session.read())

    @cached_property
    def person(self) -> Viewer:
        """The user, as someone who may want to play too."""
        return Viewer(Role.PERSON, self.settings.player)

    @cached_property
    def viewer(self) -> Viewer:
        """Who the output is for. The formats for programs serve a referee."""
        return self.person if self.printer.format.is_for_people else REFEREE

    @cached_property
    def league(self) -> League:
        return League.in_session(self.session, self.viewer)

    def league_to_read(self, viewer: Viewer | None = None) -> League:
        """Return the league for a command that only reports on it."""
        self.warn_if_no_session()
        return League.in_session(self.snapshot, viewer or self.viewer)

    def warn_if_no_session(self) -> None:
        """Without this warning, a mistyped path would look like a league that has been lost."""
        if isinstance(self.session, FileSession) and self.session.file().is_missing():
            self.printer.add_notice(notices.no_session(self.session.name))

    @property
    def can_ask(self) -> bool:
        """Whether a person is there to answer a question."""
        return all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))

    def seed(self, given: int | None) -> int:
        """Return the --seed that was given, or else a random one that lasts for this command."""
        return self._seed if given is None else given


class ScriptApp(App):
    """The App for a script's verbs, which share a session that is already loaded."""

    can_ask = False

    def __init__(self, app: App, session: MemorySession, seed: int | None) -> None:
        super().__init__(app.settings.for_script())
        self.session, self._seed = session, app.seed(seed)


class _BackupNotices(BackupListener):
    """Tells the user about backups, on stderr and after the command's own reply."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer

    def backup_made(self, backup: Backup) -> None:
        self._printer.add_advice(notices.backup_made(backup))

    def warn(self, warning: str) -> None:
        self._printer.warn_once(warning)
