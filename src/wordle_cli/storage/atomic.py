"""Reading and replacing a file, so that a kill or a full disk leaves the old contents or the new.

The caller resolves any symlink in a path first. Otherwise a save would replace the link itself.
"""

import errno
import os
import stat
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from wordle_cli.storage.lock import retry

_Result = TypeVar("_Result")

TEMPORARY_SUFFIX = ".tmp"

# Windows denies a rename while a reader has the file open, and a read while the file is renamed.
_DENIAL_SECONDS = 5 if sys.platform == "win32" else 0


class UnsuitableFile(OSError):
    """The path leads to something that is too large, or is not a regular file."""


def read_file(path: str, max_mib: int) -> bytes:
    """Return the contents of a file. A missing file reads as an empty one."""
    if (status := _status(path)) is None:
        return b""
    if status.st_size > max_mib << 20:
        raise UnsuitableFile(errno.EFBIG, f"is over the limit of {max_mib} MiB")
    with _retry_if_denied(lambda: open(path, "rb")) as file:
        return file.read()


def replace_file(path: str, chunks: Iterable[bytes], access_from: str | None = None) -> None:
    """Write the chunks to a temporary file, flush it to the disk, and rename it to `path`.

    The file takes the mode, group and owner of the file `access_from`. Without that, an existing
    file keeps its own, and a new file is private.

    The caller must hold the lock. The temporary file can then always have the same name, so
    killed commands do not leave more and more of them.
    """
    model = _status(access_from or path)
    # A rename ignores the file's mode, and os.access is always true for root, so check both.
    if model and not access_from and not (model.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")

    temporary = path + TEMPORARY_SUFFIX
    with suppress(FileNotFoundError):
        os.unlink(temporary)
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if model:
                _copy_access(model, file.fileno())
            file.writelines(chunks)
            file.flush()
            _flush(file.fileno())
        _retry_if_denied(lambda: os.replace(temporary, path))
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise
    _flush_folder(os.path.dirname(path))


def copy_file(source: str, path: str) -> None:
    """Copy a file of any size, with its mode, group and owner, as safely as `replace_file`."""
    with open(source, "rb") as file:
        replace_file(path, iter(lambda: file.read(1 << 20), b""), access_from=source)


def restrict_like(model_path: str, paths: Iterable[str]) -> None:
    """Close these files to anyone who may not use the model, as far as we are allowed to."""
    if sys.platform != "win32":
        model = os.stat(model_path)
        for path in paths:
            with suppress(OSError), open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW)) as file:
                old = os.fstat(file.fileno())
                if old.st_mode & ~model.st_mode & 0o077:
                    os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode & (model.st_mode | 0o700)))
                if old.st_gid != model.st_gid and old.st_mode & 0o070:
                    os.fchown(file.fileno(), -1, model.st_gid)


def make_folder(path: str) -> None:
    """Create a folder with the mode, group and owner of its parent. The caller holds the lock.

    The folder gets its name last, so a kill can't leave one that other users are unable to use.
    """
    parent, temporary = os.path.dirname(path), path + TEMPORARY_SUFFIX
    with suppress(FileNotFoundError):
        os.rmdir(temporary)
    os.mkdir(temporary)
    try:
        if sys.platform != "win32":
            descriptor = os.open(temporary, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            try:
                _copy_access(os.stat(parent), descriptor)
            finally:
                os.close(descriptor)
        os.rename(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.rmdir(temporary)
        raise
    _flush_folder(parent)


def _status(path: str) -> os.stat_result | None:
    """Return None only if there is no such file. Any other failure could be hiding a file."""
    try:
        status = _retry_if_denied(lambda: os.lstat(path))
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise UnsuitableFile(errno.EINVAL, "is not a regular file")
    return status


def _retry_if_denied(action: Callable[[], _Result]) -> _Result:
    return retry(action, PermissionError, _DENIAL_SECONDS)


def _copy_access(model: os.stat_result, descriptor: int) -> None:
    """Give an open file the model's mode, and also its group and owner if we are allowed to."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.fchown(descriptor, -1, model.st_gid)
            os.fchown(descriptor, model.st_uid, -1)  # Only root may do this, as in a cron job.
        os.fchmod(descriptor, stat.S_IMODE(model.st_mode))


def _flush(descriptor: int) -> None:
    """Wait until what was written is really on the disk."""
    if sys.platform == "darwin":  # On macOS, fsync only reaches the drive's cache.
        import fcntl

        with suppress(OSError):  # A network folder supports only fsync.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _flush_folder(folder: str) -> None:
    """Make a rename survive a power cut, on the systems that can flush a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
