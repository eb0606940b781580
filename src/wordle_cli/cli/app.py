"""What every command works with: its settings, its session, its date and its output."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import date
from functools import cached_property
from typing import Any

import click

from wordle_cli.cli.output import write
from wordle_cli.domain.daily import Visit
from wordle_cli.domain.state import State
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.storage.session import Session
from wordle_cli.views.view import View

FORMATS = click.Choice(["plain", "rich", "json"], case_sensitive=False)


class App:
    def __init__(self) -> None:
        self.flags: dict[str, Any] = {}  # The shared options, from either side of the subcommand.
        self.today = date.today()  # Fixed now, so that a game across midnight keeps its puzzle.
        self.lexicon = BuiltinLexicon()
        self.format = "plain"
        self.high_contrast = False

    def configure(self) -> None:
        """Runs before each command, so that a bad variable stops it before it changes anything."""
        default = "rich" if sys.stdout.isatty() else "plain"
        self.format = self._setting("format", FORMATS) or default
        self.high_contrast = bool(self._setting("high_contrast", click.BOOL))

    def _setting(self, name: str, kind: Callable[[str], object]) -> Any:  # noqa: ANN401 (kind decides)
        """The flag, else its variable, else None."""
        variable = f"WORDLE_{name.upper()}"
        if name in self.flags or not os.environ.get(variable):
            return self.flags.get(name)
        try:
            return kind(os.environ[variable])
        except click.BadParameter as error:
            raise click.BadParameter(error.message, param_hint=variable) from None

    @cached_property
    def session(self) -> Session:
        path = self._setting("session", click.STRING)
        if path is None:
            from platformdirs import user_data_dir  # Slow to import, and often not needed.

            path = os.path.join(user_data_dir("wordle-cli", appauthor=False), "session.json")
        return Session(os.path.expanduser(path), self.lexicon)

    def read(self) -> State:
        return self.session.read()

    def change(self) -> AbstractContextManager[State]:
        return self.session.change()

    def visit(self, player: str | None, day: date | None) -> Visit:
        """The daily that --player and --date ask for."""
        if player is None and (player := _default_player()) is None:
            raise click.UsageError("You have no login name: give --player NAME.")
        return Visit(player, day or self.today, self.today)

    @cached_property
    def view(self) -> View:
        return self.view_in(self.format)

    def show(self, report: object) -> None:
        if self.view.is_aside(report):
            write(sys.stderr, self.view_in(self.format, stderr=True).render(report))
        else:
            write(sys.stdout, self.view.render(report))

    def view_in(self, format: str, stderr: bool = False) -> View:
        """Imports only the format in use: rich alone would double a piped command's time."""
        if format == "json":
            from wordle_cli.views.json import JsonView

            return JsonView(self.high_contrast)
        if format == "rich":
            from wordle_cli.views.rich import Habits, RichView

            defaults = {"--date": str(date.today()), "--player": _default_player() or ""}
            return RichView(self.high_contrast, Habits(defaults, self.flags.get("session")), stderr)
        from wordle_cli.views.plain import PlainView

        return PlainView(self.high_contrast, sys.stdout.encoding)


def _default_player() -> str | None:
    from getpass import getuser

    try:
        return os.environ.get("WORDLE_PLAYER") or getuser()
    except (KeyError, OSError, ImportError):  # As for a container's nameless user.
        return None
