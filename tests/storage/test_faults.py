"""Races, kills and failing disks: no reply is lost, and no session is damaged."""

import errno
import os
import runpy
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from forks import Forked, race
from processes import ask, disk_full_after, outcome, started

from wordle_cli.storage import atomic, lock

fcntl = pytest.importorskip("fcntl", reason="these faults are made with POSIX calls")

# A change to the session or to the settings, a command that shows it, and what that prints.
either_file = pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (("guess Ada maple", "board Ada"), "I P C C C\n"),
        (("config hard times", "config"), "hard = times\n"),
    ],
)


@pytest.fixture(autouse=True)
def league(wordle, session):
    wordle("add-word", "apple", 4)
    wordle("register", "Ada")
    wordle("start", "--any-word")


def kill_at_line_of_save(number):
    lines = count(1)

    def trace(frame, event, arg):
        if frame.f_code is not atomic.replace_file.__code__:
            return None
        if next(lines) == number:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    sys.settrace(trace)


def files_beside(session):
    return set(os.listdir(session.parent)) - {session.name, f"{session.name}.backups"}


def test_thirty_players_guess_at_once_and_every_guess_is_kept(wordle):
    names = [f"Player {number}" for number in range(30)]
    wordle("register", *names)
    assert race(("guess", name, "apple") for name in names) == [(0, "C C C C C\n")] * 30
    assert {row["player"] for row in wordle("scorecard", "--json").json["rows"]} == set(names)


def test_twelve_racing_guesses_use_exactly_the_players_attempts(wordle):
    results = race([("guess", "Ada", "maple")] * 12)
    assert sorted(results) == [(0, "I P C C C\n" * used) for used in (1, 2, 3, 4)] + [(1, "")] * 8
    assert wordle("board", "Ada").out == "I P C C C\n" * 4


def test_a_kill_at_any_line_of_a_save_leaves_the_old_state_or_the_new(wordle, session):
    old = session.read_bytes()
    wordle("guess", "Ada", "maple")
    new = session.read_bytes()
    left = set()
    for line in count(1):
        session.write_bytes(old)
        kill = partial(kill_at_line_of_save, line)
        status, out = Forked("guess", "Ada", "maple", prepare=kill).outcome()
        if status != -signal.SIGKILL:
            break
        assert out == ""
        assert files_beside(session) <= {"session.json.lock", "session.json.tmp"}
        left.add(session.read_bytes())
    assert left == {old, new}
    assert (status, out, session.read_bytes()) == (0, "I P C C C\n", new)
    assert files_beside(session) == {"session.json.lock"}


def test_a_reply_survives_the_kill_that_follows_it(wordle):
    with started("run", "-", "--json") as referee:
        ask(referee, "GUESS Ada maple")
        referee.kill()
    assert wordle("guess", "Ada", "apple").out == "I P C C C\nC C C C C\n"


def test_the_new_state_is_flushed_before_it_replaces_the_old(wordle, session, monkeypatch):
    old, flushes = session.stat().st_ino, []

    def note(descriptor):
        flushed = os.fstat(descriptor)
        flushes.append((flushed.st_ino, flushed.st_size, session.stat().st_ino))

    monkeypatch.setattr(os, "fsync", note)
    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="linux"))
    wordle("guess", "Ada", "maple")
    assert (session.stat().st_ino, session.stat().st_size, old) in flushes


@pytest.mark.parametrize("args", [("guess", "Ada", "maple"), ("run", "-")])
def test_a_full_disk_leaves_the_old_state_and_gives_no_reply(session, args):
    old = session.read_bytes()
    with started(*args, prelude=disk_full_after(100)) as process:
        status, out, err = outcome(process, "GUESS Ada maple\n")
    assert (status, out) == (3, "")
    assert err.startswith(f"Bad session\n{session} can't be saved: File too large.")
    assert session.read_bytes() == old
    assert files_beside(session) == {"session.json.lock"}


def test_a_writer_gives_up_on_a_held_lock_and_a_reader_needs_none(wordle, session, monkeypatch):
    monkeypatch.setattr("wordle_cli.storage.session_file.LOCK_TIMEOUT_SECONDS", 0.05)
    with open(f"{session}.lock") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        busy = wordle("guess", "Ada", "maple", "--json")
        assert (busy.status, busy.json["error"]["code"]) == (3, "session_busy")
        assert wordle("scorecard") == (0, "---\n", "")
    assert wordle("guess", "Ada", "maple").out == "I P C C C\n"


def failing(call, code, when):
    def instead(*args, **options):
        if when(*args):
            raise OSError(code, os.strerror(code))
        return call(*args, **options)

    return instead


@pytest.mark.parametrize(("refused", "fsyncs"), [(False, 0), (True, 2)])
def test_macos_is_asked_for_a_full_flush_and_else_a_plain_one(play, monkeypatch, refused, fsyncs):
    full, plain = [], []
    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(os, "fsync", plain.append)
    flush = failing(lambda *_: 0, errno.ENOTSUP, lambda _, what: full.append(what) or refused)
    monkeypatch.setattr(fcntl, "fcntl", flush)
    play("guess Ada maple")
    assert (full, len(plain)) == ([51] * 4, 2 * fsyncs)  # The file, its copy and their folders.


@either_file
def test_the_lock_is_open_for_writing_as_nfs_needs(play, monkeypatch, lines, shown):
    def read_only(descriptor, _):
        return fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY

    monkeypatch.setattr(fcntl, "flock", failing(fcntl.flock, errno.EBADF, read_only))
    assert shown in play(*lines)


@either_file
def test_another_users_lock_need_only_be_readable(play, monkeypatch, lines, shown):
    def to_write(path, flags, *_):
        return path.endswith(".lock") and flags & os.O_ACCMODE != os.O_RDONLY

    monkeypatch.setattr(os, "open", failing(os.open, errno.EACCES, to_write))
    assert shown in play(*lines)


def test_a_stat_that_fails_in_a_save_does_not_hide_a_read_only_file(session, monkeypatch):
    old = session.read_bytes()
    session.chmod(0o444)
    for name in ("stat", "lstat"):
        monkeypatch.setattr(os, name, failing(getattr(os, name), errno.EIO, str(session).__eq__))
    with pytest.raises(OSError, match="Input/output error"):
        atomic.replace_file(str(session), b"new")
    assert session.read_bytes() == old


def test_a_session_that_cannot_be_looked_at_is_not_called_missing(wordle, session):
    status, _, err = wordle("status", "--session", session / "inner.json")
    assert status == 3
    assert err.endswith("can't be read: Not a directory. Check its path and permissions.\n")


@either_file
@pytest.mark.parametrize(("owner", "call"), [(os, "replace"), (atomic, "open")])
def test_a_denial_is_waited_out_as_windows_needs(play, monkeypatch, lines, shown, owner, call):
    play("config hard strict")
    denials = [True, True]
    real = getattr(owner, call, open)
    denied = failing(real, errno.EACCES, lambda *_: denials and denials.pop())
    monkeypatch.setattr(atomic, "_DENIAL_SECONDS", 60)
    monkeypatch.setattr(owner, call, denied, raising=False)
    assert shown in play(*lines)
    assert denials == []


def test_a_denial_that_lasts_leaves_the_old_state(wordle, session, monkeypatch):
    old = session.read_bytes()
    monkeypatch.setattr(atomic, "_DENIAL_SECONDS", 0.05)
    monkeypatch.setattr(os, "replace", failing(os.replace, errno.EACCES, lambda *_: True))
    assert wordle("guess", "Ada", "maple")[:2] == (3, "")
    assert (session.read_bytes(), files_beside(session)) == (old, {"session.json.lock"})


def test_the_windows_lock_suits_the_installed_filelock(tmp_path, monkeypatch):
    import filelock  # noqa: F401 (it must first learn which system this really is)

    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        locked = runpy.run_path(lock.__file__)["locked"]
    path = str(tmp_path / "lock")
    with locked(path, 0), ThreadPoolExecutor() as rival, pytest.raises(TimeoutError):
        rival.submit(locked(path, 0.05).__enter__).result()
    with locked(path, 0):
        pass
