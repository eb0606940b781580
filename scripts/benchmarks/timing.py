"""Timing a command against a baseline, each as a whole process."""

import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PYTHON = shlex.quote(sys.executable)
WORDLE = shlex.quote(str(Path(sys.executable).with_name("wordle")))
CLICK = f"{PYTHON} -c 'import click'"

# Unbuffered output would slow the baseline, and missing bytecode the product.
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WORDLE_"))}


class Work(NamedTuple):
    """A shell command to time."""

    command: str
    session: str = "empty"  # The prepared session that each run starts from.


class Comparison(NamedTuple):
    """Some work and its baseline, which are run alternately."""

    work: Work
    baseline: Work
    limit: float | None  # The highest ratio that is acceptable, if there is one.
    pairs: int
    shows_memory: bool = False


def save_session(name: str, *commands: str) -> None:
    """Run wordle commands on an empty session, and keep the result for Work that names it."""
    measure(Work(" && ".join(f"{WORDLE} {command} --json" for command in commands)))
    shutil.copy("session.json", f"{name}.json")


def measure(work: Work) -> tuple[float, float]:
    """Return the seconds that the work takes, and its peak memory in MiB."""
    shutil.copy(f"{work.session}.json", "session.json")
    # The latest copy must be of this session too, as it is after any real save.
    os.makedirs("session.json.backups", exist_ok=True)
    shutil.copy("session.json", "session.json.backups/latest.json")
    start = time.perf_counter()
    process = subprocess.Popen(
        work.command,
        shell=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**ENVIRONMENT, "WORDLE_SESSION": "session.json", "XDG_CONFIG_HOME": os.getcwd()},
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {work.command}")
    return seconds, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def compare(name: str, comparison: Comparison) -> str:
    pairs = [
        (*measure(comparison.work), measure(comparison.baseline)[0])
        for _ in range(comparison.pairs)
    ]
    ratio = statistics.median(work / baseline for work, _, baseline in pairs)
    work, memory, baseline = map(statistics.median, zip(*pairs, strict=True))
    line = f"{name:22}{work * 1000:7.0f} ms /{baseline * 1000:6.0f} ms = {ratio:6.2f}x"
    if comparison.limit is not None:
        line += f", limit {comparison.limit}x {'met' if ratio <= comparison.limit else 'MISSED'}"
    return line + (f", {memory:.0f} MiB" if comparison.shows_memory else "")
