"""The answers to a script's lines, as text for stdout and stderr."""

import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordle_cli.cli.output import write
from wordle_cli.cli.script.steps import Mistake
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
            reply, talk = format.reply(view, line), format.remarks(view)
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
