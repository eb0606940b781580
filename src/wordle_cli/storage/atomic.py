"""Replacing a file so that a kill or a full disk leaves the old contents or the new."""

import errno
import os
import stat
import sys
from contextlib import suppress


def replace_file(path: str, data: bytes) -> None:
    """The caller holds the lock, so one name serves for the temporary file and none pile up."""
    old = os.stat(path) if os.path.exists(path) else None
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
            os.fsync(file.fileno())
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise
    _flush_folder(os.path.dirname(path))


def _keep_access(descriptor: int, old: os.stat_result) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.fchown(descriptor, -1, old.st_gid)
            os.fchown(descriptor, old.st_uid, -1)  # Only root may, as in a cron job.
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def _flush_folder(folder: str) -> None:
    """Makes the rename outlive a power cut, on the systems that can flush a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
