"""A real pseudo-terminal with an emulated screen, for the tests and the README's pictures."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable

import pyte

_PATIENCE_SECONDS = 30


class Terminal:
    """Runs `wordle` with these arguments. Upper-case keywords are environment variables."""

    def __init__(self, *args: str, columns: int = 80, lines: int = 24, **variables: str) -> None:
        self.screen = pyte.Screen(columns, lines)
        self.raw = b""
        self._stream = pyte.ByteStream(self.screen)
        self._near, self._far = os.openpty()
        self.resize(columns, lines)
        self._first_mode = termios.tcgetattr(self._far)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "wordle_cli", *args],
            stdin=self._far,
            stdout=self._far,
            stderr=self._far,
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **variables},
            start_new_session=True,
            preexec_fn=_heed_ctrl_c,
        )

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._near)
        os.close(self._far)

    @property
    def text(self) -> str:
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def is_restored(self) -> bool:
        return termios.tcgetattr(self._far) == self._first_mode and not self.screen.cursor.hidden

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        fcntl.ioctl(self._far, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def type(self, keys: str) -> None:
        os.write(self._near, keys.encode())

    def wait_for(self, text: str) -> None:
        """Until `text` is on the screen, whatever the spaces and box edges between its letters."""
        self.wait_until(lambda: _squeezed(text) in _squeezed(self.text))

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def wait_until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen stayed at:\n{self.text}")
            self._read()
        while self._read():  # The rest of that frame.
            pass

    def _read(self) -> bool:
        if not select.select([self._near], [], [], 0.05)[0]:
            return False
        data = os.read(self._near, 1 << 16)
        self.raw += data
        # pyte has no second screen, so leaving it is played as a return to an empty first one.
        self._stream.feed(data.replace(b"\x1b[?1049l", b"\x1b[2J\x1b[H"))
        return True


def _heed_ctrl_c() -> None:
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # Only a controlling terminal sends signals.
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background shell hands down an ignored one.


def _squeezed(text: str) -> str:
    return text.replace(" ", "").replace("│", "").replace("\n", "")
