"""Races, kills, full disks and closed pipes: no reply is lost, and no session is damaged."""

import json
import os
import signal
from contextlib import ExitStack
from itertools import count

import pytest
from processes import ask, finished, outcome, started

fcntl = pytest.importorskip("fcntl", reason="these faults are made with POSIX calls")

KILL_AT_LINE_OF_SAVE = """
import itertools, os, signal, sys
import wordle_cli.cli.main, wordle_cli.storage.atomic as atomic
lines = itertools.count(1)
def trace(frame, event, arg):
    if frame.f_code is atomic.replace_file.__code__:
        if next(lines) == {}:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace
sys.settrace(trace)
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
# A test run in the background hands its processes an ignored SIGINT.
HEED_CTRL_C = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"


@pytest.fixture(autouse=True)
def league(wordle, session):
    wordle("add-word", "apple", 4)
    wordle("register", "Ada")
    wordle("start", "--any-word")


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def race(commands):
    """Each process loads the program and then waits, so that they all set off together."""
    wait = "import sys, wordle_cli.cli.main; print(flush=True); sys.stdin.read()"
    with ExitStack() as stack:
        racers = [stack.enter_context(started(*args, prelude=wait)) for args in commands]
        for racer in racers:
            racer.stdout.readline()
        for racer in racers:
            racer.stdin.close()
        return [(racer.wait(), racer.stdout.read()) for racer in racers]


def files_beside(session):
    return {path.name for path in session.parent.iterdir()} - {session.name}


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
        status, out, _ = finished(
            "guess", "Ada", "maple", prelude=KILL_AT_LINE_OF_SAVE.format(line)
        )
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
    wordle("guess", "Ada", "maple")
    assert (session.stat().st_ino, session.stat().st_size, old) in flushes


@pytest.mark.parametrize("args", [("guess", "Ada", "maple"), ("run", "-")])
def test_a_full_disk_leaves_the_old_state_and_gives_no_reply(session, args):
    old = session.read_bytes()
    with started(*args, prelude=FULL_DISK) as process:
        status, out, err = outcome(process, "GUESS Ada maple\n")
    assert (status, out) == (3, "")
    assert err.startswith(f"Bad session\n{session} can't be saved: File too large.")
    assert session.read_bytes() == old
    assert files_beside(session) == {"session.json.lock"}


def test_a_writer_gives_up_on_a_held_lock_and_a_reader_needs_none(wordle, session, monkeypatch):
    monkeypatch.setattr("wordle_cli.storage.session.PATIENCE_SECONDS", 0.05)
    with open(f"{session}.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        busy = wordle("guess", "Ada", "maple", "--json")
        assert (busy.status, busy.json["error"]["code"]) == (3, "session_busy")
        assert wordle("scorecard") == (0, "---\n", "")
    assert wordle("guess", "Ada", "maple").out == "I P C C C\n"


@pytest.mark.parametrize("format", ["plain", "rich", "json"])
def test_a_closed_pipe_is_no_error_and_the_guess_is_kept(wordle, closed_pipe, format):
    status, _, err = finished("guess", "Ada", "maple", "--format", format, stdout=closed_pipe)
    assert (status, err) == (0, "")
    assert wordle("board", "Ada").out == "I P C C C\n"


def test_a_refusal_keeps_its_status_with_nowhere_to_print(closed_pipe):
    assert finished("guess", "Bo", "maple", stdout=closed_pipe, stderr=closed_pipe)[0] == 1


def test_a_live_referee_stops_when_nobody_reads_its_replies(closed_pipe):
    with started("run", "-", stdout=closed_pipe) as referee:
        print("GUESS Ada maple", file=referee.stdin, flush=True)
        assert referee.wait() == 2
        assert "stopped after line 1" in referee.stderr.read()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_reported():
    with open("/dev/full", "w") as full:
        status, _, err = finished("status", stdout=full)
    assert status == 2
    assert err == "Input or output failed: No space left on device. What was saved is kept.\n"


@pytest.mark.parametrize(
    ("args", "line"), [(("run", "-"), "GUESS Ada maple"), (("play", "Ada"), "maple")]
)
def test_ctrl_c_exits_130_and_keeps_what_was_answered(session, args, line):
    with started(*args, "--json", prelude=HEED_CTRL_C) as process:
        ask(process, line)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        assert process.stderr.read().strip() == ""
    assert json.loads(session.read_bytes())["rounds"][0]["boards"] == "MAPLE"


def test_help_into_a_closed_pipe_is_no_error(closed_pipe):
    assert finished("--help", stdout=closed_pipe) == (0, None, "")


def test_guesses_from_stdin_are_not_dropped_in_silence(closed_pipe):
    with started("daily", stdout=closed_pipe) as game:
        status, _, err = outcome(game, "crane\nslate\n")
    assert status == 2
    assert "stopped after line 1" in err
