"""A kill or a full disk at a chosen step of a save. Call these in a forked process."""

import errno
import os
import signal
import sys
from itertools import count

DISK_CALLS = {"mkdir", "fchown", "fchmod", "rename", "unlink", "utime", "replace"}
DISK_CALLS |= {"writelines", "flush", "fsync"}


def _at_disk_call(number, fault, marker):
    """`marker` is a file that is made if the process gets as far as that call."""
    calls = count(1)

    def profile(frame, event, function):
        is_ours = "storage" in frame.f_code.co_filename
        if (
            event == "c_call"
            and is_ours
            and function.__name__ in DISK_CALLS
            and next(calls) == number
        ):
            if marker:
                marker.touch()
            fault()

    sys.setprofile(profile)


def kill_at_disk_call(number, marker=None):
    _at_disk_call(number, lambda: os.kill(os.getpid(), signal.SIGKILL), marker)


def fail_at_disk_call(number, marker=None):
    def fail():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    _at_disk_call(number, fail, marker)
