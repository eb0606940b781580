"""A real pseudo-terminal with an emulated screen, for the tests and the manual's pictures."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Sequence

import pyte

_PATIENCE_SECONDS = 60
_SECOND_SCREEN, _DIM, _BLINK = 1049, 2, 5


class Screen(pyte.Screen):
    """Adds what pyte lacks: the alternate screen, and dim text, which is stored as `blink`."""

    _first_screen = None

    @property
    def is_alternate(self) -> bool:
        return self._first_screen is not None

    def set_mode(self, *modes: int, **kwargs: bool) -> None:
        if _SECOND_SCREEN in modes:
            self._first_screen = dict(self.buffer), self.cursor.y
            self.buffer.clear()
        super().set_mode(*modes, **kwargs)

    def reset_mode(self, *modes: int, **kwargs: bool) -> None:
        if _SECOND_SCREEN in modes and self._first_screen:
            self.buffer.clear()
            self.buffer.update(self._first_screen[0])
            self.cursor_position(self._first_screen[1] + 1, 1)
            self._first_screen = None
        super().reset_mode(*modes, **kwargs)

    def select_graphic_rendition(self, *attrs: int, **_: bool) -> None:
        is_dim = attrs[:1] == (_DIM,)
        super().select_graphic_rendition(*((_BLINK, *attrs[1:]) if is_dim else attrs))


class Terminal:
    """Runs `wordle` with these arguments. Upper-case keywords are environment variables.

    `screen` is what a user would see, and `raw` is every byte that the program has written.
    """

    def __init__(
        self,
        *args: str,
        columns: int = 80,
        lines: int = 24,
        program: Sequence[str] = (sys.executable, "-m", "wordle_cli"),
        **variables: str,
    ) -> None:
        self.screen = Screen(columns, lines)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._user_side, self._program_side = os.openpty()
        self.resize(columns, lines)
        self._first_mode = termios.tcgetattr(self._program_side)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*program, *args],
            stdin=self._program_side,
            stdout=self._program_side,
            stderr=self._program_side,
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **variables},
            start_new_session=True,
            preexec_fn=_allow_ctrl_c,
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._user_side)
        os.close(self._program_side)

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def is_restored(self) -> bool:
        """Whether the terminal's mode and cursor are as they were at the start."""
        return (
            termios.tcgetattr(self._program_side) == self._first_mode
            and not self.screen.cursor.hidden
        )

    @property
    def foreground_job(self) -> int:
        """The process group that has the terminal now."""
        return os.tcgetpgrp(self._user_side)

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        fcntl.ioctl(self._program_side, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def type(self, keys: str, encoding: str = "utf-8") -> None:
        os.write(self._user_side, keys.encode(encoding))

    def wait_for(self, text: str) -> None:
        """Wait until `text` is on the screen. Spaces and box edges between letters are ignored."""
        self.wait_until(lambda: _squeezed(text) in _squeezed(self.text))

    def wait_for_exit(self) -> int:
        self._read_until(lambda: self.process.poll() is not None, seconds_between=0.005)
        while self.read(0):
            pass
        return self.process.returncode

    def wait_until(self, condition: Callable[[], bool]) -> None:
        """Wait until the condition holds, and then for the rest of what was being written."""
        self._read_until(lambda: condition() and not self._is_mid_frame)
        while not self.screen.is_alternate and self.read():
            pass

    @property
    def _is_mid_frame(self) -> bool:
        """A game draws each frame from the top line to the bottom one."""
        return self.screen.is_alternate and self.screen.cursor.y < self.screen.lines - 1

    def _read_until(self, condition: Callable[[], bool], seconds_between: float = 0.05) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen stayed at:\n{self.text}")
            self.read(seconds_between)

    def receive(self, seconds: float = 0.05) -> bytes:
        """Return the output that comes within that time, without putting it on the screen."""
        if not select.select([self._user_side], [], [], seconds)[0]:
            return b""
        return os.read(self._user_side, 1 << 16)

    def read(self, seconds: float = 0.05) -> bool:
        """Put the output that comes within that time on the screen, and say whether any came."""
        data = self.receive(seconds)
        self.raw += data
        self._stream.feed(data)
        return bool(data)


def _allow_ctrl_c() -> None:
    """Run in the new process, so that Ctrl-C interrupts it as it would under a shell."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # Only a controlling terminal sends signals.
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits an ignored SIGINT.


def _squeezed(text: str) -> str:
    return text.replace(" ", "").replace("│", "").replace("\n", "")
