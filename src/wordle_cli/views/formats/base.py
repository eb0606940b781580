"""The base classes of the output formats.

The command line calls a format's methods. It never checks which format it has.
"""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Protocol

from wordle_cli.views.blocks import Blocks, Tip
from wordle_cli.views.view import View


class Preferences(Protocol):
    """The user's settings, as far as a format needs them."""

    @property
    def encoding(self) -> str: ...

    @property
    def high_contrast(self) -> bool: ...

    def command_line(self, tip: Tip) -> str | None:
        """Return what to type for a tip, or None if this user can't type it."""


class PlayMode(Enum):
    """How a game is played."""

    SCREEN = auto()  # On the whole screen, one key at a time.
    PROMPTS = auto()  # By questions and answers, in sentences.
    LINES = auto()  # One guess to a line, with the whole board in reply.


class Format(ABC):
    """Turns views and blocks into text. The text is always whole lines, with their line ends."""

    errors_are_results = False  # Whether an error goes to stdout, like any other reply.
    is_for_people = False  # Whether it shows the `human` part of each view.
    is_slow = False  # Whether it is too slow for the replies of a very long script.
    redraws = True  # Whether a progress bar may be shown beside it.

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @abstractmethod
    def result(self, view: View) -> str:
        """Return a command's result, for stdout."""

    @abstractmethod
    def render(self, blocks: Blocks) -> str:
        """Return any blocks as text for stderr, such as an error or a notice."""

    def play_mode(self, *, at_keyboard: bool, at_screen: bool) -> PlayMode:
        """Choose how a game is played, given whether stdin and stdout are terminals."""
        return PlayMode.LINES

    def stderr(self, view: View) -> str:
        """Return the messages that go to stderr beside a command's result."""
        messages = view.stderr()
        return self.render(messages) if messages else ""

    def reply(self, view: View, line: int) -> str:
        """Return the reply to one line of a script."""
        return self.result(view)

    def echo(self, command: str) -> str:
        """Return a line of the demo's script, to be shown before its reply."""
        return f"{command}\n"

    def human_text(self, blocks: Blocks) -> str:
        """Return text for stdout that only a person needs. A format for programs has none."""
        return ""


class HumanFormat(Format):
    """A format for people. It shows the `human` part of each view."""

    is_for_people = True

    def human_text(self, blocks: Blocks) -> str:
        return self.render(blocks)

    def result(self, view: View) -> str:
        return self.human_text(view.human())

    def stderr(self, view: View) -> str:
        return ""  # The `human` part already has these messages.

    def reply(self, view: View, line: int) -> str:
        return self.human_text(block for block in view.human() if not isinstance(block, Tip))
