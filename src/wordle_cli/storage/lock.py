"""Taking turns between processes. The system frees a lock when its holder dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_POLL_SECONDS = 0.01

if sys.platform == "win32":
    from filelock import FileLock

    @contextmanager
    def locked(path: str, patience: float) -> Iterator[None]:
        with FileLock(path, timeout=patience, poll_interval=_POLL_SECONDS):
            yield

else:
    import fcntl

    @contextmanager
    def locked(path: str, patience: float) -> Iterator[None]:
        """Holds the lock file at `path`, or raises TimeoutError after `patience` seconds."""
        # Reading is enough to lock, so other users need no more than that.
        descriptor = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, 0o644)
        try:
            with suppress(PermissionError):  # Undoes a strict umask, if the file is ours.
                os.fchmod(descriptor, 0o644)
            deadline = time.monotonic() + patience
            while not _try_lock(descriptor):
                if time.monotonic() >= deadline:
                    raise TimeoutError
                time.sleep(_POLL_SECONDS)
            yield
        finally:
            os.close(descriptor)

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
