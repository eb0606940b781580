"""Pipes as parent programs hand them over: non-blocking, closed, full, or not read at all."""

import os
import select
import signal
import socket
import sys
import time
from contextlib import ExitStack

import pytest
from processes import HEED_CTRL_C, ask, finished, outcome, started

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")

# Sends a byte down a descriptor each time that a stream has to wait.
TELL_OF_WAITS = """
import os, select
real = select.select
select.select = lambda *streams: (os.write({}, b"."), real(*streams))[1]
"""
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
MANY_REPLIES = "HELP\n" * 500  # Several times what a pipe holds.


@pytest.fixture(autouse=True)
def league(play):
    play("add-word apple 4", "register Ada", "start --any-word")


@pytest.fixture
def pipe():
    reader, writer = os.pipe()
    with open(reader, "rb", buffering=0) as out, open(writer, "wb", buffering=0) as into:
        yield out, into


@pytest.fixture
def closed_pipe(pipe):
    pipe[0].close()
    return pipe[1]


@pytest.fixture
def full_device():
    if not os.path.exists("/dev/full"):
        pytest.skip("needs a device that is always full")
    with open("/dev/full", "w") as full:
        yield full


def fill(writer):
    """Leaves it non-blocking, and returns how many bytes that took."""
    os.set_blocking(writer.fileno(), False)
    return sum(iter(lambda: writer.write(bytes(4096)), None))


@pytest.fixture
def waiting():
    """Starts a command, and returns once it is waiting on a stream."""
    with ExitStack() as stack:

        def start(*args, **streams):
            told, tell = os.pipe()
            prelude = TELL_OF_WAITS.format(tell)
            process = stack.enter_context(
                started(*args, prelude=prelude, pass_fds=[tell], **streams)
            )
            os.close(tell)
            stack.callback(os.close, told)
            assert os.read(told, 1), "it ended without waiting"
            return process

        yield start


@pytest.mark.parametrize(
    ("line", "early", "late", "shown"),
    [
        ("run - --json", "REGISTER Herm", "ione\n", '["Hermione"]'),
        ("register --from - --json", "Herm", "ione\n", '["Hermione"]'),
        ("import-words - --json", "", "grape\nlemon\n", '"added": 2'),
        ("play Ada", "map", "le\n", "I P C C C\n"),
        ("daily --date 2026-01-01", "", "uncut\n", "C C C C C\n"),
        ("solve --answers -", "grape\nlem", "on\n", "Candidates = GRAPE LEMON\n"),
        ("tally -", "Ada: Wordle 1,", "000 3/6\n", "1 - Ada - Played = 1"),
    ],
)
def test_a_non_blocking_stdin_is_read_to_its_end(waiting, pipe, line, early, late, shown):
    reader, writer = pipe
    os.set_blocking(reader.fileno(), False)
    writer.write(early.encode())
    process = waiting(*line.split(), stdin=reader)
    assert not os.get_blocking(reader.fileno()), "the parent's flag has been changed"
    writer.write(late.encode())
    writer.close()
    status, out, err = outcome(process)
    assert status == 0, err
    assert shown in out


@pytest.mark.parametrize(
    ("line", "stream"),
    [
        ("run script.txt", "stdout"),
        ("status --format rich", "stdout"),
        ("--help", "stdout"),
        ("guess Bo maple", "stderr"),
        ("no-such-command", "stderr"),
    ],
)
def test_a_full_non_blocking_pipe_gets_all_of_its_output(waiting, pipe, tmp_path, line, stream):
    (tmp_path / "script.txt").write_text(MANY_REPLIES)
    status, out, err = finished(*line.split(), cwd=tmp_path)
    reader, writer = pipe
    filler = fill(writer)
    process = waiting(*line.split(), cwd=tmp_path, **{stream: writer})
    assert not os.get_blocking(writer.fileno()), "the parent's flag has been changed"
    writer.close()
    assert reader.read()[filler:].decode() == (out if stream == "stdout" else err)
    assert process.wait() == status


@pytest.mark.parametrize("format", ["plain", "rich", "json"])
def test_a_closed_pipe_is_no_error_and_the_guess_is_kept(wordle, closed_pipe, format):
    status, _, err = finished("guess", "Ada", "maple", "--format", format, stdout=closed_pipe)
    assert (status, err) == (0, "")
    assert wordle("board", "Ada").out == "I P C C C\n"


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_clicks_own_output_into_a_closed_pipe_is_no_error(closed_pipe, flag):
    assert finished(flag, stdout=closed_pipe) == (0, None, "")


def test_a_reader_may_leave_a_socket_early_too(tmp_path):
    (tmp_path / "script.txt").write_text(MANY_REPLIES * 4)
    ours, theirs = socket.socketpair()
    with theirs, started("run", tmp_path / "script.txt", stdout=theirs) as process:
        with ours:
            ours.recv(1)
        assert outcome(process) == (0, None, "")


@pytest.mark.parametrize("nowhere", ["closed_pipe", "full_device"])
@pytest.mark.parametrize(("line", "status"), [("guess Bo maple", 1), ("guess --json", 2)])
def test_an_error_keeps_its_status_with_nowhere_to_print(request, nowhere, line, status):
    stream = request.getfixturevalue(nowhere)
    assert finished(*line.split(), stdout=stream, stderr=stream)[0] == status


@pytest.mark.parametrize(("line", "status"), [("run -", 0), ("--help", 0), ("guess", 2)])
def test_a_command_may_be_given_no_streams_at_all(line, status):
    assert finished(*line.split(), preexec_fn=lambda: os.closerange(0, 3))[0] == status


@pytest.mark.parametrize("line", ["status", "--help"])
def test_output_that_cannot_be_written_is_reported(full_device, line):
    status, _, err = finished(line, stdout=full_device)
    assert status == 2
    assert err == "Input or output failed: No space left on device. What was saved is kept.\n"


def test_a_live_referee_stops_when_nobody_reads_its_replies(closed_pipe):
    with started("run", "-", stdout=closed_pipe) as referee:
        print("GUESS Ada maple", file=referee.stdin, flush=True)
        assert referee.wait() == 2
        assert "stopped after line 1" in referee.stderr.read()


def test_guesses_from_stdin_are_not_dropped_in_silence(closed_pipe):
    with started("daily", stdout=closed_pipe) as game:
        status, _, err = outcome(game, "crane\nslate\n")
    assert status == 2
    assert "stopped after line 1" in err


@pytest.mark.parametrize(
    ("args", "line"), [(("run", "-"), "GUESS Ada maple"), (("play", "Ada"), "maple")]
)
def test_ctrl_c_exits_130_and_keeps_what_was_answered(wordle, args, line):
    with started(*args, "--json", prelude=HEED_CTRL_C) as process:
        ask(process, line)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")
    assert wordle("board", "Ada").out == "I P C C C\n"


def test_one_ctrl_c_stops_a_referee_whose_reader_has_stalled(pipe):
    _, writer = pipe
    with started("run", "-", stdout=writer, stderr=writer, prelude=HEED_CTRL_C) as referee:
        print(MANY_REPLIES, file=referee.stdin, flush=True)
        while referee.poll() is None and select.select([], [writer], [], 0)[1]:
            time.sleep(0.01)
        referee.send_signal(signal.SIGINT)
        assert referee.wait() == 130


def test_a_name_that_was_printed_can_be_sent_back_in_any_locale(play):
    play("rename-player Ada Zoë")
    env = os.environ | ASCII_LOCALE
    name = finished("status", env=env)[1].splitlines()[-1].split(" - ")[0]
    with started("run", "-", env=env) as referee:
        assert outcome(referee, f"GUESS {name} maple\n") == (0, "I P C C C\n", "")


def test_pythonioencoding_chooses_the_encoding_of_output(play):
    play("register Zoë 李")
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    out = finished("status", env=env, encoding="cp1252")[1]
    assert "Zoë - " in out
    assert "\\u674e - " in out
