"""Taking over the whole terminal for a game, and giving it back however the game ends."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Self

from rich.console import Console, RenderableType
from rich.control import Control

from wordle_cli.cli.play import keyboard

# These would end the program on the spot. They are made to act like Ctrl-C, which tidies up.
_FATAL_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGALRM", "SIGUSR1", "SIGUSR2", "SIGBREAK")


class FullScreen:
    """A context manager that has the terminal's alternate screen and its keyboard.

    While the program is suspended, the shell has the terminal back as it was.
    """

    def __init__(self) -> None:
        if all(os.get_terminal_size()):  # A serial line reports a size of zero.
            # rich prefers these variables to the window's size, but they can't follow a resize.
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)
        self.console = Console()
        self._signals: set[int] = set()  # Those that have arrived, and have yet to be acted on.
        self._drawn: object = None

    def __enter__(self) -> Self:
        self._take_over()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def draw(self, picture: RenderableType) -> bool:
        """Show the picture unless it is on screen already, and say whether it was drawn."""
        wanted = picture, self.console.size
        if wanted == self._drawn:
            return False
        with self.console:  # One write for the whole frame, so that it does not flicker.
            self.console.control(Control.home())
            self._screen.update(picture)
        self._drawn = wanted
        return True

    def read_keys(self, seconds: float) -> str:
        """Wait at most this long, and return a character for each key pressed."""
        keys = self._keyboard.read(seconds)
        if sys.platform == "win32":
            return keys.replace(keyboard.SUSPEND, keyboard.LEAVE)  # Here Ctrl-Z ends the input.
        if signal.getsignal(signal.SIGTSTP) is signal.SIG_IGN:  # No shell could resume the game.
            return keys.replace(keyboard.SUSPEND, "")
        if keyboard.SUSPEND in keys or signal.SIGTSTP in self._signals:
            self._undo.close()
            os.killpg(os.getpgrp(), signal.SIGTSTP)  # Stop the whole job, until `fg`.
            self._take_over()
        elif signal.SIGCONT in self._signals:
            # SIGSTOP gives no warning, so the shell may have used the terminal since then.
            self._undo.close()
            self._take_over()
        return keys.partition(keyboard.SUSPEND)[0]

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Go back to the ordinary screen for a moment, to print something that will stay there."""
        self.console.set_alt_screen(enable=False)
        try:
            yield
        finally:
            self.console.set_alt_screen(enable=True)
            self._drawn = None

    def _take_over(self) -> None:
        with ExitStack() as undo:
            undo.enter_context(self._signals_caught())
            self._keyboard = undo.enter_context(keyboard.raw_keyboard())
            self._screen = undo.enter_context(self.console.screen())
            self._undo = undo.pop_all()
        self._signals.clear()
        self._drawn = None

    @contextmanager
    def _signals_caught(self) -> Iterator[None]:
        """Catch each signal that would stop or end the program with the terminal taken over."""
        with ExitStack() as undo:
            # On Windows, `Signals` also has console events, which can't be caught.
            for number in set(signal.Signals) & signal.valid_signals():
                if signal.getsignal(number) is not signal.SIG_DFL:
                    continue  # The parent chose to ignore it, as `nohup` does.
                if number.name in _FATAL_SIGNALS:
                    signal.signal(number, signal.default_int_handler)
                elif sys.platform != "win32" and number in (signal.SIGTSTP, signal.SIGCONT):
                    # These wait for `read_keys`, so the game never stops in the middle of a save.
                    signal.signal(number, lambda arrived, _: self._signals.add(arrived))
                    signal.siginterrupt(number, False)  # noqa: FBT003 (it takes no names)
                else:
                    continue
                undo.callback(signal.signal, number, signal.SIG_DFL)
            yield
