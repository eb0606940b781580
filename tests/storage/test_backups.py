"""When backups are made, and what `wordle backups` does with them."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import time_machine

from wordle_cli import League, Refusal
from wordle_cli.cli.app import App
from wordle_cli.cli.commands.backups import backups as backups_command
from wordle_cli.library.backups import SessionBackups
from wordle_cli.library.session import FileSession
from wordle_cli.storage.packed import Packed

SESSIONS = sorted((Path(__file__).parents[1] / "sessions").glob("*.json"))
OLD_SESSIONS, LATEST_SESSION = SESSIONS[:-1], SESSIONS[-1]
NOON = datetime(2026, 6, 1, 12)
RISKY = {
    "remove-player Bo --erase": "erase",
    "rename-player Bo Ada --merge": "merge",
    "rename-player Pat Sam --daily --merge": "merge",
    "import-words --builtin --length 4 --replace": "replace",
    "import-stats --played 0": "replace",
    "remove-player Sam --daily --erase": "erase",
}


@pytest.fixture(autouse=True)
def go_to_day():
    """The clock stands still, so all the backups of one day are made in the same second."""
    with time_machine.travel(NOON.timestamp(), tick=False) as clock:
        yield lambda day: clock.move_to((NOON + timedelta(days=day - 1)).timestamp())


@pytest.fixture
def league(play):
    """It has one backup, from before its second change."""
    play("add-word apple 4", "register Ada Bo", "start --any-word", "guess Bo maple")
    play("daily crane", "daily slate --player Sam")
    play("import-stats --played 1 --wins 0,1,0,0,0,0 --streak 1 --max-streak 1")


@pytest.fixture
def reasons(wordle):
    return lambda: [it["reason"] for it in wordle("backups", "--json").json["backups"]]


@pytest.fixture
def ids(wordle):
    return lambda: [it["id"] for it in wordle("backups", "--json").json["backups"]]


@pytest.fixture
def restore(wordle, ids):
    """Restores the newest backup, or the one that is this many places older."""
    return lambda *options, older=0: wordle("backups", "--restore", ids()[older], "--yes", *options)


def newest(folder):
    return max(folder.glob("0*"))


class TestMaking:
    def test_a_new_session_has_nothing_to_back_up(self, wordle, play, session, folder):
        play("register Ada")
        assert wordle("backups") == (0, "", f"{session} has no backups.\n")

    def test_only_the_first_change_of_a_day_is_backed_up(
        self, wordle, play, league, session, folder, go_to_day, reasons
    ):
        before = session.read_bytes()
        go_to_day(2)
        assert wordle("guess", "Ada", "maple") == (0, "I P C C C\n", "")
        play("guess Ada apple", "practice crane")
        assert (reasons(), newest(folder).read_bytes()) == (["daily", "daily"], before)

    def test_a_clock_that_is_set_back_keeps_the_order(self, wordle, play, league, go_to_day):
        for number, day in enumerate([3, 2, 3, 2]):
            go_to_day(day)
            play(f"register Player{number}")
        days = [it["time"][:10] for it in wordle("backups", "--json").json["backups"]]
        assert days == ["2026-06-02", "2026-06-03", "2026-06-01"]

    @pytest.mark.parametrize("line", RISKY)
    def test_a_risky_change_says_how_to_undo_it(self, wordle, play, league, session, reasons, line):
        before = session.read_bytes()
        undo = f"To undo the {RISKY[line]}: wordle backups --restore 20260601-120000-2\n"
        assert undo in wordle(*line.split()).err
        assert reasons() == [RISKY[line], "daily"]
        assert session.read_bytes() != before
        play(undo.partition("wordle ")[2])
        assert session.read_bytes() == before

    def test_the_undo_names_the_session_that_was_typed(self, wordle, league, monkeypatch, session):
        monkeypatch.chdir(session.parent)
        err = wordle("remove-player", "Bo", "--erase", "--session", "session.json").err
        assert err.splitlines() == [
            "To undo the erase: wordle backups --restore 20260601-120000-2 --session session.json",
            "The backups keep what was erased until newer ones replace them, or you clear them.",
            "To clear them now: wordle backups --clear --session session.json",
        ]

    def test_a_risky_first_change_makes_both_backups(self, play, league, go_to_day, reasons):
        go_to_day(2)
        play("remove-player Bo --erase")
        assert reasons() == ["erase", "daily", "daily"]

    def test_a_refusal_or_no_change_makes_no_backup(self, wordle, league, go_to_day, reasons):
        go_to_day(2)
        lines = ["remove-player Cy --erase", "guess Ada x", "add-word apple 4", "status"]
        outcomes = [wordle(*line.split()) for line in lines]
        assert [it.status for it in outcomes] == [1, 1, 0, 0]
        assert not any("backups" in it.err for it in outcomes)
        assert reasons() == ["daily"]

    def test_seven_daily_and_ten_other_backups_are_kept(self, wordle, play, league, go_to_day):
        for day in range(2, 14):
            go_to_day(day)
            play("register Cy", "remove-player Cy --erase")
        kept = wordle("backups", "--json").json["backups"]
        for reason, oldest in ("daily", 7), ("erase", 4):
            days = [int(it["time"][8:10]) for it in kept if it["reason"] == reason]
            assert days == list(range(13, oldest - 1, -1))

    def test_a_script_makes_one_backup_for_its_save(self, wordle, league, session, folder, reasons):
        before = session.read_bytes()
        script = "REGISTER Cy\nRENAME_PLAYER Bo Ada --merge\nRENAME_PLAYER Cy Ada --merge\n"
        assert wordle("run", "-", stdin=script).err.count("To undo the merge") == 1
        assert (reasons(), newest(folder).read_bytes()) == (["merge", "daily"], before)

    def test_a_later_line_of_a_script_does_not_cancel_its_backup(self, wordle, league, reasons):
        wordle("run", "-", stdin="RENAME_PLAYER Bo Ada --merge\nREGISTER Cy\n")
        assert reasons() == ["merge", "daily"]

    def test_a_new_session_gives_no_warning(self, wordle):
        assert wordle("register", "Ada") == (0, "", "")

    def test_a_refused_line_of_a_script_needs_no_backup(self, wordle, league, reasons):
        script = "RENAME_PLAYER Nobody Ada --merge\nREGISTER Cy\n"
        assert wordle("run", "-", stdin=script) == (0, "Unknown player\n", "")
        assert reasons() == ["daily"]

    def test_a_fresh_script_has_nothing_to_undo(self, wordle, league, reasons):
        script = "REGISTER A\nREGISTER B\nRENAME_PLAYER A B --merge\n"
        assert "backups" not in wordle("run", "-", "--fresh", stdin=script).err
        assert reasons() == ["daily"]

    def test_the_library_makes_the_same_backups(self, league, session, go_to_day, reasons):
        library = League.open(session)
        go_to_day(2)
        library.import_words(["maple"], replace=True)
        library.rename_player("Bo", "Ada", merge=True)
        library.remove_player("Ada", erase=True)
        with pytest.raises(Refusal):
            library.remove_player("Ada", erase=True)
        assert reasons() == ["erase", "merge", "replace", "daily", "daily"]

    def test_a_symlink_shares_the_backups_of_its_file(self, play, league, tmp_path, session):
        before, link = session.read_bytes(), tmp_path / "link.json"
        link.symlink_to(session)
        play(f"remove-player Bo --erase --session '{link}'")
        session.unlink()
        play(f"backups --restore 20260601-120000-2 --session '{link}'")
        assert (link.is_symlink(), session.read_bytes()) == (True, before)
        assert not list(tmp_path.glob("link.json.*"))


@pytest.mark.parametrize("old", OLD_SESSIONS, ids=lambda path: path.stem)
class TestUpgrading:
    @pytest.fixture(autouse=True)
    def old_session(self, old, session):
        shutil.copyfile(old, session)

    def test_the_first_change_keeps_the_old_file(self, wordle, play, old, folder, reasons):
        assert wordle("register", "Di") == (0, "", "")
        play("register Ed")
        assert (reasons(), newest(folder).read_bytes()) == (["upgrade", "daily"], old.read_bytes())

    def test_a_risky_change_needs_no_second_backup(self, play, reasons):
        play("remove-player Ada --erase")
        assert reasons() == ["erase", "daily"]

    def test_no_change_means_no_upgrade(self, wordle, old, session, folder):
        script = "RESULTS\nHISTORY\nREGISTER Ada\nGUESS Cy x\nREMOVE_WORD qqqqq\nREMOVE_WORD qqq"
        assert wordle("run", "-", stdin=script).status == 0
        assert (session.read_bytes(), folder.exists()) == (old.read_bytes(), False)

    def test_a_restore_gives_back_the_old_format(self, play, old, session):
        play("register Di", "backups --restore 20260601-120000-2")
        assert session.read_bytes() == old.read_bytes()


class TestListing:
    @pytest.mark.parametrize(
        ("format", "expected"),
        [
            (
                "plain",
                "120000-2 - 2026-06-01T12:00:00 - erase - Rounds = 1 - Players = 2 - Games = 2",
            ),
            ("csv", "games\n20260601-120000-2,2026-06-01T12:00:00,erase,1,2,2\n"),
            ("json", '"reason": "erase", "rounds": 1, "players": 2, "games": 2}'),
            ("markdown", "| Id "),
            ("chat", "erasing a player"),
            ("spoken", "Made before erasing a player, Rounds 1, Players 2, Games 2."),
            ("rich", "wordle backups --restore ID"),
        ],
    )
    def test_every_format(self, play, league, format, expected):
        play("remove-player Bo --erase")
        assert expected in play(f"backups --format {format}")
        play(
            f"backups --restore 20260601-120000-2 --format {format}",
            f"backups --clear --format {format}",
        )

    def test_the_ids_are_completed(self, play, league):
        play("remove-player Bo --erase")
        context = backups_command.make_context("backups", [], obj=App())
        items = backups_command.params[0].shell_complete(context, "")
        assert [(it.value, it.help[-5:]) for it in items] == [
            ("20260601-120000-2", "erase"),
            ("20260601-120000-1", "daily"),
        ]

    def test_other_files_are_not_listed_or_deleted(self, wordle, play, league, folder, reasons):
        name = newest(folder).name
        strays = {".DS_Store", "notes.tmp", f"{name}~", name[1:], name.replace("daily", "mine")}
        for stray in strays:
            (folder / stray).write_text("mine")
        (folder / name.replace("000001", "000050")).mkdir()
        play("remove-player Bo --erase")
        assert reasons() == ["erase", "daily"]
        assert wordle("backups", "--clear", "--json").json == {"cleared": 2}
        assert {path.name for path in folder.iterdir() if path.is_file()} == {
            *strays,
            "latest.json",
        }

    def test_nothing_is_created_for_a_session_that_never_was(self, wordle, session):
        assert wordle("backups", "--clear") == (0, "", "Deleted 0 backups.\n")
        assert (
            wordle("backups", "--restore", "x", "--json").json["error"]["code"] == "unknown_backup"
        )
        assert list(session.parent.iterdir()) == []

    @pytest.mark.parametrize(
        ("options", "status"),
        [
            ("--restore 20260601-120000-9", 1),
            ("--restore 1", 1),
            ("--restore x --clear", 2),
            ("--yes", 2),
        ],
    )
    def test_a_bad_request_changes_nothing(self, wordle, league, reasons, options, status):
        assert wordle("backups", *options.split()).status == status
        assert reasons() == ["daily"]


class TestRestoring:
    def test_a_restore_says_how_to_undo_it(self, wordle, league, session, reasons, restore):
        before = session.read_bytes()
        assert restore().err.splitlines() == [
            "Restored the backup of 2026-06-01 12:00:00. Later changes are undone.",
            "This took guesses away from 1 league board and 2 solo games.",
            "To undo the restore: wordle backups --restore 20260601-120000-2",
        ]
        assert wordle("backups", "--restore", "20260601-120000-2", "--json").json == {
            "restored": {
                "id": "20260601-120000-2",
                "time": "2026-06-01T12:00:00",
                "reason": "restore",
            },
            "changed": True,
            "undo": "20260601-120000-1",  # That is the same as the file that was replaced.
            "lost": {"boards": 0, "games": 0},
        }
        assert (session.read_bytes(), reasons()) == (before, ["restore", "daily"])

    def test_the_undo_of_an_erase_takes_no_later_games(
        self, wordle, play, league, go_to_day, session
    ):
        undo = wordle("remove-player", "Bo", "--erase").err.splitlines()[0].split()[-3:]
        go_to_day(2)
        play("start --any-word", "guess Ada maple")
        before, refused = session.read_bytes(), wordle(*undo, "--json")
        assert (refused.status, refused.json["error"]["code"]) == (1, "would_lose_games")
        assert ("1 league board" in refused.out, session.read_bytes()) == (True, before)
        assert wordle(*undo, "--yes", "--json").json["lost"] == {"boards": 1, "games": 0}
        assert play("board Bo") == "I P C C C\n"

    def test_an_erased_players_guesses_do_not_stand_for_anothers(self, wordle, play, league, ids):
        play("remove-player Bo --erase", "guess Ada maple")
        assert wordle("backups", "--restore", ids()[0]).err.startswith("Would lose games")

    def test_the_same_guesses_at_another_puzzle_are_other_games(
        self, wordle, play, league, ids, restore
    ):
        play("add-word ample 4", "register Cy", "remove-player Cy --erase")
        play("start --any-word --word apple", "guess Ada maple", "remove-player Bo --erase")
        with_apple = ids()[0]
        restore(older=1)
        play("start --any-word --word ample", "guess Ada maple")
        assert wordle("backups", "--restore", with_apple).err.startswith("Would lose games")

    @pytest.mark.parametrize(("reply", "status"), [("y\n", 0), ("\n", 1), ("", 1)])
    def test_a_terminal_asks_before_games_are_lost(
        self, wordle, league, ids, monkeypatch, reply, status
    ):
        monkeypatch.setattr(App, "can_ask", True)
        outcome = wordle("backups", "--restore", ids()[0], stdin=reply)
        assert (outcome.status, "Restore it anyway? [y/N]" in outcome.err) == (status, True)

    def test_a_rename_is_not_a_lost_game(self, wordle, play, league, ids, go_to_day):
        go_to_day(2)
        play("rename-player Bo Bob", "rename-player Sam Samuel --daily")
        assert wordle("backups", "--restore", ids()[0]).status == 0

    def test_a_round_that_opens_again_gives_a_warning(self, play, league, go_to_day, restore):
        go_to_day(2)
        play("end")
        assert "The answer may have been seen" in restore().err

    def test_no_other_restore_warns_of_an_answer_that_was_seen(
        self, play, league, go_to_day, restore
    ):
        go_to_day(2)
        play("register Cy")
        assert "may have been seen" not in restore().err  # The round is open in both.

    def test_a_round_with_another_answer_was_not_seen(self, play, ids, restore):
        play("add-word apple 4", "add-word maple 4", "register Ada Bo", "remove-player Bo --erase")
        play("start --word apple", "remove-player Ada --erase")
        with_apple = ids()[0]
        restore(older=1)
        play("start --word maple", "end")
        assert "warning" not in play(f"backups --restore {with_apple} --json")

    def test_a_player_who_is_in_both_does_not_stand_for_another(
        self, wordle, play, league, ids, go_to_day
    ):
        go_to_day(2)
        play("guess Ada maple")
        assert wordle("backups", "--restore", ids()[0]).err.startswith("Would lose games")

    def test_a_restore_writes_the_latest_copy(self, league, session, folder, restore):
        restore()
        assert (folder / "latest.json").read_bytes() == session.read_bytes()

    def test_restores_that_lose_nothing_leave_only_the_latest_backups(self, play, league, ids):
        for number in range(12):
            play(f"register Visitor{number}", "remove-player Bo --erase")
            play(f"backups --restore {ids()[0]}")
        assert len(ids()) == 11

    def test_a_backup_that_already_has_the_file_is_not_kept_for_nothing(
        self, play, league, folder, ids
    ):
        play("register Cy", "remove-player Cy --erase")
        play(f"backups --restore {ids()[0]}")
        play(f"backups --restore {ids()[0]}")
        assert list(folder.glob("*kept*")) == []

    def test_a_restore_that_changes_nothing_makes_no_backup(self, league, reasons, restore):
        restore()
        assert restore("--json", older=1).json["changed"] is False
        assert reasons() == ["restore", "daily"]

    def test_looking_at_many_backups_keeps_the_first_state(self, play, league, session, ids):
        play(*["register Cy", "remove-player Cy --erase"] * 10, "guess Ada apple")
        before, listed = session.read_bytes(), ids()
        for number in range(20):
            play(f"backups --restore {listed[-1]} --yes", f"register Visitor{number}")
        play("backups --restore 20260601-120000-12 --yes")
        assert session.read_bytes() == before

    def test_the_oldest_of_ten_is_read_before_it_is_dropped(self, play, league, session, restore):
        play("register " + " ".join(f"P{number}" for number in range(10)))
        before = session.read_bytes()
        play(*(f"remove-player P{number} --erase" for number in range(10)))
        assert (restore(older=9).status, session.read_bytes()) == (0, before)

    @pytest.mark.parametrize("damage", [b'{"format": "wordle-cli"', b"{}", b"\xff\x00"])
    def test_a_damaged_session_is_replaced_and_kept(
        self, wordle, league, session, folder, restore, damage
    ):
        good = session.read_bytes()
        session.write_bytes(damage)
        assert "`wordle backups`" in wordle("status").err
        assert "The damaged file is kept as backup 20260601-120000-3." in restore().err
        assert (session.read_bytes(), newest(folder).read_bytes()) == (good, damage)
        listed = wordle("backups", "--json").json["backups"][0]
        assert (listed["rounds"], listed["players"], listed["games"]) == (None, None, None)

    def test_a_session_that_is_too_large_is_replaced(self, league, session, restore, monkeypatch):
        monkeypatch.setattr("wordle_cli.storage.session_file.MAX_MIB", 1)
        session.write_bytes(b" " * (2 << 20))
        assert restore("--json").json["lost"] is None
        assert session.stat().st_size < 1000

    @pytest.mark.parametrize("line", ["status", "guess Ada apple", "daily", "register Di", "run -"])
    @pytest.mark.parametrize("format", ["plain", "json"])
    def test_a_missing_session_points_to_its_backups(self, wordle, league, session, line, format):
        session.unlink()
        status, _, err = wordle(
            *line.split(), "--format", format, stdin="" if line == "daily" else "STATUS"
        )
        assert err.count("but it has backups. `wordle backups` lists them") == 1
        assert err.startswith("No round in progress\n") == (status == 1 and format == "plain")

    def test_the_library_warns_of_a_missing_session(self, league, session):
        session.unlink()
        with pytest.warns(RuntimeWarning) as caught:
            League.open(session).register("Di")
        missing, kept = (str(it.message) for it in caught)
        assert "but it has backups" in missing
        assert "wordle backups --restore" in kept

    @pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("")])
    def test_a_missing_or_empty_session_is_restored(self, league, session, folder, restore, lose):
        lose(session)
        restored = restore("--json").json
        assert (restored["undo"], restored["lost"]) == (None, None)
        assert session.read_bytes() == newest(folder).read_bytes()

    @pytest.mark.parametrize(
        "damage",
        [
            lambda _: b"",
            lambda good: good[:-9],
            lambda good: good.replace(b'"version":', b'"version":9'),
            lambda good: good.replace(b",MAPLE", b",MAP LE"),
            lambda good: good.replace(b": CRANE", b": ?"),
            lambda good: good.replace(b'"answer","', b'"unknown","'),
            lambda good: good.replace(b"0 2 APPLE", b"0 9 APPLE"),
        ],
    )
    def test_a_damaged_backup_is_refused(self, play, league, session, folder, restore, damage):
        play("start", "guess Ada apple --id m1", "remove-player Bo --erase")
        before, backup = session.read_bytes(), newest(folder)
        backup.write_bytes(damage(backup.read_bytes()))
        status, _, err = restore()
        assert (status, err.startswith("Bad session\nBackup 20260601-120000-2 ")) == (3, True)
        assert (session.read_bytes(), newest(folder)) == (before, backup)

    def test_the_check_of_a_backup_leaves_no_part_packed(self, play, session, monkeypatch):
        """This fails if the format gains a lazily unpacked part that the check does not visit."""
        shutil.copyfile(LATEST_SESSION, session)
        play("register Di")
        parts, create = [], Packed.__init__
        monkeypatch.setattr(
            Packed, "__init__", lambda it, *args: parts.append(it) or create(it, *args)
        )
        SessionBackups(FileSession(session)).contents()
        assert parts
        assert all(part.unpacked.keys() == part.records.keys() for part in parts)


class TestKeeping:
    def test_the_newest_sound_backup_when_an_older_one_is_restored(
        self, play, league, session, folder, go_to_day, restore
    ):
        go_to_day(2)
        play("end")
        session.unlink()
        (folder / "latest.json").unlink()
        restore(older=1)
        assert [path.name[:6] for path in folder.glob("*kept*")] == ["000002"]

    def test_the_last_copy_of_a_deleted_session(self, wordle, play, league, session, go_to_day):
        go_to_day(2)
        play("end")
        session.unlink()
        for day in range(3, 17):
            go_to_day(day)
            play(f"register Player{day}", f"remove-player Player{day} --erase")
        assert wordle("backups", "--json").json["backups"][-1]["rounds"] == 1

    def test_the_newest_backup_of_a_deleted_session_with_no_latest_copy(
        self, wordle, play, league, session, folder, go_to_day
    ):
        go_to_day(2)
        play("end")
        session.unlink()
        (folder / "latest.json").unlink()
        for day in range(3, 17):
            go_to_day(day)
            play(f"register Player{day}")
        assert wordle("backups", "--json").json["backups"][-1]["rounds"] == 1

    def test_the_last_copy_before_hidden_damage(self, wordle, play, league, session, go_to_day):
        play("start --any-word", "start --any-word")
        go_to_day(2)
        play("register Cy")
        session.write_bytes(session.read_bytes().replace(b",MAPLE", b",MAP LE"))
        go_to_day(3)
        err = wordle("register", "Di").err
        assert "round 1 has an impossible board" in err
        assert "The newest sound backup is 20260602-120000-3" in err
        for day in range(4, 17):
            go_to_day(day)
            play(f"register Player{day}")
        play("backups --restore 20260602-120000-3")
        assert play("board Bo --round 1") == "I P C C C\n"


def test_the_chat_format_lists_the_backups(wordle):
    wordle("register", "Ada")
    wordle("register", "Bo")
    _, line = wordle("backups", "--format", "chat").out.splitlines()
    assert line == "20260601-120000-1 - a day's first change - Rounds = 0 - Players = 1 - Games = 0"
