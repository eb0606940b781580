"""Running `wordle` in a forked process, which starts many times faster than a new Python."""

import os
import sys

from wordle_cli.cli.main import run

CRASHED = 99


class Forked:
    """A command line that runs in a child process. `prepare` runs there first."""

    def __init__(self, *args, prepare):
        self._stdout, child_end = os.pipe()
        self._pid = os.fork()
        if not self._pid:
            status = CRASHED
            try:
                sys.stdout = os.fdopen(child_end, "w")
                prepare()
                status = run(args)
            finally:
                os._exit(status)  # The child must never return into pytest.
        os.close(child_end)

    def outcome(self):
        """Wait, and return the exit status and stdout. After a signal, the status is negative."""
        with os.fdopen(self._stdout) as stdout:
            text = stdout.read()
        return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1]), text


def race(commands):
    """Start all the command lines at the same moment, and return their outcomes."""
    signal, starter = os.pipe()

    def wait_for_the_start():
        os.close(starter)
        os.read(signal, 1)  # It returns when the parent closes the last writing end.

    racers = [Forked(*args, prepare=wait_for_the_start) for args in commands]
    os.close(starter)
    os.close(signal)
    return [racer.outcome() for racer in racers]
