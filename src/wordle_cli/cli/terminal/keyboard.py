"""Keys as they are pressed."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04\0"  # Ctrl-D. Typed before the game took over the terminal, it arrives as NUL.

_WAIT_SECONDS = 0.2
# An arrow, function or Alt key; and the start of one whose end is still on its way.
_SEQUENCE = re.compile(r"\x1b(\[\[.|\[[0-?]*[ -/]*[@-~]|O[ -~]|[^\[O\x00-\x1f])")
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]*[ -/]*|O)?\Z")

if sys.platform == "win32":
    import click

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        def keys() -> Iterator[str]:
            while True:
                try:
                    key = click.getchar()
                except EOFError:
                    key = LEAVE[0]
                yield key if len(key) == 1 else ""

        yield keys()

else:
    import select
    import signal
    import termios

    @contextmanager
    def keyboard() -> Iterator[Iterator[str]]:
        """Yields what was typed, a burst at a time, and an empty string when nothing was.

        The terminal's mode is set once for the whole game: switching it can drop waiting keys.
        """
        terminal = sys.stdin.fileno()
        before = termios.tcgetattr(terminal)
        mode = termios.tcgetattr(terminal)
        mode[3] &= ~(termios.ECHO | termios.ICANON)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        # Ctrl-Z and Ctrl-\ would hand the shell a terminal that is still in this mode.
        disabled = os.fpathconf(terminal, "PC_VDISABLE")
        mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = disabled
        on_term = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
            yield _bursts(terminal)
        finally:
            signal.signal(signal.SIGTERM, on_term)
            with suppress(termios.error):  # The terminal may be gone.
                # Flushes what was typed past the end, which the shell would try to run.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)

    def _bursts(terminal: int) -> Iterator[str]:
        held = ""
        while True:
            if not select.select([terminal], [], [], _WAIT_SECONDS)[0]:
                held = ""  # It was the Escape key itself.
                yield ""
            elif data := os.read(terminal, 4096):
                text = held + data.decode("ascii", "ignore")
                unfinished = _UNFINISHED.search(text)
                held = unfinished[0] if unfinished else ""
                yield _SEQUENCE.sub("", text.removesuffix(held))
            else:
                return
