"""The user's choices. A flag beats an environment variable, which beats the settings file."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Literal, TypeVar

import click

from wordle_cli.cli.io.output import is_terminal
from wordle_cli.clock import today
from wordle_cli.domain.alphabet import KEYBOARD_LAYOUTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.names import caseless, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.shell import shell_line
from wordle_cli.storage.settings_file import SettingsFile
from wordle_cli.views.blocks import Tip
from wordle_cli.views.formats import FOR_PEOPLE, FORMATS

_APP = "wordle-cli"
_ON, _OFF = "on", "off"
COMMAND_IN_TEXT = re.compile(r"`(wordle ([\w-]+)[^`]*)`")
_Value = TypeVar("_Value")

FORMAT = click.Choice(list(FORMATS), case_sensitive=False)


class NameSetting:
    """A setting whose value is a player's name."""

    choices: tuple[str, ...] = ()
    description = "a name"

    def parse(self, text: str) -> str:
        try:
            return parse_name(text)
        except InvalidName as refusal:
            raise ValueError(refusal.detail) from None


class ChoiceSetting:
    """A setting whose value is one of a few words."""

    def __init__(self, *choices: str, aliases: Mapping[str, str] = {}) -> None:
        """`aliases` maps other words that people type to the choices that they mean."""
        self.choices = choices
        *others, last = *aliases, *choices
        self.description = f"{', '.join(others)} or {last}"
        self._aliases = aliases

    def parse(self, text: str) -> str:
        word = self._aliases.get(text.lower(), text.lower())
        if word not in self.choices:
            raise ValueError(f"it must be {self.description}.")
        return word


# The keys of the settings file, in the order that `wordle config` lists them.
SETTINGS: dict[str, NameSetting | ChoiceSetting] = {
    "player": NameSetting(),
    "hard": ChoiceSetting(_OFF, *map(str, HardRule), aliases={_ON: HardRule.STRICT.value}),
    "format": ChoiceSetting(*FOR_PEOPLE),
    "high-contrast": ChoiceSetting(_ON, _OFF),
    "motion": ChoiceSetting(_ON, _OFF),
    "keyboard": ChoiceSetting(*KEYBOARD_LAYOUTS),
}


class Settings:
    """Answers each question about the user's choices.

    The settings file is read only when an answer depends on it. So most piped commands never read
    it, and behave the same for every user.
    """

    def __init__(self, flags: Mapping[str, str] = {}) -> None:
        self.flags = dict(flags)  # The shared options, from before or after the subcommand.
        self.player_typed: str | None = None  # The --player of a command that has one.
        self._variables: Mapping[str, str] = os.environ
        self._file_values: dict[str, str] | None = None

    def check(self) -> None:
        """Read the variables that output needs, so that a bad one stops a command early."""
        self._given("high-contrast", click.BOOL)

    def check_file(self) -> None:
        """Read the settings file now, so that damage in it stops the command early."""
        self._saved()

    def for_script(self) -> "Settings":
        """Return the settings for a script's verbs. A piped script ignores the settings file."""
        settings = Settings(self.flags)
        if not is_terminal(sys.stdout):
            settings._file_values = {}
        return settings

    # Files

    @cached_property
    def file(self) -> SettingsFile:
        parsers = {key: setting.parse for key, setting in SETTINGS.items()}
        return SettingsFile(_default_path("config", "settings.json"), parsers)

    @property
    def session_path(self) -> str:
        if (path := self._given("session", str)) is not None:
            return os.path.expanduser(path)
        return _default_path("data", "session.json")

    # How output looks

    @property
    def format(self) -> str:
        """The name of the output format. The saved setting applies only on a terminal."""
        if is_terminal(sys.stdout):
            return self._given_or_saved("format", FORMAT) or "rich"
        return self._given("format", FORMAT) or "plain"

    @property
    def high_contrast(self) -> bool:
        """Whether hints are orange and blue. The saved setting applies only on a terminal."""
        look_up = self._given_or_saved if is_terminal(sys.stdout) else self._given
        return bool(look_up("high-contrast", click.BOOL))

    @property
    def high_contrast_share(self) -> bool:
        """A share is made for pasting, so the saved setting applies to it even in a pipe."""
        return bool(self._given_or_saved("high-contrast", click.BOOL))

    @property
    def motion(self) -> bool:
        return self._given_or_saved("motion", click.BOOL) is not False

    @property
    def keyboard(self) -> str | None:
        """The layout of the keyboard on screen, or None for the language's usual one."""
        return self._given_or_saved("keyboard", SETTINGS["keyboard"].parse)

    @property
    def encoding(self) -> str:
        return sys.stdout.encoding

    # The daily and practice games

    @property
    def chosen_player(self) -> str | None:
        return self._given_or_saved("player", str)

    @property
    def player(self) -> str | None:
        """Whose games these are. The default is the login name."""
        from getpass import getuser

        chosen = self.chosen_player
        with suppress(KeyError, OSError, ImportError):  # A user in a container may have no name.
            return chosen or getuser()
        return None

    @property
    def hard(self) -> HardRule | None:
        rule = self._given_or_saved("hard", SETTINGS["hard"].parse)
        return None if rule is None or rule == _OFF else HardRule(rule)

    # Suggested commands, which must reach the same session and player when they are pasted

    def command_line(self, tip: Tip) -> str | None:
        """Write a tip's command, without the options that have their default anyway."""
        options = {
            option: value
            for option, value in tip.options.items()
            if (option, value) != ("--date", str(today()))
            and (option != "--player" or caseless(value) != caseless(self.player or ""))
        }
        if "session" in self.flags:
            options["--session"] = self.flags["session"]
        return shell_line(tip.command, tip.arguments, options)

    def advice(self, text: str) -> str:
        """Do the same for the commands in a message, which are in backticks."""

        def completed(command: re.Match[str]) -> str:
            is_solo = self.player_typed and command[2] in ("daily", "practice")
            options = {"--player": str(self.player_typed)} if is_solo else {}
            return f"`{self.command_line(Tip('', command[1], options=options))}`"

        return COMMAND_IN_TEXT.sub(completed, text)

    def _given(self, key: str, parse: Callable[[str], _Value]) -> _Value | None:
        """Return the value from the key's flag, or else from its variable."""
        variable = f"WORDLE_{key.upper().replace('-', '_')}"
        text = self.flags.get(key) or self._variables.get(variable)
        try:
            return parse(text) if text else None
        except (click.BadParameter, ValueError) as error:
            raise click.BadParameter(str(error), param_hint=variable) from None

    def _given_or_saved(self, key: str, parse: Callable[[str], _Value]) -> _Value | None:
        if (given := self._given(key, parse)) is not None:
            return given
        saved = self._saved()
        return parse(saved[key]) if key in saved else None

    def _saved(self) -> dict[str, str]:
        if self._file_values is None:
            self._file_values = self.file.read()
        return self._file_values


def _default_path(kind: Literal["data", "config"], name: str) -> str:
    """Return the usual place on this system for a user's data file or settings file."""
    if sys.platform == "darwin":
        return _macos_path(f"XDG_{kind.upper()}_HOME", name)
    from platformdirs import user_config_dir, user_data_dir  # Slow to import, and rarely needed.

    folder_of = user_data_dir if kind == "data" else user_config_dir
    return os.path.join(folder_of(_APP, appauthor=False), name)


def _macos_path(xdg_variable: str, name: str) -> str:
    """A new file goes in Application Support.

    A file that is under the XDG folder stays in use, even if only its backups are left.
    """
    if os.path.isabs(xdg_folder := os.environ.get(xdg_variable, "").strip()):
        path = os.path.join(xdg_folder, _APP, name)
        if os.path.lexists(path) or os.path.isdir(f"{path}.backups"):
            return path
    return os.path.expanduser(f"~/Library/Application Support/{_APP}/{name}")
