"""A lock file, which makes processes take turns. The system frees the lock if its holder dies."""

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


def retry(action: Callable[[], _Result], error: type[OSError], seconds: float) -> _Result:
    """Call `action` again for as long as it raises `error`, but give up after `seconds`."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(error):
            return action()
        time.sleep(_POLL_SECONDS)
    return action()


if sys.platform == "win32":
    from filelock import FileLock

    @contextmanager
    def locked(path: str, timeout: float) -> Iterator[None]:
        """Hold the lock file at `path`, or raise TimeoutError after `timeout` seconds."""
        with FileLock(path).acquire(timeout, _POLL_SECONDS):
            yield

else:
    import fcntl

    _MODE = 0o664
    _held: set[int] = set()

    def _close_in_child() -> None:
        """A forked child would share each lock, and keep it for as long as the child lives."""
        while _held:
            os.close(_held.pop())

    os.register_at_fork(after_in_child=_close_in_child)

    @contextmanager
    def locked(path: str, timeout: float) -> Iterator[None]:
        """Hold the lock file at `path`, or raise TimeoutError after `timeout` seconds."""
        descriptor = _open(path)
        _held.add(descriptor)
        try:
            if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                raise OSError(errno.EINVAL, f"{path} is not a regular file")
            # A strict umask would keep other users out. Only the file's owner can correct that.
            with suppress(PermissionError):
                os.fchmod(descriptor, _MODE)
            _acquire(descriptor, timeout)
            yield
        finally:
            if descriptor in _held:
                _held.remove(descriptor)
                with suppress(OSError):  # A child that was forked just now still has its copy.
                    fcntl.flock(descriptor, fcntl.LOCK_UN)
                os.close(descriptor)

    def _open(path: str) -> int:
        """Open the file for writing, which NFS needs for a lock. Elsewhere, reading is enough."""
        flags = os.O_CREAT | os.O_NOFOLLOW | os.O_NONBLOCK  # Opening a FIFO must not wait.
        try:
            return os.open(path, flags | os.O_RDWR, _MODE)
        except PermissionError:
            return os.open(path, flags | os.O_RDONLY, _MODE)

    def _acquire(descriptor: int, timeout: float) -> None:
        exclusive = fcntl.LOCK_EX | fcntl.LOCK_NB
        try:
            retry(lambda: fcntl.flock(descriptor, exclusive), BlockingIOError, timeout)
        except BlockingIOError:
            raise TimeoutError from None
