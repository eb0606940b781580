"""What every output format does. The command line asks a format, and never tests its name."""

import re
import shlex
import sys
from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Protocol

from wordle_cli.views.blocks import Blocks, Tip
from wordle_cli.views.view import View


class Preferences(Protocol):
    """What a format needs to know about its user."""

    @property
    def encoding(self) -> str: ...

    @property
    def high_contrast(self) -> bool: ...

    @property
    def session_typed(self) -> str | None:
        """The --session that was typed, which a tip needs in order to reach the same game."""

    def is_default(self, option: str, value: str) -> bool: ...


class PlayMode(Enum):
    """How a game is played."""

    SCREEN = auto()
    PROMPTS = auto()
    LINES = auto()


class Format(ABC):
    """Each method returns whole lines."""

    errors_are_results = False  # An error is an object on stdout, like any other reply.
    is_slow = False  # It takes its time over each reply.
    redraws = True  # A progress bar may come and go beside it.

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @abstractmethod
    def result(self, view: View) -> str:
        """For stdout."""

    @abstractmethod
    def render(self, blocks: Blocks) -> str:
        """For stderr."""

    def play_mode(self, at_keyboard: bool, at_screen: bool) -> PlayMode:
        """Given whether stdin and stdout are terminals."""
        return PlayMode.LINES

    def stderr(self, view: View) -> str:
        """For stderr, beside the result."""
        remarks = view.stderr()
        return self.render(remarks) if remarks else ""

    def reply(self, view: View, line: int) -> str:
        """The result, as the reply to one line of a script."""
        return self.result(view)

    def echo(self, command: str) -> str:
        """A line of the demo's script, before its reply."""
        return f"{command}\n"

    def human_text(self, blocks: Blocks) -> str:
        """Words on stdout that only a person wants."""
        return ""

    def command_of(self, tip: Tip) -> str:
        preferences = self._preferences
        options = {**tip.options, "--session": preferences.session_typed}
        words = [
            word
            for option, value in options.items()
            if value is not None and not preferences.is_default(option, value)
            for word in (option, value)
        ]
        if any(argument.startswith("-") for argument in tip.arguments):
            words = [*words, "--", *tip.arguments]
        else:
            words = [*tip.arguments, *words]
        quote = _quote_for_windows if sys.platform == "win32" else shlex.quote
        return " ".join((tip.command, *map(quote, words)))


def _quote_for_windows(word: str) -> str:
    """cmd.exe keeps single quotes, and list2cmdline would leave it an & or a ( to act on."""
    if re.fullmatch(r"[\w./:\\-]+", word):
        return word
    word = re.sub(r'\\+(?="|$)', r"\g<0>\g<0>", word)  # These would escape the quote after them.
    return '"{}"'.format(word.replace('"', '""'))


class HumanFormat(Format):
    """One for people, which tells a view's story through `chat`."""

    def human_text(self, blocks: Blocks) -> str:
        return self.render(blocks)

    def result(self, view: View) -> str:
        return self.human_text(view.human())

    def stderr(self, view: View) -> str:
        return ""  # They are in the story.

    def reply(self, view: View, line: int) -> str:
        return self.human_text(block for block in view.human() if not isinstance(block, Tip))
