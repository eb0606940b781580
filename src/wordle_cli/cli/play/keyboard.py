"""Taking over the terminal, to get keys as they are pressed."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from wordle_cli.cli.play.keys import LEAVE

# Waits at most so many seconds, and returns a character for each key pressed.
ReadKeys = Callable[[float], str]

if sys.platform == "win32":
    from wordle_cli.cli.io import windows
    from wordle_cli.cli.play.keys import SUSPEND

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        try:
            yield _read
        finally:
            windows.drop_input(sys.stdin)  # The shell would try to run what was typed past the end.

    def suspend() -> None:
        """Windows has no job control. Its Ctrl-Z is the end of input."""

    def _read(seconds: float) -> str:
        key = windows.next_character(sys.stdin, seconds)
        return LEAVE if key is None or key == SUSPEND else key

else:
    import select
    import signal
    import termios

    from wordle_cli.cli.io.output import write
    from wordle_cli.cli.play.keys import Decoder

    _MARK_PASTES, _STOP_MARKING_PASTES = "\x1b[?2004h", "\x1b[?2004l"
    _LULL_SECONDS = 0.15

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """The terminal's mode is set once for a whole game: switching it can drop waiting keys."""
        terminal = sys.stdin.fileno()
        termios.tcdrain(terminal)  # After `bg` this waits for `fg`: the mode is the shell's.
        before = termios.tcgetattr(terminal)
        on_term = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            _pass_keys_on(terminal)
            reader = _Reader(terminal)
            write(sys.stdout, _MARK_PASTES)
            yield reader.read
        finally:
            signal.signal(signal.SIGTERM, on_term)
            with suppress(termios.error, OSError):  # The terminal may be gone.
                # Flushes what was typed past the end, which the shell would try to run.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, before)
                write(sys.stdout, _STOP_MARKING_PASTES)

    def suspend() -> None:
        """Stops the whole job, as the terminal would have, and returns after `fg`."""
        os.killpg(os.getpgrp(), signal.SIGTSTP)

    def _pass_keys_on(terminal: int) -> None:
        mode = termios.tcgetattr(terminal)
        mode[0] &= ~termios.IXON  # Ctrl-S would freeze the screen.
        mode[3] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        # Ctrl-Z and Ctrl-\ would hand the shell a terminal that is still in this mode.
        mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
        termios.tcsetattr(terminal, termios.TCSANOW, mode)

    class _Reader:
        def __init__(self, terminal: int) -> None:
            self._terminal = terminal
            self._decoder = Decoder()
            self._heard_at = time.monotonic()
            # A Ctrl-D typed before the mode was set arrives as NUL. A later NUL is Ctrl-Space.
            self._typed_ahead = self._listen(0).replace("\0", LEAVE)

        def read(self, seconds: float) -> str:
            keys, self._typed_ahead = self._typed_ahead, ""
            return keys or self._listen(seconds)

        def _listen(self, seconds: float) -> str:
            if not select.select([self._terminal], [], [], seconds)[0]:
                is_lull = time.monotonic() - self._heard_at >= _LULL_SECONDS
                return self._decoder.lull() if is_lull else ""
            self._heard_at = time.monotonic()
            data = os.read(self._terminal, 4096)
            return self._decoder.feed(data) if data else LEAVE
