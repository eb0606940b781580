"""Copying text, and saying no more about it than is known."""

import os
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.views.blocks import Message


def copy(text: str) -> Message:
    # Over SSH, this machine's clipboard is not the one in front of the player.
    is_remote = "SSH_CONNECTION" in os.environ and "DISPLAY" not in os.environ
    if not is_remote and _copy_to_system(text):
        return Message("Copied to the clipboard.", "good")
    terminal = next(filter(is_terminal, (sys.stdout, sys.stderr)), None)
    if terminal is None:
        return Message("Not copied: there is no clipboard here, and no terminal to ask.", "warning")
    write(terminal, f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")  # It sends no reply.
    return Message("Asked the terminal to copy it. If nothing pastes, select the lines above.")


def _copy_to_system(text: str) -> bool:
    """It reads the text back, since pyperclip doesn't notice when a program such as xclip fails."""
    import pyperclip

    try:
        with _output_withheld():
            pyperclip.copy(text)
            return bool(pyperclip.paste().splitlines() == text.splitlines())
    except Exception:  # Each of its ways fails differently, and one with a bare Exception.
        return False


@contextmanager
def _output_withheld() -> Iterator[None]:
    """xclip stays behind to serve the text, and would hold open any pipe that it inherits."""
    with open(os.devnull, "w") as nowhere, ExitStack() as stack:
        for descriptor in (1, 2):
            original = os.dup(descriptor)
            stack.callback(os.close, original)
            stack.callback(os.dup2, original, descriptor)
            os.dup2(nowhere.fileno(), descriptor)
        yield
