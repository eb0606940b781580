"""The session as a file: who may use it, and what happens to one that can't be used."""

import os
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from processes import LITTLE_MEMORY, finished

from wordle_cli.cli import settings
from wordle_cli.cli.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and modes")

SPOILED = {
    "truncated": (lambda good: good[:-20], "is not valid JSON"),
    "binary": (lambda _: b"\x80\x04\x95\xff\xfe", "is not valid JSON"),
    "foreign": (lambda _: b'{"name": "left-pad", "version": 1}', "is not a wordle session"),
    "a list": (lambda _: b"[]", "is not a wordle session"),
    "deeply nested": (lambda _: b"[" * 1_000_000, "is nested too deeply"),
    "wrongly typed": (lambda good: good.replace(b'"attempts":4', b'"attempts":"4"'), "is damaged"),
    "impossible": (lambda good: good.replace(b'"MAPLE"', b'"APPLE MAPLE"'), "is damaged"),
    "newer": (lambda good: good.replace(b'"version":', b'"version":9'), "was saved by a newer"),
}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def league(wordle):
    script = "ADD_WORD_TO_DICTIONARY APPLE 4\nREGISTER Ada\nSTART_NEW_WORDLE --any-word\n"
    assert wordle("run", "-", stdin=script + "GUESS Ada maple").status == 0


@pytest.mark.parametrize("line", ["status", "guess Ada apple", "results", "run -"])
@pytest.mark.parametrize("kind", SPOILED)
def test_a_bad_session_is_refused_and_left_byte_for_byte(wordle, league, session, kind, line):
    spoil, cause = SPOILED[kind]
    bad = spoil(session.read_bytes())
    session.write_bytes(bad)
    status, out, err = wordle(*line.split(), stdin="END_ROUND")
    assert (status, out) == (3, "")
    assert err.startswith(f"Bad session\n{session} {cause}")
    assert any(way_out in err for way_out in ("backup", "--session", "Upgrade"))
    assert session.read_bytes() == bad


def test_damage_that_a_command_does_not_read_is_carried_over(wordle, play, league, session):
    play("daily crane", "start --any-word")
    good = session.read_bytes()
    session.write_bytes(good.replace(b'"MAPLE"', b'"MAP LE"').replace(b": CRANE", b": ?"))
    play("guess Ada apple", "register Bo", "daily slate --player Bo")
    assert [wordle(name).status for name in ("status", "history", "board")] == [0, 3, 3]
    assert f"{session} is damaged: round 1 has an impossible board" in wordle("history").err

    session.write_bytes(session.read_bytes().replace(b"MAP LE", b"MAPLE").replace(b"?", b"CRANE"))
    assert play("board Ada --round 1") == "I P C C C\n"
    assert len(play("board").splitlines()) == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"solo":{', b'"solo":{"Pat":{"daily":[],"practice":[]},', 'the key "Pat" twice'),
        (b'"solo":{', b'"solo":{"\\u0050at":{"daily":[],"practice":[]},', 'the key "Pat" twice'),
        (b'"rounds":', b'"rounds":[],"rounds":', 'the key "rounds" twice'),
        (b'"attempts":4', b'"attempts":4,"attempts":4', 'the key "attempts" twice'),
        *(
            (b'"attempts":4', b'"attempts":%s' % number.encode(), f'impossible number "{number}"')
            for number in ("1e999", "-1E999", "NaN", "Infinity", "-Infinity")
        ),
    ],
)
def test_json_that_a_save_would_change_is_damage_even_where_it_is_not_read(
    wordle, play, league, session, old, new, cause
):
    play("daily crane", "start --any-word")
    bad = session.read_bytes().replace(old, new, 1)
    session.write_bytes(bad)
    status, _, err = wordle("register", "Bo")
    assert (status, session.read_bytes()) == (3, bad)
    assert f"{session} is damaged: " in err
    assert cause in err


@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_a_folder_or_a_pipe_is_no_session(wordle, session, make):
    getattr(os, make)(session)
    status, _, err = wordle("register", "Ada")
    assert status == 3
    assert "is not a regular file" in err
    assert list(session.parent.iterdir()) == [session]


@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_a_folder_or_a_pipe_is_no_lock(session, make):
    getattr(os, make)(f"{session}.lock")
    status, _, err = finished("register", "Ada")
    assert status == 3
    assert err.startswith(f"Bad session\n{session} can't be locked: ")


@pytest.mark.parametrize("suffix", ["", ".lock"])
def test_a_pipe_is_no_settings_file_or_lock(suffix):
    path = Settings().file.path + suffix
    os.makedirs(os.path.dirname(path))
    os.mkfifo(path)
    status, _, err = finished("config", "hard", "times")
    assert status == 2
    assert f"{path} is not a regular file" in err


def test_a_huge_settings_file_is_refused_unread(wordle, play):
    play("config hard times")
    os.truncate(Settings().file.path, (1 << 20) + 1)
    status, _, err = wordle("config")
    assert status == 2
    assert "is over the limit of 1 MiB" in err


@pytest.mark.parametrize("line", ["status", "register Ada"])
def test_a_deleted_working_folder_matters_only_to_a_path_in_it(wordle, tmp_path, monkeypatch, line):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    status, _, err = wordle(*line.split(), "--session", "league.json")
    assert status == 3
    assert "league.json can't be found, since the working folder is gone" in err
    assert wordle(*line.split()).status == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limit")
def test_a_file_too_large_to_parse_is_refused(session):
    session.write_text("[" + "[]," * 3_000_000 + "[]]")
    status, _, err = finished("register", "Ada", prelude=LITTLE_MEMORY)
    assert status == 3
    assert err.startswith(f"Bad session\n{session} is too large for the free memory.")
    assert list(session.parent.iterdir()) == [session]


def test_an_empty_file_is_a_new_session(wordle, session):
    session.touch()
    assert wordle("register", "Ada").status == 0
    assert "Ada" in wordle("status").out


def test_a_new_session_is_private_and_an_old_one_keeps_its_mode(wordle, league, session):
    assert mode(session) == 0o600
    session.chmod(0o664)
    assert wordle("register", "Bo").status == 0
    assert mode(session) == 0o664


def test_other_users_can_take_the_lock_whatever_the_umask(wordle, session):
    before = os.umask(0o077)
    try:
        wordle("register", "Ada")
    finally:
        os.umask(before)
    assert mode(session.with_name("session.json.lock")) == 0o664


def test_a_session_keeps_its_group(wordle, league, session):
    allowed = {1, 2} if os.geteuid() == 0 else set(os.getgroups())
    group = min(allowed - {session.stat().st_gid}, default=None)
    if group is None:
        pytest.skip("this user is in one group only")
    os.chown(session, -1, group)
    assert wordle("register", "Bo").status == 0
    assert session.stat().st_gid == group


def test_saving_through_a_symlink_keeps_it_and_shares_the_lock(wordle, league, tmp_path):
    link = tmp_path / "link.json"
    link.symlink_to("league/session.json")
    wordle("guess", "Ada", "apple", "--session", link)
    assert link.is_symlink()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["league", "link.json"]
    assert wordle("scorecard").out == "1 - Ada - Score = 2\n"


def test_a_read_only_session_can_be_read_but_not_changed(wordle, league, session):
    before = session.read_bytes()
    session.chmod(0o444)
    status, out, err = wordle("guess", "Ada", "apple")
    assert (status, out) == (3, "")
    assert f"{session} can't be saved: it is read-only" in err
    assert session.read_bytes() == before
    assert wordle("board", "Ada") == (0, "I P C C C\n", "")


def test_no_lock_file_is_left_beside_a_foreign_file(wordle, session):
    session.write_text('{"name": "some other program"}')
    assert wordle("register", "Ada").status == 3
    assert list(session.parent.iterdir()) == [session]


def test_a_path_that_ends_in_a_slash_is_no_session(wordle, session):
    assert wordle("register", "Ada", "--session", f"{session}/").status == 3
    assert not session.exists()


class TestDefaultPlacesOnMacOS:
    @pytest.fixture(autouse=True)
    def macos(self, monkeypatch, tmp_path):
        monkeypatch.setattr(settings, "sys", SimpleNamespace(platform="darwin", stdout=sys.stdout))
        monkeypatch.setitem(sys.modules, "platformdirs", None)  # No version of it has a say.
        monkeypatch.delenv("WORDLE_SESSION")
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))

    def paths(self):
        return [Path(Settings().session_path), Path(Settings().file.path)]

    def test_new_files_go_in_application_support(self, play, tmp_path):
        play("register Ada", "config hard on")
        folder = tmp_path / "home/Library/Application Support/wordle-cli"
        assert self.paths() == [folder / "session.json", folder / "settings.json"]
        assert all(path.exists() for path in self.paths())

    def test_files_under_the_xdg_folders_stay_in_use(self, play, tmp_path):
        play("register Ada", "config hard on")
        old = [
            tmp_path / "data/wordle-cli/session.json",
            tmp_path / "config/wordle-cli/settings.json",
        ]
        for path in old:
            path.parent.mkdir(parents=True)
            path.touch()
        assert self.paths() == old

    def test_a_deleted_session_there_can_still_be_restored(self, play, tmp_path):
        old = tmp_path / "data/wordle-cli/session.json"
        play(f"register Ada --session {old}", "register Bo")
        old.unlink()
        play(f"backups --restore {play('backups').split()[0]}")
        assert "Ada" in old.read_text()
