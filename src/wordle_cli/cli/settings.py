"""What the user has chosen. A flag beats a variable, which beats a setting."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import TypeVar

import click

from wordle_cli.cli.io.output import is_terminal
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.storage.settings_file import SettingsFile
from wordle_cli.views.formats import FOR_PEOPLE, FORMATS

_APP = "wordle-cli"
_ON, _OFF = "on", "off"
_Value = TypeVar("_Value")

FORMAT = click.Choice(list(FORMATS), case_sensitive=False)
_HARD = click.Choice([_OFF, *map(str, HardRule)], case_sensitive=False)


class Key:
    """One that the settings file may have. With no choices, its value is a name."""

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def __call__(self, text: str) -> str:
        if not self.choices:
            try:
                return parse_name(text)
            except InvalidName as refusal:
                raise ValueError(refusal.detail) from None
        if text.lower() not in self.choices:
            raise ValueError(f"it may be {self}.")
        return text.lower()

    def __str__(self) -> str:
        *others, last = self.choices or ["a name"]
        return f"{', '.join(others)} or {last}" if others else last


KEYS = {
    "player": Key(),
    "hard": Key(*_HARD.choices),
    "format": Key(*FOR_PEOPLE),
    "high-contrast": Key(_ON, _OFF),
    "motion": Key(_ON, _OFF),
}


class Settings:
    """The file is read when a setting that applies is first asked for, so most pipes never are."""

    def __init__(self, flags: Mapping[str, str] = {}) -> None:
        self.flags = dict(flags)  # The shared options, from either side of the subcommand.
        self._file_values: dict[str, str] | None = None

    def check(self) -> None:
        """Runs before each command, so that a bad variable stops it before it changes anything."""
        self._given("high-contrast", click.BOOL)

    def check_file(self) -> None:
        """Read the settings file now, so that damage in it stops the command early."""
        self._saved()

    def for_script(self) -> "Settings":
        """What a piped script prints does not depend on the taste of whoever runs it."""
        settings = Settings(self.flags)
        if not is_terminal(sys.stdout):
            settings._file_values = {}
        return settings

    @cached_property
    def file(self) -> SettingsFile:
        from platformdirs import user_config_dir  # Slow to import, and often not needed.

        folder = user_config_dir(_APP, appauthor=False)
        return SettingsFile(os.path.join(folder, "settings.json"), KEYS)

    @property
    def session_path(self) -> str:
        if (path := self._given("session", str)) is not None:
            return os.path.expanduser(path)
        from platformdirs import user_data_dir

        return os.path.join(user_data_dir(_APP, appauthor=False), "session.json")

    # How things look. For these, the file speaks only of a terminal.

    @property
    def format(self) -> str:
        if is_terminal(sys.stdout):
            return self._chosen("format", FORMAT) or "rich"
        return self._given("format", FORMAT) or "plain"

    @property
    def high_contrast(self) -> bool:
        ask = self._chosen if is_terminal(sys.stdout) else self._given
        return bool(ask("high-contrast", click.BOOL))

    @property
    def high_contrast_share(self) -> bool:
        """ShareGrid are for pasting, so they look the same through a pipe."""
        return bool(self._chosen("high-contrast", click.BOOL))

    @property
    def motion(self) -> bool:
        return self._chosen("motion", click.BOOL) is not False

    @property
    def encoding(self) -> str:
        return sys.stdout.encoding

    # The daily and practice

    @property
    def player(self) -> str | None:
        from getpass import getuser

        chosen = self._chosen("player", str)
        with suppress(KeyError, OSError, ImportError):  # As for a container's nameless user.
            return chosen or getuser()
        return None

    @property
    def hard(self) -> HardRule | None:
        rule = self._chosen("hard", _HARD)
        return None if rule is None or rule == _OFF else HardRule(rule)

    # Tips

    @property
    def session_typed(self) -> str | None:
        return self.flags.get("session")

    def is_default(self, option: str, value: str) -> bool:
        if option == "--player":
            return name_key(value) == name_key(self.player or "")
        return (option, value) == ("--date", str(date.today()))

    def _given(self, key: str, kind: Callable[[str], _Value]) -> _Value | None:
        """By its flag, or else by its variable."""
        variable = f"WORDLE_{key.upper().replace('-', '_')}"
        text = self.flags.get(key) or os.environ.get(variable)
        try:
            return kind(text) if text else None
        except click.BadParameter as error:
            raise click.BadParameter(error.message, param_hint=variable) from None

    def _chosen(self, key: str, kind: Callable[[str], _Value]) -> _Value | None:
        if (given := self._given(key, kind)) is not None:
            return given
        saved = self._saved()
        return kind(saved[key]) if key in saved else None

    def _saved(self) -> dict[str, str]:
        if self._file_values is None:
            self._file_values = self.file.read()
        return self._file_values
