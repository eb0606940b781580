"""Opens a ZIP in place. Nothing is unpacked to disk, and nothing past a limit."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit, Source

# A ZIP file is read in place, whatever its size. One from a pipe has to be held in memory.
_PIPED_LIMIT = Limit("a ZIP on stdin", 512, "Save it as a file, and give the file's name.")
_ENCRYPTED_FLAG = 1
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


@contextmanager
def opened_zip(source: Source) -> Iterator[zipfile.ZipFile]:
    stream = source.stream if source.stream.seekable() else io.BytesIO(source.read(_PIPED_LIMIT))
    try:
        with zipfile.ZipFile(stream) as archive:
            yield archive
    except BadInput:  # It is a ValueError too, but it already names its cause.
        raise
    except _FAULTS:
        raise BadInput(
            f"{source.name} is a damaged ZIP or workbook. Export or save it again."
        ) from None


def check_members(name: str, members: Sequence[zipfile.ZipInfo], limit: Limit) -> None:
    """Refuse these files of the ZIP `name`, unless they can be unpacked within the limit."""
    if sum(it.file_size for it in members) > limit.size:
        raise limit.exceeded_by(f"When unpacked, {name}")
    if any(it.flag_bits & _ENCRYPTED_FLAG for it in members):
        raise BadInput(f"{name} is an encrypted ZIP. Unpack it with its password first.")
    # With other methods, Python can't stop unpacking when it reaches the limit.
    if any(it.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for it in members):
        raise BadInput(f"{name} is a ZIP with an unusual kind of compression. Unpack it first.")
