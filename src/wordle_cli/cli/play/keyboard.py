"""Reading keys as they are pressed. prompt_toolkit reads them, from a terminal or a console."""

import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.keys import Keys

# Each of these holds the characters that a terminal may send for one action.
ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04"  # Ctrl-D.
SUSPEND = "\x1a"  # Ctrl-Z.
TAB = "\t"

# prompt_toolkit would type the letters of an escape sequence that it does not know.
_SEQUENCE = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[ -~]|[^\[O\x00-\x1f])")
_UNDECODED = re.compile("[\ud800-\udfff]")
_SILENCE_SECONDS = 0.3  # After this, stop waiting for the rest of a sequence or a paste.


def is_letter(key: str) -> bool:
    """Say whether the key is a letter of any language. Bytes that can't be decoded count as one."""
    return key.isalpha() or key == "\N{REPLACEMENT CHARACTER}"


def is_accent(key: str) -> bool:
    """Say whether the key is a combining mark, which belongs to the letter before it."""
    return unicodedata.category(key).startswith("M")


class Keyboard:
    """Gives a character for each key. It ignores arrows, function keys and Alt keys."""

    def __init__(self, input: Input) -> None:
        self._input = input
        self._last_key_at = time.monotonic()
        # A Ctrl-D typed before raw mode was set arrives as NUL. A later NUL is Ctrl-Space.
        self._typed_ahead = self._next_keys(0).replace("\0", LEAVE)

    def read(self, seconds: float) -> str:
        """Wait at most this long for keys."""
        keys, self._typed_ahead = self._typed_ahead, ""
        return keys or self._next_keys(seconds)

    def _next_keys(self, seconds: float) -> str:
        presses = []
        if _wait(self._input, seconds):
            presses, self._last_key_at = self._input.read_keys(), time.monotonic()
        elif time.monotonic() - self._last_key_at >= _SILENCE_SECONDS:
            if parser := getattr(self._input, "vt100_parser", None):
                parser.feed("\x1b[201~")  # The mark that ends a paste can be lost.
            presses = self._input.flush_keys()
        keys = ""
        for press in presses:
            text = _UNDECODED.sub("\N{REPLACEMENT CHARACTER}", press.data)
            if press.key is Keys.BracketedPaste:  # A pasted line break must not make a guess.
                text = "".join(it for it in text if is_letter(it) or is_accent(it))
            keys += text
        return LEAVE if self._input.closed else _SEQUENCE.sub("", keys)


@contextmanager
def raw_keyboard() -> Iterator[Keyboard]:
    """Make each key arrive at once. Use it for a whole game, as a change of mode can lose keys."""
    input = create_input()
    with _raw_mode(input):
        yield Keyboard(input)


if sys.platform == "win32":
    from wordle_cli.cli.io import windows

    def _wait(input: Input, seconds: float) -> bool:
        return windows.wait_for_input(sys.stdin, seconds)

    @contextmanager
    def _raw_mode(input: Input) -> Iterator[None]:
        """The console needs no change of mode, so Ctrl-C works as it always does."""
        # Quick typing would be taken for a paste.
        vars(input)["console_input_reader"].recognize_paste = False
        try:
            yield
        finally:
            windows.drop_input(sys.stdin)  # The shell would try to run the unread keys.

else:
    import select
    import termios

    from wordle_cli.cli.io.output import write

    def _wait(input: Input, seconds: float) -> bool:
        return bool(select.select([input.fileno()], [], [], seconds)[0])

    @contextmanager
    def _raw_mode(input: Input) -> Iterator[None]:
        terminal = input.fileno()
        termios.tcdrain(terminal)  # After `bg`, this waits for `fg`.
        with input.raw_mode():
            # Ctrl-C stays a signal, so that it can stop a slow review. Ctrl-Z and Ctrl-\ do not:
            # they would also reach a script that started the game, and leave the terminal raw.
            mode = termios.tcgetattr(terminal)
            mode[3] |= termios.ISIG
            mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
            termios.tcsetattr(terminal, termios.TCSANOW, mode)
            try:
                write(sys.stdout, "\x1b[?2004h")  # This asks the terminal to mark each paste.
                yield
            finally:
                with suppress(termios.error, OSError):  # The terminal may be gone.
                    termios.tcflush(terminal, termios.TCIFLUSH)  # The shell would run unread keys.
                    write(sys.stdout, "\x1b[?2004l")
