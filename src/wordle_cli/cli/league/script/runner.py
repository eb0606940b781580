"""Running a script on a session: either a whole file at once, or stdin as it arrives."""

import pickle
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import TypeVar

from wordle_cli.cli.app import App, ScriptApp
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar, reader_needed_after, write
from wordle_cli.cli.league.script.parser import InvalidLine, ScriptLine, ValidLine, parse_script
from wordle_cli.domain.interfaces import ProgressCallback
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput, MalformedScript
from wordle_cli.library.session import MemorySession
from wordle_cli.readers.script import SCRIPT_LIMIT
from wordle_cli.views.formats.base import Format
from wordle_cli.views.view import View

_LINES_PER_PROGRESS_UPDATE = 1000
_MAX_LINES_TO_DRAW = 2000  # A longer script gets plain replies, because drawing would be too slow.
_MAX_INVALID_LINES_SHOWN = 20
_CHARACTERS_PER_WRITE = 1 << 16
_BYTES_IN_MEMORY = 1 << 20

_Item = TypeVar("_Item")

Reply = tuple[int, View] | InvalidLine  # A line that ran gives its number and its view.


class ScriptRunner:
    """Runs a script in batches of lines. A batch is saved once, and then its replies are shown."""

    def __init__(self, app: App, seed: int | None, *, keep_going: bool) -> None:
        self._app = app
        self._format = app.printer.format
        self._seed = seed
        self._keep_going = keep_going

    def run_file(self, path: str, encoding: str) -> None:
        """Check every line first, and then run them all as one batch."""
        with opened(path, encoding) as source, progress_bar("Checking") as progress:
            lines = deque(parse_script(self._app, source.lines(SCRIPT_LIMIT, progress)))
        invalid = [line for line in lines if isinstance(line, InvalidLine)]
        if invalid and not self._keep_going:
            self._reject(invalid)
        if self._format.errors_are_results:  # The error objects on stdout are only for programs.
            for line in invalid:
                write(sys.stderr, line.message())
        self._run_batch(lines)

    def run_stdin(self, encoding: str) -> None:
        """Run the lines that have arrived as one batch. No lock is held while waiting for more."""
        any_invalid = False
        with opened("-", encoding) as source:
            for arrived in source.batches():
                if lines := deque(parse_script(self._app, arrived)):
                    any_invalid |= any(isinstance(line, InvalidLine) for line in lines)
                    with reader_needed_after(lines[-1].number):
                        self._run_batch(lines)
                    self._app.printer.show_notices()  # The input may stay open for weeks.
        if any_invalid and not self._keep_going:
            raise MalformedScript

    def _run_batch(self, lines: deque[ScriptLine]) -> None:
        """Run the lines, save the session and release the lock. Only then show the replies.

        So every reply is already on disk, and slow drawing or a slow reader delays no other player.
        """
        format = self._format
        if format.is_slow and len(lines) > _MAX_LINES_TO_DRAW:
            format = self._app.printer.plain
        with ExitStack() as stack:
            with progress_bar("Running") as progress, self._open_session(lines) as session:
                replies = self._run_lines(lines, session, progress)
                if format.is_slow:  # Store the views, and draw them after the lock is released.
                    chunks = _format_replies(_spool(replies, stack), format)
                else:  # Formatting now is cheaper than storing the views for later.
                    chunks = _spool(_format_replies(replies, format), stack)
            for chunk in chunks:
                chunk.write()

    @contextmanager
    def _open_session(self, lines: deque[ScriptLine]) -> Iterator[MemorySession]:
        """Load the session once for all the lines. Lock it only if one of them can change it."""
        if not any(isinstance(line, ValidLine) and line.verb.writes for line in lines):
            yield MemorySession(self._app.session.read())
            return
        with self._app.session.transaction() as transaction:
            yield (memory := MemorySession(transaction.state))
            transaction.save(memory.backup_reason)

    def _run_lines(
        self, lines: deque[ScriptLine], session: MemorySession, progress: ProgressCallback
    ) -> Iterator[Reply]:
        """Each line is removed as it runs, to free the memory of a long script."""
        app = ScriptApp(self._app, session, self._seed)
        total = len(lines)
        while lines:
            line = lines.popleft()
            if isinstance(line, ValidLine):
                yield line.number, line.verb.run(app, line.arguments)
            else:
                yield line
            if len(lines) % _LINES_PER_PROGRESS_UPDATE == 0:
                progress(total - len(lines), total)

    def _reject(self, invalid: list[InvalidLine]) -> None:
        """Report the first few invalid lines, and stop without running anything."""
        for line in invalid[:_MAX_INVALID_LINES_SHOWN]:
            write(sys.stderr, line.message())
            if self._format.errors_are_results:
                write(sys.stdout, self._format.reply(line.view(), line.number))
        write(
            sys.stderr,
            f"Nothing was run. Correct the {count(len(invalid), 'malformed line')}, "
            "or run the rest with --keep-going.\n",
        )
        raise MalformedScript


@dataclass(frozen=True)
class _OutputChunk:
    """The text of several replies, and any message that goes with the last of them."""

    stdout: str
    stderr: str

    def write(self) -> None:
        write(sys.stdout, self.stdout)
        write(sys.stderr, self.stderr)


def _format_replies(replies: Iterable[Reply], format: Format) -> Iterator[_OutputChunk]:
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
            yield _OutputChunk("".join(texts), message)
            texts, size = [], 0
    yield _OutputChunk("".join(texts), "")


def _spool(items: Iterable[_Item], stack: ExitStack) -> Iterator[_Item]:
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
