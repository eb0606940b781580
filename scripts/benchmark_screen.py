"""Times the game on a pseudo-terminal of 80 by 24: python scripts/benchmark_screen.py"""

import os
import random
import statistics
import sys
import tempfile
import time

from terminal import Terminal

RUNS = 31
LAST_KEY = b" M "  # The keyboard's last key, which is the end of each frame.
EDGE_ON = "─────".encode()
CLICK = (sys.executable, "-c", "import click; print('ready')")


def wait(terminal: Terminal, *marks: bytes) -> None:
    """Wait for each mark in turn. No time is spent on emulating a screen."""
    received = b""
    for mark in marks:
        while mark not in received:
            if terminal.process.poll() is not None:
                sys.exit(f"It ended without showing {mark!r}.")
            received += terminal.receive()
        received = received.partition(mark)[2]


def baseline() -> float:
    """Return the seconds that Python takes to import Click on the same kind of terminal."""
    start = time.perf_counter()
    with Terminal(program=CLICK) as python:
        while not python.receive():
            pass
        return time.perf_counter() - start


def game(session: str) -> tuple[float, float]:
    """Return the seconds to the first screen, and to the echo of a key while a row is flipping."""
    start = time.perf_counter()
    with Terminal("daily", "--puzzle", "1", WORDLE_SESSION=session, WORDLE_MOTION="on") as terminal:
        wait(terminal, LAST_KEY)
        first_screen = time.perf_counter() - start
        terminal.type("crane\r")
        wait(terminal, EDGE_ON)
        pressed_at = time.perf_counter() + random.uniform(0, 0.3)  # Some keys will meet a redraw.
        while (left := pressed_at - time.perf_counter()) > 0:
            terminal.receive(left)
        start = time.perf_counter()
        terminal.type("q")
        wait(terminal, "│ Q │".encode(), LAST_KEY)
        return first_screen, time.perf_counter() - start


def main() -> None:
    for name in [name for name in os.environ if name.startswith(("PYTHON", "WORDLE_", "NO_COLOR"))]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOME=folder, XDG_CONFIG_HOME=folder)
        runs = [(*game(f"{folder}/{run}.json"), baseline()) for run in range(RUNS)]
    first_screen, echo, click = (1000 * statistics.median(it) for it in zip(*runs, strict=True))
    ratio = statistics.median(first / click for first, _, click in runs)
    slowest = 1000 * max(echo for _, echo, _ in runs)
    print(f"first-screen {first_screen:5.0f} ms / {click:.0f} ms = {ratio:.2f}x")
    print(f"echo         {echo:5.0f} ms, and {slowest:.0f} ms at most")


if __name__ == "__main__":
    main()
