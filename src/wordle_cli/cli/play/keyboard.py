"""Reading keys as they are pressed, without waiting for the end of a line."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Each of these holds the characters that a terminal may send for one action.
ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04"  # Ctrl-D.
SUSPEND = "\x1a"  # Ctrl-Z.
ESCAPE = "\x1b"

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# One key: a whole escape sequence, or else one character.
_KEY = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[ -~]|[^\[O\x00-\x1f])|.", re.DOTALL)
# The start of an escape sequence whose end has not arrived yet.
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?\Z")

# A function that waits at most the given seconds, and returns a character for each key pressed.
ReadKeys = Callable[[float], str]


class KeyDecoder:
    """Turns the bytes from a terminal into keys. It ignores arrows, function keys and Alt keys."""

    def __init__(self) -> None:
        self._unfinished = ""
        self._in_paste = False

    def feed(self, data: bytes) -> str:
        """Return a character for each key.

        Only the letters of a paste are kept, so that a pasted line break never makes a guess.
        """
        text = self._unfinished + data.decode("ascii", "replace")
        unfinished = _UNFINISHED.search(text)
        self._unfinished = unfinished[0] if unfinished else ""
        keys = ""
        for key in _KEY.findall(text.removesuffix(self._unfinished)):
            if key in (_PASTE_START, _PASTE_END):
                self._in_paste = key == _PASTE_START
            elif len(key) == 1 and (key.isalpha() or not self._in_paste):
                keys += key
        return keys

    def time_out(self) -> str:
        """Call this after a silence. What began like an escape sequence was then the Escape key."""
        if self._in_paste or not self._unfinished:
            return ""
        self._unfinished = ""
        return ESCAPE


if sys.platform == "win32":
    from wordle_cli.cli.io import windows

    @contextmanager
    def raw_keyboard() -> Iterator[ReadKeys]:
        """Provide a function that reads keys. The Windows console needs no change of mode."""
        try:
            yield _read
        finally:
            windows.drop_input(sys.stdin)  # The shell would try to run what was typed past the end.

    def suspend() -> None:
        """Do nothing: Windows can't suspend a program, and its Ctrl-Z means the end of input."""

    def _read(seconds: float) -> str:
        key = windows.next_character(sys.stdin, seconds)
        return LEAVE if key is None or key == SUSPEND else key

else:
    import select
    import signal
    import termios

    from wordle_cli.cli.io.output import write

    _MARK_PASTES, _STOP_MARKING_PASTES = "\x1b[?2004h", "\x1b[?2004l"
    _SILENCE_SECONDS = 0.15

    @contextmanager
    def raw_keyboard() -> Iterator[ReadKeys]:
        """Make the terminal send each key at once, and provide a function that reads them.

        Use it once for a whole game, because a change of mode can lose keys that are waiting.
        """
        terminal = sys.stdin.fileno()
        termios.tcdrain(terminal)  # After `bg`, this waits for `fg`.
        before = termios.tcgetattr(terminal)
        on_term = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            _set_raw_mode(terminal)
            reader = _KeyReader(terminal)
            write(sys.stdout, _MARK_PASTES)
            yield reader.read
        finally:
            signal.signal(signal.SIGTERM, on_term)
            with suppress(termios.error, OSError):  # The terminal may be gone.
                # This also discards unread keys, which the shell would try to run.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
                write(sys.stdout, _STOP_MARKING_PASTES)

    def suspend() -> None:
        """Stop the whole job, as Ctrl-Z usually does. Return after `fg`."""
        os.killpg(os.getpgrp(), signal.SIGTSTP)

    def _set_raw_mode(terminal: int) -> None:
        mode = termios.tcgetattr(terminal)
        mode[0] &= ~termios.IXON  # Ctrl-S would freeze the screen.
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        # Ctrl-Z and Ctrl-\ would hand the shell a terminal that is still in this mode.
        mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
        termios.tcsetattr(terminal, termios.TCSANOW, mode)

    class _KeyReader:
        """Reads keys from a terminal that is in raw mode."""

        def __init__(self, terminal: int) -> None:
            self._terminal = terminal
            self._decoder = KeyDecoder()
            self._last_read_at = time.monotonic()
            # A Ctrl-D typed before the mode was set arrives as NUL. A later NUL is Ctrl-Space.
            self._typed_ahead = self._wait_for_keys(0).replace("\0", LEAVE)

        def read(self, seconds: float) -> str:
            keys, self._typed_ahead = self._typed_ahead, ""
            return keys or self._wait_for_keys(seconds)

        def _wait_for_keys(self, seconds: float) -> str:
            if not select.select([self._terminal], [], [], seconds)[0]:
                is_silent = time.monotonic() - self._last_read_at >= _SILENCE_SECONDS
                return self._decoder.time_out() if is_silent else ""
            self._last_read_at = time.monotonic()
            data = os.read(self._terminal, 4096)
            return self._decoder.feed(data) if data else LEAVE
