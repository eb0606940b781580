"""Somewhere for replies to wait until their changes are saved, however many there are."""

import pickle
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import TypeVar

_Item = TypeVar("_Item")
_BYTES_IN_MEMORY = 1 << 20


def spooled(items: Iterable[_Item], stack: ExitStack) -> Iterator[_Item]:
    """Takes all the items now, and gives them back later. They keep until `stack` closes."""
    file = stack.enter_context(SpooledTemporaryFile(_BYTES_IN_MEMORY))  # noqa: SIM115
    total = 0
    for item in items:
        pickle.dump(item, file)
        total += 1
    file.seek(0)
    return (pickle.load(file) for _ in range(total))
