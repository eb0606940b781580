"""Copying text to the clipboard."""

import os
import sys
from base64 import b64encode
from contextlib import suppress
from typing import TextIO

from wordle_cli.cli.io.output import is_terminal, write
from wordle_cli.views.blocks import Message

# It reads the text back, because pyperclip does not notice when xclip fails.
_COPY_PROGRAM = """
import sys, pyperclip
text = sys.stdin.buffer.read().decode()
pyperclip.copy(text)
sys.exit(pyperclip.paste().splitlines() != text.splitlines())
"""
_GIVE_UP_SECONDS = 10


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
    """Copy the text in a process that has neither our terminal nor our pipes.

    xclip keeps running to serve the copied text. Ctrl-C or a closed window would otherwise end it,
    and empty the clipboard.
    """
    import subprocess  # Slow to import, and most commands never get here.

    with suppress(OSError, subprocess.SubprocessError):
        subprocess.run(
            [sys.executable, "-P", "-c", _COPY_PROGRAM],
            input=text.encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            timeout=_GIVE_UP_SECONDS,
            check=True,
        )
        return True
    return False
