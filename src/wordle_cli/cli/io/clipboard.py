"""Copying text to the clipboard."""

import os
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TextIO

from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.views.blocks import Message


def copy(text: str) -> Message:
    """Copy the text, and return a message that says what is known to have happened.

    The system's clipboard is tried first. If that fails, the terminal is asked to copy the text,
    with the escape sequence known as OSC 52.
    """
    # Over SSH, this machine's clipboard is not the one in front of the player.
    is_remote = "SSH_CONNECTION" in os.environ and "DISPLAY" not in os.environ
    if not is_remote and _copy_to_system(text):
        return Message("Copied to the clipboard.", "good")
    terminal = next(filter(_obeys_escape_codes, (sys.stdout, sys.stderr)), None)
    if terminal is None:
        return Message("Not copied: there is no clipboard here that wordle can reach.", "warning")
    write(terminal, f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")  # It sends no reply.
    return Message("Asked the terminal to copy it. If nothing pastes, select the squares by hand.")


def _obeys_escape_codes(stream: TextIO) -> bool:
    """Say whether the stream is a terminal, and not one that would print the codes as text."""
    from rich.console import Console  # Slow to import, and most commands never get here.

    console = Console(file=stream)
    return is_terminal(stream) and console.is_terminal and not console.is_dumb_terminal


def _copy_to_system(text: str) -> bool:
    """Copy the text and read it back, because pyperclip does not notice when xclip fails."""
    import pyperclip

    try:
        with _output_discarded():
            pyperclip.copy(text)
            return bool(pyperclip.paste().splitlines() == text.splitlines())
    except Exception:  # One of pyperclip's backends raises a bare Exception.
        return False


@contextmanager
def _output_discarded() -> Iterator[None]:
    """Point stdout and stderr at the null device for a while.

    xclip keeps running to serve the copied text, and would hold open any pipe that it inherited.
    """
    with open(os.devnull, "w") as nowhere, ExitStack() as stack:
        for descriptor in (1, 2):
            original = os.dup(descriptor)
            stack.callback(os.close, original)
            stack.callback(os.dup2, original, descriptor)
            os.dup2(nowhere.fileno(), descriptor)
        yield
