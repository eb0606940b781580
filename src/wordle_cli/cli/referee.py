"""Running a script against a session: a whole file at once, or stdin as it arrives."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sized
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from typing import NamedTuple

from wordle_cli.cli.app import App
from wordle_cli.cli.files import opened
from wordle_cli.cli.output import reader_needed_after, write
from wordle_cli.cli.progress import progress_bar
from wordle_cli.domain.state import State
from wordle_cli.domain.wording import count
from wordle_cli.errors import MalformedScript
from wordle_cli.readers.script import SCRIPT_LIMIT, Command, Mistake, parse_script
from wordle_cli.readers.verbs import Table
from wordle_cli.storage.session import MemorySession, Session
from wordle_cli.views.text import printable
from wordle_cli.views.view import View

_BATCH = 1000
_MOST_STEPS_TO_DRAW = 2000  # Drawing is slow, and other commands are waiting for the lock.
_MOST_MISTAKES_SHOWN = 20

Step = Command | Mistake


class Reply(NamedTuple):
    text: str
    is_aside: bool


class Referee:
    def __init__(
        self, app: App, session: Session | MemorySession, seed: int, keep_going: bool
    ) -> None:
        self._app = app
        self._session = session
        self._seed = seed
        self._keep_going = keep_going

    def replay(self, path: str, encoding: str) -> None:
        """Checks every line, then runs them all and saves once."""
        with opened(path, encoding) as source, progress_bar("Checking") as progress:
            steps = deque(parse_script(source.lines(SCRIPT_LIMIT, progress)))
        mistakes = [step for step in steps if isinstance(step, Mistake)]
        if mistakes and not self._keep_going:
            self._reject(mistakes)

        replies: list[Reply] = []
        with progress_bar("Running") as progress, self._open(steps) as state:
            table, total = Table(state.league, self._app.today, self._seed), len(steps)
            view = self._view_for(steps)
            while steps:  # Taken off as they run, to make room for their replies.
                batch = [steps.popleft() for _ in range(min(_BATCH, len(steps)))]
                replies += self._answer(batch, table, view)
                progress(total - len(steps), total)
        if self._app.format == "json":
            write(sys.stderr, "".join(map(_complaint, mistakes)))
        _send(replies)

    def listen(self, encoding: str) -> None:
        """Answers whatever has arrived with one save, and holds no lock while it waits."""
        any_malformed = False
        with opened("-", encoding) as source:
            for lines in source.batches():
                if steps := list(parse_script(lines)):
                    any_malformed |= any(isinstance(step, Mistake) for step in steps)
                    with self._open(steps) as state:
                        # A bot runs for days, so each round takes the date of its own line.
                        table = Table(state.league, date.today(), self._seed)
                        replies = list(self._answer(steps, table, self._view_for(steps)))
                    with reader_needed_after(steps[-1].line):
                        _send(replies)
        if any_malformed and not self._keep_going:
            raise MalformedScript

    def _open(self, steps: Iterable[Step]) -> AbstractContextManager[State]:
        if any(isinstance(step, Command) and step.verb.changes_league for step in steps):
            return self._session.change()
        return nullcontext(self._session.read())

    def _view_for(self, steps: Sized) -> View:
        if self._app.format == "rich" and len(steps) > _MOST_STEPS_TO_DRAW:
            return self._app.view_in("plain")
        return self._app.view

    def _answer(self, steps: Iterable[Step], table: Table, view: View) -> Iterator[Reply]:
        """The replies in order, joined into as few writes as can be."""
        texts: list[str] = []
        for step in steps:
            if isinstance(step, Command):
                texts.append(view.reply(step.run(table), step.line))
            elif self._app.format == "json":
                texts.append(view.reply(step.explain(), step.line))
            else:
                yield Reply("".join(texts), is_aside=False)
                yield Reply(_complaint(step), is_aside=True)
                texts.clear()
        yield Reply("".join(texts), is_aside=False)

    def _reject(self, mistakes: list[Mistake]) -> None:
        for mistake in mistakes[:_MOST_MISTAKES_SHOWN]:
            write(sys.stderr, _complaint(mistake))
            if self._app.format == "json":
                write(sys.stdout, self._app.view.reply(mistake.explain(), mistake.line))
        write(
            sys.stderr,
            f"Nothing was run. Mend the {count(len(mistakes), 'malformed line')}, "
            "or run the rest with --keep-going.\n",
        )
        raise MalformedScript


def _complaint(mistake: Mistake) -> str:
    return printable(mistake.explain().detail) + "\n"


def _send(replies: Iterable[Reply]) -> None:
    for reply in replies:
        write(sys.stderr if reply.is_aside else sys.stdout, reply.text)
