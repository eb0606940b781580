"""Sharing work between processes that never outlive it.

Python's own pools do not promise that. After Ctrl-C, `ProcessPoolExecutor` finishes its running
tasks, and its processes wait for ever if their parent is killed. `Pool` hangs if a process dies.
"""

import gc
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
_Pipe = Any  # One end of a pipe. Its class is not the same on every system.

# Windows can only spawn a process, and it is not safe to fork while a progress bar's thread runs.
_SPAWN = get_context("spawn")


def in_processes(
    work: Callable[[_Task], _Result], tasks: Sequence[_Task], processes: int
) -> Generator[_Result, None, None]:
    """Yield the result of each task as soon as it is ready. Closing this ends the processes.

    If a process fails or can't start, the results stop early, and the caller must do the rest.
    """
    waiting = list(reversed(tasks))
    with suppress(EOFError, OSError), ExitStack() as running:
        with _ctrl_c_held():
            idle: list[_Pipe] = [running.enter_context(_process()) for _ in range(processes)]
        for pipe in idle:
            pipe.send(work)
        busy: list[_Pipe] = []
        while waiting or busy:
            while waiting and idle:
                busy.append(idle.pop())
                busy[-1].send(waiting.pop())
            ready = wait(busy)
            idle = [pipe for pipe in busy if pipe in ready]
            for pipe in idle:
                busy.remove(pipe)
                yield pipe.recv()


@contextmanager
def _process() -> Iterator[_Pipe]:
    ours, theirs = _SPAWN.Pipe()
    process = _SPAWN.Process(target=_serve, args=(theirs, gc.get_threshold()), daemon=True)
    with ours:
        with theirs:  # Once each end has one owner, either process notices if the other dies.
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C. A new process inherits that, so it prints no traceback while it starts."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # If it started later, it would let Ctrl-C through.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: _Pipe, gc_threshold: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # After Ctrl-C, the parent ends this process.
    gc.set_threshold(*gc_threshold)
    with suppress(EOFError, OSError):  # The parent has gone.
        work = pipe.recv()
        while True:
            pipe.send(work(pipe.recv()))
