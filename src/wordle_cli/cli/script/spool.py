"""Somewhere for replies to wait until their changes are saved, however many there are."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from wordle_cli.errors import BadInput

_Item = TypeVar("_Item")
_BYTES_IN_MEMORY = 1 << 20


def spooled(items: Iterable[_Item], stack: ExitStack) -> Iterator[_Item]:
    """Takes all the items now, and gives them back later. They keep until `stack` closes."""
    file = stack.enter_context(SpooledTemporaryFile(_BYTES_IN_MEMORY))  # noqa: SIM115
    total = 0
    try:
        for item in items:
            pickle.dump(item, file)
            total += 1
        file.seek(0)
    except OSError as error:
        with suppress(OSError):  # It tries once more to write what it holds.
            file.close()
        raise BadInput(
            f"The temporary folder can't hold the replies: {error.strerror}. No line without a "
            "reply took effect. Free some space there, or name another folder in TMPDIR."
        ) from None
    return (pickle.load(file) for _ in range(total))
