"""Running `wordle` as a real process, for what a call in the test's own process can't show."""

import json
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE
from threading import Timer

# This limit makes a hang fail its own test, instead of stopping the whole run.
GIVE_UP_SECONDS = 120

# A prelude is Python that runs in the new process before `wordle` does.
ALL_WORK_IS_LONG = "from wordle_cli.cli.io import output; output._QUIET_SECONDS = 0"
LITTLE_MEMORY = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (128 << 20,) * 2)"
# When the tests run in the background, their processes inherit an ignored SIGINT.
HEED_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"


def disk_full_after(size):
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def command_line(*args, prelude=None):
    """Return the command that runs `wordle` with these arguments, after the prelude."""
    if prelude is None:
        return [sys.executable, "-m", "wordle_cli", *map(str, args)]
    program = f"{prelude}\nfrom wordle_cli.__main__ import main\nmain()"
    return [sys.executable, "-c", program, *map(str, args)]


@contextmanager
def started(*args, prelude=None, **options):
    options = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "encoding": "utf-8", **options}
    with subprocess.Popen(command_line(*args, prelude=prelude), **options) as process:
        watchdog = Timer(GIVE_UP_SECONDS, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def outcome(process, text=None):
    """Send the process the last of its input, and return its exit status, stdout and stderr."""
    out, err = process.communicate(text)
    return process.returncode, out, err


def finished(*args, **options):
    with started(*args, **options) as process:
        return outcome(process)


def ask(referee, line):
    """Send one line to `run - --json`, and return its reply."""
    print(line, file=referee.stdin, flush=True)
    return json.loads(referee.stdout.readline())
