"""Writing to stdout and stderr, and showing the progress of long work."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import TextIO

from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.errors import BadInput

_QUIET_SECONDS = 0.1  # Work that ends sooner than this gets no progress bar.

progress_bars_enabled = ContextVar("progress_bars_enabled", default=True)


class OutputClosed(Exception):
    """The program that was reading stdout has stopped, as `head` does."""


@contextmanager
def reader_needed_after(line: int) -> Iterator[None]:
    """Treat a closed stdout as an error while replying to this line of stdin.

    A closed stdout is usually harmless. Here it means that the later lines will not be run.
    """
    try:
        yield
    except OutputClosed:
        raise BadInput(f"Nobody reads the replies: stopped after line {line}.") from None


def is_terminal(stream: TextIO) -> bool:
    """Say whether the stream is connected to a terminal."""
    if sys.platform == "win32" and stream.isatty():  # On Windows, that is true of NUL too.
        from wordle_cli.cli.io.windows import console_mode

        return console_mode(stream) is not None
    return stream.isatty()


def write(stream: TextIO, text: str) -> None:
    """Write the text at once, so that stdout and stderr stay in order."""
    stream.write(text)
    stream.flush()


@contextmanager
def progress_bar(label: str) -> Iterator[ProgressCallback]:
    """Provide a function to which work reports its progress.

    A bar appears only if stderr is a terminal, and only once the work has proved to be long.
    """
    shows = progress_bars_enabled.get() and is_terminal(sys.stderr)
    shown_from = time.monotonic() + _QUIET_SECONDS
    update: ProgressCallback | None = None

    def advance(done: int, total: int) -> None:
        nonlocal update
        if update is None and shows and time.monotonic() >= shown_from:
            update = _start_bar(label, total, stack)
        if update is not None:
            update(done, total)

    with ExitStack() as stack:
        yield advance


def _start_bar(label: str, total: int, stack: ExitStack) -> ProgressCallback:
    from rich.console import Console
    from rich.progress import Progress as Bar

    bar = Bar(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=total)
    stack.enter_context(bar)
    bar.console.show_cursor()  # If it were hidden, a signal or Ctrl-Z would leave it so.
    return lambda done, total: bar.update(task, completed=done, total=total)
