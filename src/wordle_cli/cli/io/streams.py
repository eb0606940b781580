"""Replacements for the standard streams that cope with closed, full and non-blocking pipes.

They are installed as `sys.stdin`, `sys.stdout` and `sys.stderr`, so Click and rich use them too.
When a non-blocking pipe is not ready, they wait. They do not make it blocking, because the parent
process shares that flag.
"""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO, cast

from wordle_cli.cli.io.output import OutputClosed, is_terminal

if TYPE_CHECKING:
    from typing_extensions import Buffer

_READER_GONE = {errno.EPIPE, errno.ECONNRESET}  # Some programs pass a socket, not a pipe.
if sys.platform == "win32":
    _READER_GONE.add(errno.EINVAL)


class _Stream(io.RawIOBase):
    """Wraps the unbuffered layer of one of Python's standard streams."""

    def __init__(self, original: TextIO) -> None:
        self._raw = cast(io.RawIOBase, getattr(original.buffer, "raw", original.buffer))
        self._original = original  # Kept, because it closes its file when it is collected.
        self.name = original.name

    def fileno(self) -> int:
        return self._raw.fileno()

    def isatty(self) -> bool:
        return self._raw.isatty()

    def readable(self) -> bool:
        return self._raw.readable()

    def writable(self) -> bool:
        return self._raw.writable()

    def _wait(self) -> None:
        from select import select  # Imported here because it is seldom needed.

        select([self] if self.readable() else [], [self] if self.writable() else [], [])


class _Input(_Stream):
    """Standard input. A read waits until there is data, or the input has ended."""

    def readinto(self, buffer: "Buffer") -> int:
        while (size := self._raw.readinto(buffer)) is None:
            self._wait()
        return size


class _Output(_Stream):
    """Standard output. Nothing is buffered, so nothing can fail or hang when the program exits."""

    def write(self, data: "Buffer") -> int:
        whole = rest = memoryview(data)
        while rest:
            try:
                size = self._raw.write(rest)
            except OSError as error:
                if error.errno in _READER_GONE:
                    raise OutputClosed from None
                raise
            if size is None:
                self._wait()
            else:
                rest = rest[size:]
        return len(whole)


class _Errors(_Output):
    """Standard error. A failed write is ignored, because there is nowhere left to report it."""

    def write(self, data: "Buffer") -> int:
        with suppress(OutputClosed, OSError):
            super().write(data)
        return len(memoryview(data))


def prepare_streams() -> None:
    """Install the replacement streams. Call this once, before anything is read or written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The shell closed it, as with `>&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the process ends)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Input(sys.stdin)), _encoding(sys.stdin))
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(kind(stream), _encoding(stream), "backslashreplace", write_through=True)
        for kind, stream in ((_Output, sys.stdout), (_Errors, sys.stderr))
    )
    if sys.platform == "win32":
        from wordle_cli.cli.io.windows import allow_escape_codes

        if not all(map(allow_escape_codes, filter(is_terminal, (sys.stdout, sys.stderr)))):
            os.environ["TERM"] = "dumb"  # This tells rich to send no escape codes.


def _encoding(stream: TextIO) -> str:
    """Return UTF-8, unless the stream is a terminal or the user has chosen an encoding.

    Piped input is read as UTF-8, and a program must be able to send back a name that it was given.
    """
    chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    return stream.encoding if chosen or is_terminal(stream) else "utf-8"
