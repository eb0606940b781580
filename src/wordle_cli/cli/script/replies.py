"""The answers to a script's lines, as text for stdout and stderr."""

import pickle
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from tempfile import SpooledTemporaryFile
from typing import NamedTuple, TypeVar

from wordle_cli.cli.io.output import write
from wordle_cli.cli.script.parser import Mistake
from wordle_cli.errors import BadInput
from wordle_cli.views.formats.base import Format
from wordle_cli.views.text import printable
from wordle_cli.views.view import View

_CHARACTERS_IN_A_WRITE = 1 << 16

Answer = tuple[int, View] | Mistake  # A line's number and its view, unless it was malformed.


class Printout(NamedTuple):
    """Some replies, and then any talk that goes with the last of them."""

    replies: str
    talk: str

    def send(self) -> None:
        write(sys.stdout, self.replies)
        write(sys.stderr, self.talk)


def printouts(answers: Iterable[Answer], format: Format) -> Iterator[Printout]:
    """In order, and joined into as few writes as is reasonable."""
    replies: list[str] = []
    size = 0
    for answer in answers:
        if not isinstance(answer, Mistake):
            line, view = answer
            reply, talk = format.reply(view, line), format.stderr(view)
        elif format.errors_are_results:
            reply, talk = format.reply(answer.explain(), answer.line), ""
        else:
            reply, talk = "", complaint(answer)
        replies.append(reply)
        size += len(reply)
        if talk or size > _CHARACTERS_IN_A_WRITE:
            yield Printout("".join(replies), talk)
            replies, size = [], 0
    yield Printout("".join(replies), "")


def complaint(mistake: Mistake) -> str:
    return printable(mistake.explain().detail()) + "\n"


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
