"""Reading and replacing a file, so that a kill or a full disk leaves the old contents or the new.

Each path has had its symlinks resolved, since a save would replace the link.
"""

import errno
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from wordle_cli.storage.lock import retried

_Result = TypeVar("_Result")

# Windows denies a rename while a reader has the file open, and a reader while it is being renamed.
_DENIAL_SECONDS = 5 if sys.platform == "win32" else 0


class UnsuitableFile(OSError):
    """What is at the path is not for reading. `strerror` says what it is."""


def read_file(path: str, most_mib: int) -> bytes:
    """A missing file reads as an empty one."""
    if (status := _status(path)) is None:
        return b""
    if status.st_size > most_mib << 20:
        raise UnsuitableFile(errno.EFBIG, f"is over the limit of {most_mib} MiB")
    with _once_allowed(lambda: open(path, "rb")) as file:
        return file.read()


def replace_file(path: str, data: bytes) -> None:
    """The caller holds the lock, so one name serves for the temporary file and none pile up."""
    old = _status(path)
    # A rename would go through whatever the file's mode is, and root passes os.access.
    if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")

    temporary = f"{path}.tmp"
    with suppress(FileNotFoundError):
        os.unlink(temporary)
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if old:
                _keep_access(file.fileno(), old)
            file.write(data)
            file.flush()
            _flush(file.fileno())
        _once_allowed(lambda: os.replace(temporary, path))
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise
    _flush_folder(os.path.dirname(path))


def _status(path: str) -> os.stat_result | None:
    """None only if there is no such file: any other failure may hide one."""
    try:
        status = _once_allowed(lambda: os.lstat(path))
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise UnsuitableFile(errno.EINVAL, "is not a regular file")
    return status


def _once_allowed(attempt: Callable[[], _Result]) -> _Result:
    return retried(attempt, PermissionError, _DENIAL_SECONDS)


def _keep_access(descriptor: int, old: os.stat_result) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.fchown(descriptor, -1, old.st_gid)
            os.fchown(descriptor, old.st_uid, -1)  # Only root may, as in a cron job.
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":  # There, fsync stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # A network folder can't do more than fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _flush_folder(folder: str) -> None:
    """Makes the rename outlive a power cut, on the systems that can flush a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
