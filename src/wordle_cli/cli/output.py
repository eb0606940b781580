"""Writing to stdout and stderr, which may be closed, full or short of characters."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from wordle_cli.errors import BadInput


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
