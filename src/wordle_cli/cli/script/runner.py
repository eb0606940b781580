"""Running a script against a session: a whole file at once, or stdin as it arrives."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext

from wordle_cli.cli.app import App
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar, reader_needed_after, write
from wordle_cli.cli.script.parser import Mistake, Step, parse_script
from wordle_cli.cli.script.replies import Answer, complaint, printouts, spooled
from wordle_cli.domain.interfaces import Progress
from wordle_cli.domain.wording import count
from wordle_cli.errors import MalformedScript
from wordle_cli.readers.script import SCRIPT_LIMIT
from wordle_cli.storage.session import MemorySession, Session

_PROGRESS_STEP = 1000
_MOST_STEPS_TO_DRAW = 2000  # Nobody would wait for more to be drawn.
_MOST_MISTAKES_SHOWN = 20

Steps = deque[Step | Mistake]


class ScriptRunner:
    def __init__(self, app: App, seed: int | None, keep_going: bool) -> None:
        self._app = app
        self._format = app.printer.format
        self._seed = seed
        self._keep_going = keep_going

    def replay(self, path: str, encoding: str) -> None:
        """Checks every line, then runs them all and saves once."""
        with opened(path, encoding) as source, progress_bar("Checking") as progress:
            steps = deque(parse_script(self._app, source.lines(SCRIPT_LIMIT, progress)))
        mistakes = [step for step in steps if isinstance(step, Mistake)]
        if mistakes and not self._keep_going:
            self._reject(mistakes)
        if self._format.errors_are_results:  # People should hear of them too.
            for mistake in mistakes:
                write(sys.stderr, complaint(mistake))
        self._run(steps)

    def listen(self, encoding: str) -> None:
        """Answers whatever has arrived with one save, and holds no lock while it waits."""
        any_malformed = False
        with opened("-", encoding) as source:
            for lines in source.batches():
                if steps := deque(parse_script(self._app, lines)):
                    any_malformed |= any(isinstance(step, Mistake) for step in steps)
                    with reader_needed_after(steps[-1].line):
                        self._run(steps)
                    self._app.printer.show_notices()
        if any_malformed and not self._keep_going:
            raise MalformedScript

    def _run(self, steps: Steps) -> None:
        """Nothing is shown before it is saved, and no drawing or slow reader holds the lock."""
        format = self._format
        if format.is_slow and len(steps) > _MOST_STEPS_TO_DRAW:
            format = self._app.printer.plain
        with ExitStack() as stack:
            with progress_bar("Running") as progress, self._open(steps) as session:
                answers = self._answers(steps, session, progress)
                if format.is_slow:
                    waiting = printouts(spooled(answers, stack), format)
                else:  # Its text is quicker to make than a view is to put by.
                    waiting = spooled(printouts(answers, format), stack)
            for printout in waiting:
                printout.send()

    def _open(self, steps: Steps) -> AbstractContextManager[Session]:
        if any(isinstance(step, Step) and step.verb.writes for step in steps):
            return self._app.session.batch()
        return nullcontext(MemorySession(self._app.read()))

    def _answers(self, steps: Steps, session: Session, progress: Progress) -> Iterator[Answer]:
        app = self._app.for_script(session, self._seed)
        total = len(steps)
        while steps:
            step = steps.popleft()
            yield step if isinstance(step, Mistake) else (step.line, step.run(app))
            if len(steps) % _PROGRESS_STEP == 0:
                progress(total - len(steps), total)

    def _reject(self, mistakes: list[Mistake]) -> None:
        for mistake in mistakes[:_MOST_MISTAKES_SHOWN]:
            write(sys.stderr, complaint(mistake))
            if self._format.errors_are_results:
                write(sys.stdout, self._format.reply(mistake.explain(), mistake.line))
        write(
            sys.stderr,
            f"Nothing was run. Mend the {count(len(mistakes), 'malformed line')}, "
            "or run the rest with --keep-going.\n",
        )
        raise MalformedScript
