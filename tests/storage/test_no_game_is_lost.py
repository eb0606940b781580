"""Whatever happens to the session file, every guess is in it or in a backup that is listed."""

import json
import os
import random
import re
import shutil
import signal
import sys
import warnings
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import count

import pytest
import time_machine
from faults import fail_at_disk_call, kill_at_disk_call
from forks import Forked
from ssh_keys import public_key

from wordle_cli import League, Refusal, SessionError, SoloPlayer, builtin_words
from wordle_cli.cli.app import App
from wordle_cli.library.backups import SessionBackups
from wordle_cli.library.session import FileSession
from wordle_cli.storage.backups import Backups

NAMES = ["Ada", "Bo", "Cy"]


def words_in(data):
    return set(re.findall("[A-Z]{5}", data.decode(errors="replace")))


class Host:
    """Plays, and makes every kind of slip. No word is guessed twice, so each is easy to find."""

    def __init__(self, session, seed, clock):
        self.session, self.chance, self.clock = session, random.Random(seed), clock
        self.league, self.backups = League.open(session), SessionBackups(FileSession(session))
        lists = builtin_words()
        self.unused = sorted(set(lists.guesses) - set(lists.answers))
        self.acknowledged, self.older_files = set(), [b""]

    def contents(self):
        return self.session.read_bytes() if self.session.exists() else b""

    def surviving(self):
        stored = Backups(FileSession(self.session).file())
        copies = (stored.open(it).read() for it in self.backups.newest_first())
        return words_in(b" ".join([self.contents(), *copies]))

    def player(self):
        return SoloPlayer.open(self.session, self.chance.choice(NAMES))

    def _guess(self, guess):
        guess(word := self.unused.pop())
        self.acknowledged.add(word)

    def _on_purpose(self, change):
        before = words_in(self.contents())
        change()
        self.acknowledged -= before - words_in(self.contents())

    def guess_in_the_league(self):
        with suppress(Refusal):
            self.league.register(name := self.chance.choice(NAMES))
        if self.league.status().round is None or self.chance.random() < 0.2:
            self.league.add_word("apple", 6)
            self.league.start(any_word=True)
        self._guess(partial(self.league.guess, name))

    def guess_alone(self):
        self._guess(self.chance.choice([self.player().daily, self.player().practice]))

    def record_a_times_game(self):
        self._guess(lambda word: self.player().record([word], puzzle=self.chance.randrange(9)))

    def rename(self):
        old, new = self.chance.sample(NAMES, 2)
        merge, daily = self.chance.random() < 0.3, self.chance.random() < 0.5
        rename = partial(self.league.rename_player, old, new, merge=merge, daily=daily)
        self._on_purpose(rename) if merge else rename()

    def erase(self):
        name, daily = self.chance.choice(NAMES), self.chance.random() < 0.5
        self._on_purpose(partial(self.league.remove_player, name, erase=True, daily=daily))

    def let_days_pass(self):
        for _ in range(self.chance.choice([1, 1, 11])):
            self.clock.shift(timedelta(days=1))
            self.league.register("Visitor")
            self.league.remove_player("Visitor", erase=True)

    def delete_the_file(self):
        self.session.unlink(missing_ok=True)

    def damage_the_file(self):
        data = self.contents()
        hidden = data.replace(b'"attempts":6', b'"attempts":0', 1)
        self.session.write_bytes(self.chance.choice([b"", b"{}", data[: len(data) // 2], hidden]))

    def put_an_older_file_back(self):
        self.session.write_bytes(self.chance.choice(self.older_files))

    def restore(self):
        if listed := self.backups.newest_first():
            backup = self.chance.choice([listed[0], self.chance.choice(listed)])
            self.backups.restore(backup.id, lose_games=self.chance.random() < 0.5)

    def clear(self):
        self.backups.clear()


WEIGHTS = {
    Host.guess_in_the_league: 8,
    Host.guess_alone: 8,
    Host.record_a_times_game: 3,
    Host.rename: 2,
    Host.erase: 1,
    Host.let_days_pass: 1,
    Host.delete_the_file: 1,
    Host.damage_the_file: 1,
    Host.put_an_older_file_back: 2,
    Host.restore: 4,
    Host.clear: 2,
}


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("seed", range(30))
def test_every_acknowledged_guess_survives(session, seed):
    with time_machine.travel(datetime(2026, 3, 1, 12), tick=False) as clock:
        host, most = Host(session, seed, clock), 0
        for act in host.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=60):
            with suppress(Refusal, SessionError):
                act(host)
            assert host.acknowledged - host.surviving() == set(), act.__name__
            host.older_files.append(host.contents())
            most = max(most, len(host.acknowledged))
    assert most > 0


@pytest.fixture
def older(play, session):
    """The file as it was before Ada's guess."""
    play("add-word apple 4", "register Ada Bo", "start --any-word", "guess Bo ample", "daily crane")
    data = session.read_bytes()
    play("guess Ada maple")
    return data


@pytest.fixture
def listed(wordle):
    return lambda: wordle("backups", "--json").json["backups"]


@pytest.fixture(params=["deleted", "emptied", "damaged", "damaged within", "replaced"])
def slip(request, session, older):
    def happen():
        within = session.read_bytes().replace(b": CRANE", b": ?")
        contents = {"emptied": b"", "damaged": b"{", "damaged within": within, "replaced": older}
        session.write_bytes(contents.get(request.param, b""))
        if request.param == "deleted":
            session.unlink()

    return happen


class TestTheLatestCopy:
    def test_it_is_not_listed_or_cleared_while_the_file_is_whole(
        self, play, older, session, listed
    ):
        play("backups --clear")
        assert listed() == []
        session.unlink()
        assert [it["reason"] for it in listed()] == ["latest"]

    def test_it_comes_first_after_a_slip_and_restores_everything(self, play, session, slip, listed):
        saved = session.read_bytes()
        slip()
        assert listed()[0]["reason"] == "latest"
        play(f"backups --restore {listed()[0]['id']}")
        assert session.read_bytes() == saved

    def test_the_next_change_names_it_once_and_keeps_it(self, wordle, session, older, listed):
        session.write_bytes(older)
        [latest, _] = listed()
        assert f"`wordle backups --restore {latest['id']}`" in wordle("register", "Cy").err
        assert wordle("register", "Di").err == ""
        assert latest in listed()

    def test_it_decides_which_keys_a_restore_keeps(self, wordle, play, session, slip, listed):
        for name in ("Ada", "Bo"):
            wordle("invite", name, "-", stdin=public_key(name))
        play("register Cy", "remove-player Cy --erase")
        with_both = listed()[0]["id"]
        play("invite Ada --revoke")
        slip()
        play(f"backups --restore {with_both} --yes")
        assert wordle("status", "--json").json["invited"] == ["Bo"]

    def test_a_copy_that_is_rubbish_raises_no_alarm(self, wordle, folder, older):
        folder.joinpath("latest.json").write_text("rubbish")
        assert wordle("register", "Cy") == (0, "", "")

    def test_a_damaged_copy_is_kept_when_an_older_file_comes_back(
        self, play, session, older, listed
    ):
        session.write_bytes(session.read_bytes().replace(b": CRANE", b": ?"))
        play("guess Ada apple")
        session.write_bytes(older)
        assert [it["reason"] for it in listed()][:2] == ["latest", "latest"]

    @pytest.mark.parametrize("game", ["guess {} ample", "daily crane --player {}"])
    def test_an_erased_players_game_does_not_stand_for_anothers(
        self, play, session, older, listed, game
    ):
        older = session.read_bytes()
        play("remove-player Bo --erase", "remove-player Pat --erase --daily", "register Cy")
        play(game.format("Cy"))
        session.write_bytes(older)
        assert listed()[0]["reason"] == "latest"

    def test_each_renamed_players_games_stand_for_their_own(
        self, play, session, folder, older, listed
    ):
        play("daily slate --player Di")
        before_the_renames = session.read_bytes()
        play("rename-player Pat Sam --daily", "rename-player Di Cy --daily")
        folder.joinpath("latest.json").write_bytes(before_the_renames)
        assert "latest" not in [it["reason"] for it in listed()]

    def test_a_renamed_players_game_stands_for_only_one_players(self, play, session, older, listed):
        older = session.read_bytes()
        play("rename-player Pat Sam --daily", "daily crane --player Di")
        session.write_bytes(older)
        assert listed()[0]["reason"] == "latest"


class TestClearing:
    def test_an_erase_after_a_recovery_is_an_ordinary_one(self, play, session, older, listed):
        session.unlink()
        restore = f"backups --restore {listed()[0]['id']}"
        play(restore, restore, "remove-player Ada --erase", "backups --clear")
        assert listed() == []

    def test_it_is_refused_after_a_slip(self, wordle, slip, listed):
        slip()
        before = listed()
        assert wordle("backups", "--clear", "--json").json["error"]["code"] == "would_lose_games"
        assert listed() == before

    def test_it_is_still_refused_after_the_next_change(self, wordle, play, session, older):
        session.write_bytes(older)
        play("register Cy")
        assert "`wordle backups --clear --yes`" in wordle("backups", "--clear").err

    def test_yes_goes_ahead(self, play, slip, listed):
        slip()
        play("backups --clear --yes")
        assert listed() == []

    @pytest.mark.parametrize(("reply", "status"), [("y\n", 0), ("\n", 1)])
    def test_a_terminal_asks(self, wordle, session, older, monkeypatch, reply, status):
        monkeypatch.setattr(App, "can_ask", True)
        session.unlink()
        assert wordle("backups", "--clear", stdin=reply).status == status

    def test_it_needs_no_yes_after_an_erase_and_leaves_no_trace(self, play, session, older):
        play("remove-player Ada --erase", "backups --clear")
        assert [it for it in session.parent.rglob("*.json") if "Ada" in it.read_text()] == []

    def test_it_needs_no_yes_once_the_latest_copy_is_restored(self, play, session, older, listed):
        session.write_bytes(session.read_bytes()[:50])
        play(f"backups --restore {listed()[0]['id']}", "backups --clear")
        assert listed() == []


CHANGES = [
    "guess Ada apple",
    "remove-player Ada --erase",
    "rename-player Bo Ada --merge",
    "rename-player Pat Sam --daily",
    "backups --yes --restore 20260301-120000-1",
]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")
@pytest.mark.parametrize("fault", [kill_at_disk_call, fail_at_disk_call])
@pytest.mark.parametrize("change", CHANGES)
@time_machine.travel(datetime(2026, 3, 1, 12).timestamp(), tick=False)
def test_a_fault_at_any_step_loses_nothing_and_raises_no_alarm(
    request, wordle, session, tmp_path, listed, change, fault
):
    request.getfixturevalue("older")
    start, guessed = (
        shutil.copytree(session.parent, tmp_path / "start"),
        {"MAPLE", "AMPLE", "CRANE"},
    )
    for number in count(1):
        shutil.rmtree(session.parent)
        shutil.copytree(start, session.parent)
        was_reached = tmp_path / f"fault {number}"
        status, _ = Forked(*change.split(), prepare=partial(fault, number, was_reached)).outcome()
        assert status in (0, 3, -signal.SIGKILL)
        assert "latest" not in [it["reason"] for it in listed()]
        assert wordle("status").status == 0
        session.unlink()
        copies = session.parent.rglob("*.json")
        assert guessed <= words_in(b" ".join(path.read_bytes() for path in copies))
        if not was_reached.exists():
            break
    assert number > 8


class TestTheLibrary:
    def test_a_path_is_made_absolute_at_once(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        league, player = League.open("here.json"), SoloPlayer.open("here.json", "Ada")
        monkeypatch.chdir(tmp_path / "league")
        league.register("Ada")
        player.daily("crane")
        assert os.listdir() == []

    @pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
    def test_a_link_is_followed_afresh(self, tmp_path):
        (link := tmp_path / "link.json").symlink_to("one.json")
        league = League.open(link)
        league.register("Ada")
        link.unlink()
        link.symlink_to("two.json")
        league.register("Bo")
        assert json.loads((tmp_path / "two.json").read_text())["players"] == ["Bo"]

    def test_a_warning_that_is_an_error_comes_before_any_change(self, session, older):
        session.write_bytes(older)
        with warnings.catch_warnings(action="error"), pytest.raises(RuntimeWarning):
            League.open(session).register("Cy")
        assert session.read_bytes() == older

    def test_a_warning_after_the_save_is_shown_and_never_raised(self, session, folder, older):
        folder.joinpath("latest.json.tmp").mkdir()
        with warnings.catch_warnings(action="error", record=True) as shown:
            assert League.open(session).guess("Ada", "apple").status == "won"
        assert "The latest copy can't be written" in str(shown[0].message)


class TestKeysInARestore:
    @pytest.fixture
    def with_both(self, wordle, play, listed):
        """A backup in which Ada and Bo have keys. Ada's has been revoked since."""
        for name in ("Ada", "Bo"):
            wordle("invite", name, "-", stdin=public_key(name))
        play("register Cy", "remove-player Cy --erase", "invite Ada --revoke")
        return listed()[0]["id"]

    def test_the_file_decides_while_it_is_whole(self, wordle, with_both):
        err = wordle("backups", "--restore", with_both).err
        assert "invite these again: Ada." in err
        assert "Revoke any" not in err

    def test_a_key_that_came_after_the_backup_is_named(self, wordle, with_both):
        wordle("invite", "Di", "-", stdin=public_key("Di"))
        assert wordle("backups", "--restore", with_both, "--json").json["uninvited"] == [
            "Ada",
            "Di",
        ]

    def test_the_latest_copy_leaves_no_doubt(self, wordle, session, with_both):
        session.unlink()
        assert "Revoke any" not in wordle("backups", "--restore", with_both).err

    def test_with_neither_of_them_everyone_who_has_a_key_is_named(
        self, wordle, session, folder, with_both
    ):
        session.unlink()
        folder.joinpath("latest.json").unlink()
        assert "SSH: Ada, Bo. Revoke any" in wordle("backups", "--restore", with_both).err


def test_a_file_that_was_saved_only_once_is_missed(wordle, play, session):
    play("register Ada")
    session.unlink()
    assert "but it has backups" in wordle("status").err


def test_with_no_backups_there_is_nothing_to_refuse(play, session):
    play("register Ada")
    session.unlink()
    assert play("backups --clear --yes", "backups --clear --json") == '{"cleared": 0}\n'


def test_clearing_removes_what_a_kill_left_of_a_copy(play, folder):
    play("register Ada")
    (left := folder / "latest.json.tmp").write_text("Ada")
    play("backups --clear")
    assert not left.exists()


def test_clearing_leaves_the_files_of_other_programs(play, folder):
    play("register Ada")
    (notes := folder / "notes.tmp").write_text("Ada")
    play("backups --clear")
    assert notes.exists()


def test_damage_with_no_sound_backup_is_still_named(wordle, play, session, folder):
    play("add-word apple 4", "daily crane")
    shutil.rmtree(folder)
    session.write_bytes(session.read_bytes().replace(b": CRANE", b": ?"))
    assert "impossible board" in wordle("register", "Ada").err
