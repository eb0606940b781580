"""Taking turns between processes. The system frees a lock when its holder dies."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

_Result = TypeVar("_Result")
_POLL_SECONDS = 0.01


def retried(attempt: Callable[[], _Result], busy: type[OSError], patience: float) -> _Result:
    """Tries again for `patience` seconds while it raises `busy`."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(busy):
            return attempt()
        time.sleep(_POLL_SECONDS)
    return attempt()


if sys.platform == "win32":
    from filelock import FileLock

    @contextmanager
    def locked(path: str, patience: float) -> Iterator[None]:
        with FileLock(path).acquire(patience, _POLL_SECONDS):
            yield

else:
    import fcntl

    _MODE = 0o664

    @contextmanager
    def locked(path: str, patience: float) -> Iterator[None]:
        """Holds the lock file at `path`, or raises TimeoutError after `patience` seconds."""
        descriptor = _open(path)
        try:
            if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                raise OSError(errno.EINVAL, f"{path} is not a regular file")
            with suppress(PermissionError):  # Undoes a strict umask, if the file is ours.
                os.fchmod(descriptor, _MODE)
            _take(descriptor, patience)
            yield
        finally:
            os.close(descriptor)

    def _open(path: str) -> int:
        """NFS locks only a file that is open for writing. Elsewhere, reading is enough."""
        flags = os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK  # Or opening a FIFO would wait.
        try:
            return os.open(path, flags | os.O_RDWR, _MODE)
        except PermissionError:
            return os.open(path, flags | os.O_RDONLY, _MODE)

    def _take(descriptor: int, patience: float) -> None:
        exclusive = fcntl.LOCK_EX | fcntl.LOCK_NB
        try:
            retried(lambda: fcntl.flock(descriptor, exclusive), BlockingIOError, patience)
        except BlockingIOError:
            raise TimeoutError from None
