"""Turning a script's replies into text, and keeping them until the session has been saved."""

import pickle
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from wordle_cli.cli.io.output import write
from wordle_cli.cli.script.parser import InvalidLine
from wordle_cli.errors import BadInput
from wordle_cli.views.formats.base import Format
from wordle_cli.views.view import View

_CHARACTERS_PER_WRITE = 1 << 16
_BYTES_IN_MEMORY = 1 << 20

_Item = TypeVar("_Item")

Reply = tuple[int, View] | InvalidLine  # A line that ran gives its number and its view.


@dataclass(frozen=True)
class OutputChunk:
    """The text of several replies, and any message that goes with the last of them."""

    stdout: str
    stderr: str

    def write(self) -> None:
        write(sys.stdout, self.stdout)
        write(sys.stderr, self.stderr)


def format_replies(replies: Iterable[Reply], format: Format) -> Iterator[OutputChunk]:
    """Join the replies into large chunks, because a write for each one would be slow.

    A message for stderr ends its chunk, so that the two streams stay in order.
    """
    texts: list[str] = []
    size = 0
    for reply in replies:
        if not isinstance(reply, InvalidLine):
            number, view = reply
            text, message = format.reply(view, number), format.stderr(view)
        elif format.errors_are_results:
            text, message = format.reply(reply.view(), reply.number), ""
        else:
            text, message = "", reply.message()
        texts.append(text)
        size += len(text)
        if message or size > _CHARACTERS_PER_WRITE:
            yield OutputChunk("".join(texts), message)
            texts, size = [], 0
    yield OutputChunk("".join(texts), "")


def spool(items: Iterable[_Item], stack: ExitStack) -> Iterator[_Item]:
    """Store all the items now, and return an iterator that works until `stack` closes.

    Anything past the first mebibyte goes to a temporary file, so memory use does not grow.
    """
    file = stack.enter_context(SpooledTemporaryFile(_BYTES_IN_MEMORY))  # noqa: SIM115
    total = 0
    try:
        for item in items:
            pickle.dump(item, file)
            total += 1
        file.seek(0)
    except OSError as error:
        with suppress(OSError):  # Closing tries to write the buffer again, and fails again.
            file.close()
        raise BadInput(
            f"The temporary folder can't hold the replies: {error.strerror}. Only the lines that "
            "got a reply took effect. Free some space there, or name another folder in TMPDIR."
        ) from None
    return (pickle.load(file) for _ in range(total))
