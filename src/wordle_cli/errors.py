"""The errors that wordle can explain to its user."""

from collections.abc import Callable
from functools import cached_property
from typing import Any


class WordleError(Exception):
    """An error with a short, fixed `message`, a `code` for programs and a `detail` for people."""

    message: str

    def __init__(self, detail: str | Callable[[], str], about: object = None) -> None:
        """`about` is the name, word or number at fault. A view uses it to say what to do next.

        A detail that is slow to word can be given as a function, since scripts don't show it. That
        function must hold its own copy of the facts, because it may be called much later.
        """
        super().__init__()
        self._detail = detail
        self.about = about

    @cached_property
    def detail(self) -> str:
        return self._detail() if callable(self._detail) else self._detail

    @property
    def code(self) -> str:
        return self.message.lower().replace(" ", "_")

    def __str__(self) -> str:
        return f"{self.message}: {self.detail}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.detail!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """A function can't be pickled, so this pickles the text."""
        return type(self), (self.detail, self.about)


class Refusal(WordleError):
    """The rules of the game do not allow the request. Nothing was changed."""


class InvalidOptions(ValueError):
    """An option is out of range, or does not go with another.

    The text has {} in the place of each of the `options`, which are given by their Python names.
    So one sentence serves both the library and the command line.
    """

    def __init__(self, text: str, *options: str) -> None:
        super().__init__(text, *options)

    def __str__(self) -> str:
        return self._worded(lambda option: f"`{option}`")

    def with_flags(self) -> str:
        return self._worded(flag_of)

    def _worded(self, name_of: Callable[[str], str]) -> str:
        text, *options = self.args
        for option in options:  # `format` would also read the braces in a user's text.
            text = text.replace("{}", name_of(option), 1)
        return str(text)


def flag_of(option: str) -> str:
    """Return the flag for an argument of the library: --min-played for `min_played`."""
    return "--date" if option == "day" else "--" + option.replace("_", "-")


class BadInput(WordleError, ValueError):
    """A file that the user gave can't be used. To a Python program, that is a bad value."""

    message = "Bad input"

    def __str__(self) -> str:
        return self.detail


class BadSettings(WordleError):
    """The settings file can't be used. It was left as it was."""

    message = "Bad settings"


class MalformedLine(WordleError):
    """One line of a script is not a valid command."""

    message = "Malformed line"


class MalformedScript(Exception):
    """A script had malformed lines. Each of them has already been reported."""


class SessionError(WordleError):
    """The session file can't be used. It was left as it was."""


class BadSession(SessionError):
    """The session file is damaged, or can't be read or saved."""

    message = "Bad session"


class SessionBusy(SessionError):
    """Another process has held the session file's lock for too long."""

    message = "Session busy"
