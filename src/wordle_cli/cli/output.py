"""Writing to stdout and stderr, which may be closed, full or short of characters."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TextIO

from wordle_cli.domain.ports import Progress
from wordle_cli.errors import BadInput

_QUIET_SECONDS = 0.1


class OutputClosed(Exception):
    """Nobody reads stdout any more, as after `| head`."""


@contextmanager
def reader_needed_after(line: int) -> Iterator[None]:
    """For replies to stdin, where a reader that has left means that work is left undone."""
    try:
        yield
    except OutputClosed:
        raise BadInput(f"Nobody reads the replies: stopped after line {line}.") from None


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # As after `>&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the process ends)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # Which NUL claims too.
        from ctypes import byref, windll, wintypes
        from msvcrt import get_osfhandle

        handle = wintypes.HANDLE(get_osfhandle(stream.fileno()))
        return bool(windll.kernel32.GetConsoleMode(handle, byref(wintypes.DWORD())))
    return stream.isatty()


def write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        silence(stream)
        if stream is sys.stderr:
            return  # There is nowhere left to complain, and the exit status still tells.
        if isinstance(error, BrokenPipeError):
            raise OutputClosed from None
        raise


def silence(stream: TextIO) -> None:
    """Or Python would try to flush it again on exit, and print that failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It appears only on a terminal, and only once the work proves to be long."""
    shown_from = time.monotonic() + _QUIET_SECONDS
    update: Progress | None = None

    def advance(done: int, total: int) -> None:
        nonlocal update
        if update is None and time.monotonic() >= shown_from and is_terminal(sys.stderr):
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
