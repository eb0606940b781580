"""A progress bar that appears only on a terminal, and only once the work proves to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from wordle_cli.domain.ports import Progress

_QUIET_SECONDS = 0.1


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    shown_from = time.monotonic() + _QUIET_SECONDS
    update: Progress | None = None

    def advance(done: int, total: int) -> None:
        nonlocal update
        if update is None and time.monotonic() >= shown_from and sys.stderr.isatty():
            update = _start(label, total, stack)
        if update is not None:
            update(done, total)

    with ExitStack() as stack:
        yield advance


def _start(label: str, total: int, stack: ExitStack) -> Progress:
    from rich.console import Console
    from rich.progress import Progress as Bar

    bar = Bar(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(label, total=total)
    stack.enter_context(bar)
    return lambda done, total: bar.update(task, completed=done, total=total)
