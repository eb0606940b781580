"""Reading keys as they are pressed, without waiting for the end of a line."""

import codecs
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

# Each of these holds the characters that a terminal may send for one action.
ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04"  # Ctrl-D.
SUSPEND = "\x1a"  # Ctrl-Z.
ESCAPE = "\x1b"
TAB = "\t"

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# One key: a whole escape sequence, or else one character.
_KEY = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[ -~]|[^\[O\x00-\x1f])|.", re.DOTALL)
# The start of an escape sequence whose end has not arrived yet.
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?\Z")
# How long to wait for the rest of an escape sequence, and for the rest of a paste.
_SEQUENCE_SECONDS, _PASTE_SECONDS = 0.15, 0.3

# A function that waits at most the given seconds, and returns a character for each key pressed.
ReadKeys = Callable[[float], str]


def is_letter(key: str) -> bool:
    """Say whether the key is a letter of any language. Bytes that can't be decoded count as one."""
    return key.isalpha() or key == "\N{REPLACEMENT CHARACTER}"


def is_accent(key: str) -> bool:
    """Say whether the key is a combining mark, which belongs to the letter before it."""
    return unicodedata.category(key).startswith("M")


class KeyDecoder:
    """Turns the bytes from a terminal into keys. It ignores arrows, function keys and Alt keys."""

    def __init__(self, encoding: str) -> None:
        self._characters = codecs.getincrementaldecoder(encoding)("replace")
        self._unfinished = ""
        self._in_paste = False

    def feed(self, data: bytes) -> str:
        """Return a character for each key. A key's bytes may be split between two calls.

        Only the letters of a paste are kept, so that a pasted line break never makes a guess.
        """
        text = self._unfinished + self._characters.decode(data)
        unfinished = _UNFINISHED.search(text)
        self._unfinished = unfinished[0] if unfinished else ""
        keys = ""
        for key in _KEY.findall(text.removesuffix(self._unfinished)):
            if key in (_PASTE_START, _PASTE_END):
                self._in_paste = key == _PASTE_START
            elif len(key) == 1 and (not self._in_paste or is_letter(key) or is_accent(key)):
                keys += key
        return keys

    def after_silence(self, seconds: float) -> str:
        """Stop waiting for bytes that are overdue, and return the key that this reveals, if any."""
        if self._in_paste:
            self._in_paste = seconds < _PASTE_SECONDS  # The mark that ends a paste can be lost.
        elif self._unfinished and seconds >= _SEQUENCE_SECONDS:
            self._unfinished = ""
            return ESCAPE  # It only looked like the start of a sequence.
        return ""


if sys.platform == "win32":
    from wordle_cli.cli.io import windows

    @contextmanager
    def raw_keyboard() -> Iterator[ReadKeys]:
        """Provide a function that reads keys. The Windows console needs no change of mode."""
        try:
            yield _read
        finally:
            windows.drop_input(sys.stdin)  # The shell would try to run the unread keys.

    def _read(seconds: float) -> str:
        key = windows.next_character(sys.stdin, seconds)
        return LEAVE if key is None or key == SUSPEND else key  # Here Ctrl-Z ends the input.

else:
    import select
    import termios

    from wordle_cli.cli.io.output import write

    _MARK_PASTES, _STOP_MARKING_PASTES = "\x1b[?2004h", "\x1b[?2004l"

    @contextmanager
    def raw_keyboard() -> Iterator[ReadKeys]:
        """Make the terminal send each key at once, and provide a function that reads them.

        Use it once for a whole game, because a change of mode can lose keys that are waiting.
        """
        terminal = sys.stdin.fileno()
        termios.tcdrain(terminal)  # After `bg`, this waits for `fg`.
        before = termios.tcgetattr(terminal)
        try:
            _set_raw_mode(terminal)
            reader = _KeyReader(terminal)
            write(sys.stdout, _MARK_PASTES)
            yield reader.read
        finally:
            with suppress(termios.error, OSError):  # The terminal may be gone.
                # This also discards unread keys, which the shell would try to run.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
                write(sys.stdout, _STOP_MARKING_PASTES)

    def _set_raw_mode(terminal: int) -> None:
        mode = termios.tcgetattr(terminal)
        mode[0] &= ~termios.IXON  # Ctrl-S would freeze the screen.
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        # Ctrl-Z and Ctrl-\ become ordinary keys. As signals they would also reach a script that
        # started the game, and the shell would get the terminal back while it is in this mode.
        mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
        termios.tcsetattr(terminal, termios.TCSANOW, mode)

    class _KeyReader:
        """Reads keys from a terminal that is in raw mode."""

        def __init__(self, terminal: int) -> None:
            self._terminal = terminal
            self._decoder = KeyDecoder(sys.stdin.encoding)
            self._last_read_at = time.monotonic()
            # A Ctrl-D typed before the mode was set arrives as NUL. A later NUL is Ctrl-Space.
            self._typed_ahead = self._wait_for_keys(0).replace("\0", LEAVE)

        def read(self, seconds: float) -> str:
            keys, self._typed_ahead = self._typed_ahead, ""
            return keys or self._wait_for_keys(seconds)

        def _wait_for_keys(self, seconds: float) -> str:
            if not select.select([self._terminal], [], [], seconds)[0]:
                return self._decoder.after_silence(time.monotonic() - self._last_read_at)
            self._last_read_at = time.monotonic()
            data = os.read(self._terminal, 4096)
            return self._decoder.feed(data) if data else LEAVE
