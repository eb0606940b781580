"""What every command works with."""

import os
from contextlib import AbstractContextManager
from datetime import date
from functools import cached_property

from wordle_cli.cli.printer import Printer
from wordle_cli.cli.settings import Settings
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.session_state import SessionState
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.storage.session import MemorySession, Session
from wordle_cli.views import notices


class App:
    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.printer = Printer(self.settings)
        self.lexicon = BuiltinLexicon()
        self.today = date.today()  # Fixed now, so that a game across midnight keeps its puzzle.
        self._seed = int.from_bytes(os.urandom(16))

    @cached_property
    def session(self) -> Session | MemorySession:
        return Session(self.settings.session_path, self.lexicon)

    def read(self) -> SessionState:
        return self.session.read()

    def change(self) -> AbstractContextManager[SessionState]:
        return self.session.change()

    def read_league(self) -> LeagueState:
        """For a report on it."""
        self.mention_missing_session()
        return self.read().league

    def mention_missing_session(self) -> None:
        """A mistyped path would look just like a league that has been lost."""
        if file := self.session.missing_file():
            self.printer.add_notice(notices.no_session(file))

    def seed(self, given: int | None) -> int:
        return self._seed if given is None else given

    def holding(self, state: SessionState, seed: int | None) -> "App":
        """One whose commands work on `state`, which the caller loads and saves."""
        app = App(self.settings.for_script())
        app.session, app._seed = MemorySession(state), self.seed(seed)
        return app
