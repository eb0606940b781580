"""Reading keys as they are pressed. prompt_toolkit reads them, from a terminal or a console."""

import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit.input import Input, create_input

# Each of these holds the characters that a terminal may send for one action.
ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04"  # Ctrl-D.
SUSPEND = "\x1a"  # Ctrl-Z.
TAB = "\t"

# prompt_toolkit's parser would type the letters of an escape sequence that it does not know.
_SEQUENCE = re.compile(r"(\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[ -~]|[^\[O\x00-\x1f]))")
_START_OF_SEQUENCE = re.compile(r"\x1b(?:\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?\Z")
_ESCAPE, _PASTE_START, _PASTE_END = "\x1b", "\x1b[200~", "\x1b[201~"
_UNDECODED = re.compile("[\ud800-\udfff]")
_PAUSE_SECONDS = 0.3  # A key that comes after this long was pressed by a person.


def is_letter(key: str) -> bool:
    """Say whether the key is a letter of any language. Bytes that can't be decoded count as one."""
    return key.isalpha() or key == "\N{REPLACEMENT CHARACTER}"


def is_accent(key: str) -> bool:
    """Say whether the key is a combining mark, which belongs to the letter before it."""
    return unicodedata.category(key).startswith("M")


class Keyboard:
    """Gives a character for each key. It ignores arrows, function keys and Alt keys.

    Over a slow connection, a sequence or a paste can arrive in pieces, with long gaps between them.
    """

    def __init__(self, input: Input) -> None:
        self._input = input
        self._last_text_at = time.monotonic()
        self._unfinished = ""  # The start of an escape sequence.
        self._gave_escape = False
        self._in_paste = False
        # A Ctrl-D typed before raw mode was set arrives as NUL. A later NUL is Ctrl-Space.
        self._typed_ahead = self._next_keys(0).replace("\0", LEAVE)

    def read(self, seconds: float) -> str:
        """Wait at most this long for keys."""
        keys, self._typed_ahead = self._typed_ahead, ""
        return keys or self._next_keys(seconds)

    def _next_keys(self, seconds: float) -> str:
        text = _UNDECODED.sub("\N{REPLACEMENT CHARACTER}", _read(self._input, seconds))
        if self._input.closed:
            return LEAVE
        has_paused = time.monotonic() - self._last_text_at >= _PAUSE_SECONDS
        if not text:
            return self._escape_key() if has_paused else ""
        if has_paused:
            self._resume_with(text[0])
        self._last_text_at, self._gave_escape = time.monotonic(), False
        text = self._unfinished + text
        start = _START_OF_SEQUENCE.search(text)
        self._unfinished = start[0] if start else ""
        return "".join(map(self._keys_in, _SEQUENCE.split(text.removesuffix(self._unfinished))))

    def _escape_key(self) -> str:
        """Give the Escape key once. It may still prove to be the start of a sequence."""
        is_new = self._unfinished == _ESCAPE and not self._gave_escape
        self._gave_escape = True
        return _ESCAPE * is_new

    def _resume_with(self, key: str) -> None:
        """After a pause, stop waiting for whatever this key can't be the rest of."""
        if self._unfinished == _ESCAPE and key not in "[O":  # That was the Escape key itself.
            self._unfinished = ""
        if key == BACKSPACE[0]:  # Terminals don't paste it, so the end of the paste was lost.
            self._in_paste = False

    def _keys_in(self, part: str) -> str:
        """`part` is one escape sequence, or the text between two."""
        if part in (_PASTE_START, _PASTE_END):
            self._in_paste = part == _PASTE_START
        if _SEQUENCE.fullmatch(part):
            return ""
        if self._in_paste:  # A pasted line break must not make a guess.
            return "".join(it for it in part if is_letter(it) or is_accent(it))
        return part


@contextmanager
def raw_keyboard() -> Iterator[Keyboard]:
    """Make each key arrive at once. Use it for a whole game, as a change of mode can lose keys."""
    input = create_input()
    with _raw_mode(input):
        yield Keyboard(input)


if sys.platform == "win32":
    from wordle_cli.cli.io import windows

    def _read(input: Input, seconds: float) -> str:
        presses = input.read_keys() if windows.wait_for_input(sys.stdin, seconds) else []
        return "".join(press.data for press in presses)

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

    from prompt_toolkit.input.vt100 import Vt100Input

    from wordle_cli.cli.io.output import write

    def _read(input: Input, seconds: float) -> str:
        assert isinstance(input, Vt100Input)
        return (
            input.stdin_reader.read() if select.select([input.fileno()], [], [], seconds)[0] else ""
        )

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
