"""A script's replies wait outside the lock and outside memory."""

import sys
import tracemalloc
from types import SimpleNamespace

import pytest
from processes import disk_full_after, outcome, started

from wordle_cli.cli.league.script import runner
from wordle_cli.storage.lock import locked
from wordle_cli.views.formats.rich import RichFormat


@pytest.fixture
def script(play, tmp_path):
    """Writes one that makes a guess, and then asks for the status so many times."""
    names = " ".join(f"Player{number}" for number in range(50))
    play("add-word apple 4", f"register Ada {names}", "start --any-word")

    def write(statuses):
        path = tmp_path / "script.txt"
        path.write_text("GUESS Ada maple\n" + "STATUS\n" * statuses)
        return path

    return write


def test_replies_are_drawn_once_the_lock_is_free(wordle, script, session, monkeypatch):
    def reply(format, view, line):
        with locked(f"{session}.lock", 0):
            return f"{line}\n"

    monkeypatch.setattr(RichFormat, "reply", reply)
    assert wordle("run", script(2), "--format", "rich") == (0, "1\n2\n3\n", "")


def test_a_reply_is_drawn_as_things_stood_at_its_line(wordle, script):
    def run(lines):
        return wordle("run", "-", "--format", "rich", stdin=lines).out

    before = run("STATUS")
    assert run("STATUS\nREGISTER Zed").startswith(before)
    assert run("STATUS") != before


@pytest.mark.parametrize(
    ("line", "message"),
    [("GUESS Ada toolong", "Incorrect word"), ("GUESS Adda apple", "Unknown player")],
)
def test_a_refusal_is_drawn_and_the_script_goes_on(wordle, script, line, message):
    status, out, err = wordle("run", "-", "--format", "rich", stdin=f"{line}\nGUESS Ada apple")
    assert (status, err, out.splitlines()[0]) == (0, "", message)
    assert "Congratulations" in out


def test_a_stalled_reader_holds_up_no_other_player(wordle, script):
    with started("run", script(500)) as referee:
        assert referee.stdout.readline() == "I P C C C\n"
        assert wordle("guess", "Ada", "apple") == (0, "I P C C C\nC C C C C\n", "")
        assert referee.poll() is None


@pytest.mark.parametrize("format", ["plain", "json", "rich"])
def test_memory_does_not_grow_with_the_replies(wordle, script, monkeypatch, format):
    def peak_and_output(statuses):
        sizes = []
        monkeypatch.setattr(runner, "write", lambda _, text: sizes.append(len(text)))
        tracemalloc.start()
        try:
            assert wordle("run", script(statuses), "--format", format).status == 0
            return tracemalloc.get_traced_memory()[1], sum(sizes)
        finally:
            tracemalloc.stop()

    monkeypatch.setattr(runner, "_BYTES_IN_MEMORY", 1)
    monkeypatch.setattr(RichFormat, "reply", lambda *_: "x" * 2000)  # Real drawing is slow.
    # A run can also pay for an import, or for Python rebuilding a table of its own, such as that
    # of interned strings. Those costs are large but do not repeat, so the least of three has none.
    few_peak, few_output = min(peak_and_output(100) for _ in range(3))
    many_peak, many_output = min(peak_and_output(400) for _ in range(3))
    assert many_peak - few_peak < (many_output - few_output) / 4


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX's limit on a file's size")
@pytest.mark.parametrize("room", [100_000, 1_200_000])  # Less than it starts with, and more.
@pytest.mark.parametrize("format", ["plain", "rich"])
def test_a_full_temporary_folder_is_named_and_changes_nothing(script, session, format, room):
    path, before = script(1500), session.read_bytes()
    with started("run", path, "--format", format, prelude=disk_full_after(room)) as referee:
        status, out, err = outcome(referee)
    assert (status, out, session.read_bytes()) == (2, "", before)
    assert "The temporary folder can't hold the replies: File too large." in err


def test_running_out_of_memory_is_no_refusal(wordle, script, session, monkeypatch):
    def dump(*_):
        raise MemoryError

    path, before = script(1), session.read_bytes()
    monkeypatch.setattr(runner, "pickle", SimpleNamespace(dump=dump))
    message = "There is not enough memory for that. What was saved is kept.\n"
    assert wordle("run", path) == (2, "", message)
    assert session.read_bytes() == before
