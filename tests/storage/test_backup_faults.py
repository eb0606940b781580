"""Backups meet full disks, failed renames, kills, races and other users, and lose nothing."""

import errno
import os
import shutil
import signal
import stat
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from faults import kill_at_disk_call
from forks import Forked, race
from processes import ask, disk_full_after, finished, outcome, started

from wordle_cli import League, SessionError
from wordle_cli.library.backups import SessionBackups
from wordle_cli.library.session import FileSession

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and processes")

ERASE = "remove-player", "Bo", "--erase"
RESTORE = "backups", "--yes", "--restore"
WARNING = "Today's backup can't be written"


@pytest.fixture(autouse=True)
def league(wordle):
    """It is made by a single save, so it has no backup yet."""
    script = (
        "ADD_WORD_TO_DICTIONARY apple 4\nREGISTER Ada\nREGISTER Bo\nSTART_NEW_WORDLE --any-word\n"
    )
    wordle("run", "-", stdin=script)


def paths_in(folder):
    """The backups, newest first."""
    return sorted(folder.glob("0*.json"), reverse=True)


def completed(args):
    """A restore needs the id of the newest backup."""
    if args != RESTORE:
        return args
    return *args, SessionBackups(FileSession(os.environ["WORDLE_SESSION"])).newest_first()[0].id


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*")}


def access(path):
    return stat.S_IMODE(path.stat().st_mode), path.stat().st_gid


class TestAFolderThatCannotBeWritten:
    @pytest.fixture(autouse=True)
    def blocked(self, folder):
        shutil.rmtree(folder)
        folder.write_text("This file is in the way.")

    def test_the_daily_backup_gives_only_a_warning(self, wordle):
        status, out, err = wordle("guess", "Ada", "maple")
        assert (status, out, err.startswith(WARNING)) == (0, "I P C C C\n", True)
        assert "The latest copy can't be written" in err
        assert wordle("board", "Ada") == (0, out, "")

    def test_the_warning_comes_once_and_after_a_refusal(self, wordle):
        err = wordle("play", "Ada", stdin="maple\nample\nx\n").err
        assert (err.startswith("Incorrect word"), err.count(WARNING)) == (True, 1)

    def test_a_live_script_is_warned_before_its_input_ends(self):
        with started("run", "-", "--json") as referee:
            ask(referee, "GUESS Ada maple")
            assert referee.stderr.readline().startswith(WARNING)
            assert referee.stderr.readline().startswith("The latest copy")
            assert outcome(referee, "GUESS Ada apple\n")[::2] == (0, "")

    def test_a_risky_change_is_not_made(self, wordle, session):
        before = session.read_bytes()
        status, out, err = wordle(*ERASE)
        assert (status, out, session.read_bytes()) == (3, "", before)
        assert err.startswith(f"Bad session\n{session} needs a backup before this change")

    def test_the_library_warns_or_raises(self, session):
        with pytest.warns(RuntimeWarning, match="(Today's backup|copy) can't be written"):
            assert League.open(session).guess("Ada", "apple").status == "won"
        with pytest.warns(RuntimeWarning), pytest.raises(SessionError, match="needs a backup"):
            League.open(session).remove_player("Bo", erase=True)

    @pytest.mark.parametrize("options", ["", "--clear", "--restore x"])
    def test_the_command_names_the_folder(self, wordle, folder, options):
        status, _, err = wordle("backups", *options.split())
        assert (status, err.startswith(f"Bad session\n{folder} can't be ")) == (3, True)


@pytest.mark.parametrize("args", [ERASE, RESTORE])
class TestAFailedChangeLeavesTheBackupsAsTheyWere:
    @pytest.fixture(autouse=True)
    def check(self, play, league, session, folder):
        """There are ten backups, so one more would push out the oldest."""
        play(*["register Cy", "remove-player Cy --erase"] * 10)
        before = session.read_bytes(), contents(folder)
        yield
        assert (session.read_bytes(), contents(folder)) == before

    def test_a_full_disk(self, args):
        status, _, err = finished(*completed(args), prelude=disk_full_after(100))
        assert (status, "File too large" in err) == (3, True)

    @pytest.mark.parametrize("target", ["session.json", "_erase.json _restore.json"])
    def test_a_failed_rename(self, wordle, monkeypatch, args, target):
        def replace(old, new, real=os.replace):
            if new.endswith(tuple(target.split())):
                raise OSError(errno.EIO, os.strerror(errno.EIO))
            real(old, new)

        monkeypatch.setattr(os, "replace", replace)
        status, _, err = wordle(*completed(args))
        assert (status, "To undo" in err) == (3, False)

    def test_a_read_only_session(self, wordle, session, args):
        session.chmod(0o444)
        assert wordle(*completed(args)).status == 3


@pytest.mark.parametrize("args", [ERASE, RESTORE])
def test_a_kill_at_any_moment_never_loses_the_old_state(play, session, folder, tmp_path, args):
    if args == RESTORE:
        play("guess Bo maple")
    args = completed(args)
    old, start = session.read_bytes(), shutil.copytree(session.parent, tmp_path / "start")
    seen = set()
    for number in count(1):
        shutil.rmtree(session.parent)
        shutil.copytree(start, session.parent)
        status, _ = Forked(*args, prepare=partial(kill_at_disk_call, number)).outcome()
        seen.add(now := session.read_bytes())
        copies = [path.read_bytes() for path in paths_in(folder)]
        assert now == old or copies[0] == old
        assert all(copy.endswith(b"}\n") for copy in copies)
        if status != -signal.SIGKILL:
            break
        play("remove-player Ada --erase")  # The next backup clears up what the kill left.
        assert not list(session.parent.rglob("*.tmp"))
        assert access(folder) == access(session.parent)
    assert (status, len(seen), number > 10) == (0, 2, True)


def test_racing_writers_make_one_daily_backup_and_lose_no_state(play, folder):
    names = [f"P{number}" for number in range(8)]
    assert race(("register", name) for name in names) == [(0, "")] * 8
    assert race(("remove-player", name, "--erase") for name in names) == [(0, "")] * 8
    assert [path.stem[-5:] for path in paths_in(folder)] == ["erase"] * 8 + ["daily"]
    players = [len(League.open(path).status().players) for path in paths_in(folder)]
    assert players == [*range(3, 11), 2]


def test_a_restore_among_writers_loses_no_change(play, session, folder):
    names = [f"P{number}" for number in range(12)]
    backups, library = SessionBackups(FileSession(session)), League.open(session)
    play("register Cy")
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(library.register, name) for name in names[:6]]
        restore = pool.submit(backups.restore, backups.newest_first()[0].id)
        jobs += [pool.submit(library.register, name) for name in names[6:]]
    assert all(job.result() for job in jobs)
    assert restore.result().previous.reason == "restore"
    leagues = library, League.open(paths_in(folder)[0])
    players = [it.player for league in leagues for it in league.status().players]
    assert sorted(name for name in players if name in names) == sorted(names)


def test_the_folder_is_like_its_parent_and_a_backup_is_like_the_session(play, session, folder):
    shutil.rmtree(folder)
    session.parent.chmod(0o2770)
    session.chmod(0o660)
    umask = os.umask(0o077)
    try:
        play("register Cy")
        session.unlink()
        play(" ".join(completed(RESTORE)))
    finally:
        os.umask(umask)
    backup = paths_in(folder)[0]
    assert access(folder) == access(session.parent)
    assert access(backup) == access(session) == (0o660, folder.stat().st_gid)


def test_a_new_session_is_as_private_as_the_one_that_was_deleted(play, session):
    session.chmod(0o600)
    play("register Cy")
    session.unlink()
    play("register Di")
    assert access(session)[0] == 0o600


def test_the_backups_become_private_with_the_session(play, session, folder):
    session.chmod(0o644)
    play("register Cy", "remove-player Cy --erase")
    session.chmod(0o600)
    play("register Di")
    assert [access(path)[0] for path in paths_in(folder)] == [0o600, 0o600]
    assert access(folder / "latest.json")[0] == 0o600


def test_the_save_wins_when_there_is_room_for_only_one_file(wordle, folder, monkeypatch):
    def replace(old, new, real=os.replace):
        if new.endswith("session.json") and paths_in(folder):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        real(old, new)

    monkeypatch.setattr(os, "replace", replace)
    status, _, err = wordle("guess", "Ada", "maple")
    assert (status, err.startswith(WARNING), paths_in(folder)) == (0, True, [])
    assert wordle("board", "Ada").out == "I P C C C\n"


def test_a_child_that_is_forked_during_a_save_does_not_keep_the_lock(session, monkeypatch):
    monkeypatch.setattr("wordle_cli.storage.session_file.LOCK_TIMEOUT_SECONDS", 0.5)
    read, write = os.pipe()
    with FileSession(session).transaction():
        if not (child := os.fork()):
            os.read(read, 1)
            os._exit(0)
    try:
        assert League.open(session).register("Cy").registered == ("Cy",)
    finally:
        os.write(write, b".")
        os.waitpid(child, 0)


class TestAFolderSharedByAGroup:
    GROUP, HOST, PLAYER = 61000, 61001, 61002

    @pytest.fixture
    def shared(self, play, session, monkeypatch):
        """pytest's own temporary folder is private, so other users could not reach into it."""
        if os.geteuid() != 0:
            pytest.skip("only root can act as other users")
        play("register Cy", "remove-player Cy --erase", "backups")  # Imports all that is needed.
        with tempfile.TemporaryDirectory() as name:
            path = Path(shutil.copy(session, name))
            for each, mode in (path.parent, 0o770), (path, 0o660):
                os.chown(each, self.HOST, self.GROUP)
                each.chmod(mode)
            path.with_name("session.json.lock").touch(0o664)
            monkeypatch.setenv("WORDLE_SESSION", str(path))
            yield path

    @contextmanager
    def user(self, uid):
        groups, gid = os.getgroups(), os.getegid()
        try:
            os.setgroups([self.GROUP])
            os.setegid(uid)
            os.seteuid(uid)
            yield
        finally:
            os.seteuid(0)
            os.setegid(gid)
            os.setgroups(groups)

    @pytest.mark.parametrize(
        ("has_lock", "step", "advice"),
        [
            (False, "locked", "Make its folder writable"),
            (
                True,
                "saved",
                "Nothing was changed. Check its permissions and the free space, and try again.",
            ),
        ],
    )
    def test_a_folder_that_cannot_be_written_is_reported(
        self, wordle, shared, has_lock, step, advice
    ):
        if not has_lock:
            shared.with_name("session.json.lock").unlink()
        shared.parent.chmod(0o750)
        with self.user(self.PLAYER):
            status, _, err = wordle("register", "Di")
        assert status == 3
        assert f"can't be {step}: Permission denied" in err
        assert advice in err

    def test_each_member_can_use_the_others_backups(self, wordle, play, shared):
        before = shared.read_bytes()
        with self.user(self.PLAYER):
            play("remove-player Bo --erase")
        folder = shared.with_name("session.json.backups")
        assert access(folder) == (0o770, self.GROUP)
        assert set(map(access, folder.iterdir())) == {(0o660, self.GROUP)}
        with self.user(self.HOST):
            play(" ".join(completed(RESTORE)))
            assert shared.read_bytes() == before
            assert wordle("backups", "--clear").err == "Deleted 3 backups.\n"

    def test_a_backup_from_before_the_session_was_shared_stays_private(self, wordle, play, shared):
        shared.chmod(0o600)
        with self.user(self.HOST):
            play("register Di")
        shared.chmod(0o660)
        with self.user(self.PLAYER):
            assert wordle("register", "Ed") == (0, "", "")
            assert "can't be read: Permission denied" in wordle(*completed(RESTORE)).err
