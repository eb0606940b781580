"""Writing to stdout and stderr, where a person may be watching or the reader may have left."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import TextIO

from wordle_cli.domain.interfaces import Progress
from wordle_cli.errors import BadInput

_QUIET_SECONDS = 0.1

progress_bars_enabled = ContextVar("progress_bars_enabled", default=True)


class OutputClosed(Exception):
    """Nobody reads stdout any more, as after `| head`."""


@contextmanager
def reader_needed_after(line: int) -> Iterator[None]:
    """For replies to stdin, where a reader that has left means that work is left undone."""
    try:
        yield
    except OutputClosed:
        raise BadInput(f"Nobody reads the replies: stopped after line {line}.") from None


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # Which NUL claims too.
        from wordle_cli.cli.io.windows import console_mode

        return console_mode(stream) is not None
    return stream.isatty()


def write(stream: TextIO, text: str) -> None:
    stream.write(text)
    stream.flush()


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It appears only on a terminal, and only once the work proves to be long."""
    shows = progress_bars_enabled.get() and is_terminal(sys.stderr)
    shown_from = time.monotonic() + _QUIET_SECONDS
    update: Progress | None = None

    def advance(done: int, total: int) -> None:
        nonlocal update
        if update is None and shows and time.monotonic() >= shown_from:
            update = _start_bar(label, total, stack)
        if update is not None:
            update(done, total)

    with ExitStack() as stack:
        yield advance


def _start_bar(label: str, total: int, stack: ExitStack) -> Progress:
    from rich.console import Console
    from rich.progress import Progress as Bar

    bar = Bar(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=total)
    stack.enter_context(bar)
    return lambda done, total: bar.update(task, completed=done, total=total)
