"""`progress` shares its games between processes, if it is asked to."""

import multiprocessing
import os
import signal
import sys

import pytest
from processes import HEED_CTRL_C, outcome, started
from solving import BUILTIN

from wordle_cli import progress

GAMES = [["crane", "moist", word] for word in BUILTIN.answers(5)[:40]]
SPAWNED = multiprocessing.get_context("spawn").Process


@pytest.fixture(scope="module")
def alone():
    return progress(GAMES, last=40)


def watching(action, **options):
    """Review the games, and call the action with the processes each time that some are done."""

    def on_progress(done, total):
        action(multiprocessing.active_children())

    return progress(GAMES, last=40, on_progress=on_progress, **options)


def test_the_library_starts_no_process_unless_it_is_asked_to():
    seen = []
    watching(seen.extend)
    assert seen == []


def test_two_processes_give_the_same_report_as_one(alone):
    counts = set()
    assert watching(lambda them: counts.add(len(them)), processes=2) == alone
    assert counts == {2}


def test_the_work_is_finished_although_a_process_dies(alone):
    def kill_one(processes):
        if len(processes) == 2:
            processes[0].kill()

    assert watching(kill_one, processes=2) == alone


def test_the_work_is_finished_although_no_process_can_start(alone, monkeypatch):
    def refuse(process):
        raise BlockingIOError

    monkeypatch.setattr(SPAWNED, "start", refuse)
    assert progress(GAMES, last=40, processes=2) == alone


def test_an_interruption_ends_the_processes():
    def interrupt(processes):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as still_held:
        watching(interrupt, processes=2)
    assert multiprocessing.active_children() == [], still_held


# The command prints a line when it first calls this method of a pipe, so that a test can act then.
ANNOUNCE = """
from multiprocessing.connection import Connection
from wordle_cli.cli.coach import progress
progress._cores = lambda: 2
real = Connection.{0}
def announce(*args):
    Connection.{0} = real
    print("now", flush=True)
    return real(*args)
Connection.{0} = announce
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It sends signals to a group of processes.")
@pytest.mark.parametrize("moment", ["send", "recv"], ids=["as they start", "as they work"])
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_stopping_the_command_leaves_no_process_and_no_traceback(tmp_path, moment, how):
    games = tmp_path / "games.txt"
    games.write_text("\n".join(f"xylyl {word}" for word in BUILTIN.answers(5)[:300]))
    prelude = HEED_CTRL_C + ANNOUNCE.format(moment)
    with started("progress", games, "--last", 300, prelude=prelude, start_new_session=True) as it:
        assert it.stdout.readline() == "now\n"
        if how == "Ctrl-C":
            os.killpg(it.pid, signal.SIGINT)  # A terminal sends it to the whole group.
        else:
            it.kill()
        # Every process has the command's stdout and stderr, so they end only when all have ended.
        assert outcome(it) == (130 if how == "Ctrl-C" else -signal.SIGKILL, "", "")
