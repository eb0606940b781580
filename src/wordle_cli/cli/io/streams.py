"""Standard streams that hold up, whatever the parent process has handed over.

They take the place of Python's own, so Click's help and rich's drawing go through them too. They
wait on a non-blocking descriptor rather than clear its flag, which the parent shares.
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

_READER_GONE = {errno.EPIPE, errno.ECONNRESET}  # Some parents hand over a socket for a pipe.
if sys.platform == "win32":
    _READER_GONE.add(errno.EINVAL)


class _Stream(io.RawIOBase):
    """One of Python's standard streams, below its buffer."""

    def __init__(self, original: TextIO) -> None:
        self._raw = cast(io.RawIOBase, getattr(original.buffer, "raw", original.buffer))
        self._original = original  # It would close its file if it were dropped.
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
        from select import select  # Seldom needed.

        select([self] if self.readable() else [], [self] if self.writable() else [], [])


class _Input(_Stream):
    def readinto(self, buffer: "Buffer") -> int:
        while (size := self._raw.readinto(buffer)) is None:
            self._wait()
        return size


class _Output(_Stream):
    def write(self, data: "Buffer") -> int:
        """Keeps nothing back, so nothing is left to fail, or to stall, on the way out."""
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
    def write(self, data: "Buffer") -> int:
        """If this fails there is nowhere left to complain, and the exit status still tells."""
        with suppress(OutputClosed, OSError):
            super().write(data)
        return len(memoryview(data))


def prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # As after `>&-`.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 (open until the process ends)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Input(sys.stdin)), _encoding(sys.stdin))
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(kind(stream), _encoding(stream), "backslashreplace", write_through=True)
        for kind, stream in ((_Output, sys.stdout), (_Errors, sys.stderr))
    )
    if sys.platform == "win32":
        from wordle_cli.cli.io.windows import allow_escape_codes

        if not all(map(allow_escape_codes, filter(is_terminal, (sys.stdout, sys.stderr)))):
            os.environ["TERM"] = "dumb"  # Which tells rich to send none.


def _encoding(stream: TextIO) -> str:
    """Input is UTF-8 everywhere, and a program must be able to send back a name that it read."""
    chosen = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    return stream.encoding if chosen or is_terminal(stream) else "utf-8"
