"""When backups are made, and what `wordle backups` does with them."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import time_machine

from wordle_cli import League, Refusal
from wordle_cli.cli.app import App
from wordle_cli.cli.commands.backups import backups as backups_command
from wordle_cli.storage.packed import Packed

SESSIONS = sorted((Path(__file__).parents[1] / "sessions").glob("*.json"))
OLD_SESSIONS, LATEST_SESSION = SESSIONS[:-1], SESSIONS[-1]
NOON = datetime(2026, 6, 1, 12)
RISKY = {
    "remove-player Bo --erase": "erase",
    "rename-player Bo Ada --merge": "merge",
    "rename-player Pat Sam --daily --merge": "merge",
    "import-words --builtin --length 4 --replace": "replace",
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


@pytest.fixture
def folder(session):
    return session.with_name("session.json.backups")


@pytest.fixture
def reasons(wordle):
    return lambda: [it["reason"] for it in wordle("backups", "--json").json["backups"]]


def newest(folder):
    return max(folder.iterdir())


class TestMaking:
    def test_a_new_session_has_nothing_to_back_up(self, wordle, play, session, folder):
        play("register Ada")
        assert not folder.exists()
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
        undo = f"To undo the {RISKY[line]}: wordle backups --restore 1\n"
        assert undo in wordle(*line.split()).err
        assert reasons() == [RISKY[line], "daily"]
        assert session.read_bytes() != before
        play("backups --restore 1")
        assert session.read_bytes() == before

    def test_the_undo_names_the_session_that_was_typed(self, wordle, league, monkeypatch, session):
        monkeypatch.chdir(session.parent)
        err = wordle("remove-player", "Bo", "--erase", "--session", "session.json").err
        assert err.splitlines() == [
            "To undo the erase: wordle backups --restore 1 --session session.json",
            "The backups keep the name until newer copies replace them, or you clear them.",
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
        play(f"backups --restore 1 --session '{link}'")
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
        play("register Di", "backups --restore 1")
        assert session.read_bytes() == old.read_bytes()


class TestListing:
    @pytest.mark.parametrize(
        ("format", "expected"),
        [
            ("plain", "1 - 2026-06-01T12:00:00 - erase\n2 - 2026-06-01T12:00:00 - daily\n"),
            ("csv", "number,time,reason\n1,2026-06-01T12:00:00,erase\n"),
            (
                "json",
                '{"backups": [{"number": 1, "time": "2026-06-01T12:00:00", "reason": "erase"}',
            ),
            ("markdown", "| Number | Time "),
            ("chat", "erase"),
            ("spoken", "Number 1, Time 2026-06-01 12:00:00, Made before a player was erased."),
            ("rich", "wordle backups --restore NUMBER"),
        ],
    )
    def test_every_format(self, play, league, format, expected):
        play("remove-player Bo --erase")
        assert expected in play(f"backups --format {format}")
        play(f"backups --restore 1 --format {format}", f"backups --clear --format {format}")

    def test_the_numbers_are_completed(self, play, league):
        play("remove-player Bo --erase")
        context = backups_command.make_context("backups", [], obj=App())
        items = backups_command.params[0].shell_complete(context, "")
        assert [(it.value, it.help[-5:]) for it in items] == [("1", "erase"), ("2", "daily")]

    def test_other_files_are_not_listed_or_deleted(self, wordle, play, league, folder, reasons):
        name = newest(folder).name
        strays = {".DS_Store", "notes.tmp", f"{name}~", name[1:], name.replace("daily", "mine")}
        for stray in strays:
            (folder / stray).write_text("mine")
        (folder / name.replace("000001", "000050")).mkdir()
        play("remove-player Bo --erase")
        assert reasons() == ["erase", "daily"]
        assert wordle("backups", "--clear", "--json").json == {"cleared": 2}
        assert {path.name for path in folder.iterdir() if path.is_file()} == strays

    def test_nothing_is_created_for_a_session_that_never_was(self, wordle, session):
        assert wordle("backups", "--clear") == (0, "", "Deleted 0 backups.\n")
        assert wordle("backups", "--restore", 1, "--json").json["error"]["code"] == "unknown_backup"
        assert list(session.parent.iterdir()) == []

    @pytest.mark.parametrize(
        ("options", "status"), [("--restore 2", 1), ("--restore 0", 2), ("--restore 1 --clear", 2)]
    )
    def test_a_bad_request_changes_nothing(self, wordle, league, reasons, options, status):
        assert wordle("backups", *options.split()).status == status
        assert reasons() == ["daily"]


class TestRestoring:
    def test_a_restore_says_how_to_undo_it(self, wordle, league, session, reasons):
        before = session.read_bytes()
        assert wordle("backups", "--restore", 1).err.splitlines() == [
            "Restored backup 1, from 2026-06-01 12:00:00. Every change since then is undone.",
            "To get those changes back: wordle backups --restore 1",
        ]
        assert reasons() == ["restore", "daily"]
        assert wordle("backups", "--restore", 1, "--json").json == {
            "restored": {"number": 1, "time": "2026-06-01T12:00:00", "reason": "restore"},
            "changed": True,
            "undo": 1,
        }
        assert session.read_bytes() == before

    def test_a_restore_that_changes_nothing_makes_no_backup(self, wordle, play, league, reasons):
        play("backups --restore 1")
        assert wordle("backups", "--restore", 2, "--json").json["changed"] is False
        assert reasons() == ["restore", "daily"]

    def test_the_oldest_of_ten_is_read_before_it_is_dropped(self, play, league, session, reasons):
        play("register " + " ".join(f"P{number}" for number in range(10)))
        before = session.read_bytes()
        play(*(f"remove-player P{number} --erase" for number in range(10)), "backups --restore 10")
        assert session.read_bytes() == before
        assert reasons() == ["restore", *["erase"] * 9, "daily"]

    @pytest.mark.parametrize("damage", [b'{"format": "wordle-cli"', b"{}", b"\xff\x00"])
    def test_a_damaged_session_is_replaced_and_kept(self, wordle, league, session, folder, damage):
        good = newest(folder).read_bytes()
        session.write_bytes(damage)
        assert "`wordle backups`" in wordle("status").err
        assert "It is kept as backup 1." in wordle("backups", "--restore", 1).err
        assert (session.read_bytes(), newest(folder).read_bytes()) == (good, damage)

    @pytest.mark.parametrize("line", ["status", "guess Ada apple", "daily", "register Di", "run -"])
    @pytest.mark.parametrize("format", ["plain", "json"])
    def test_a_missing_session_points_to_its_backups(self, wordle, league, session, line, format):
        session.unlink()
        status, _, err = wordle(
            *line.split(), "--format", format, stdin="" if line == "daily" else "STATUS"
        )
        assert err.count("To list them and restore one: wordle backups\n") == 1
        assert err.startswith("No round in progress\n") == (status == 1 and format == "plain")

    @pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("")])
    def test_a_missing_or_empty_session_is_restored(self, wordle, league, session, folder, lose):
        lose(session)
        assert wordle("backups", "--restore", 1, "--json").json["undo"] is None
        [backup] = folder.iterdir()
        assert session.read_bytes() == backup.read_bytes()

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
    def test_a_damaged_backup_is_refused(self, wordle, play, league, session, folder, damage):
        play("start", "guess Ada apple --id m1", "remove-player Bo --erase")
        before, backup = session.read_bytes(), newest(folder)
        backup.write_bytes(damage(backup.read_bytes()))
        status, _, err = wordle("backups", "--restore", 1)
        assert (status, err.startswith("Bad session\nBackup 1 ")) == (3, True)
        assert (session.read_bytes(), newest(folder)) == (before, backup)

    def test_the_check_of_a_backup_leaves_no_part_packed(self, play, session, monkeypatch):
        """This fails if the format gains a lazily unpacked part that the check does not visit."""
        shutil.copyfile(LATEST_SESSION, session)
        play("register Di")
        parts, create = [], Packed.__init__
        monkeypatch.setattr(
            Packed, "__init__", lambda it, *args: parts.append(it) or create(it, *args)
        )
        play("backups --restore 1")
        assert parts
        assert all(part.unpacked.keys() == part.records.keys() for part in parts)


def test_the_chat_format_lists_the_backups(wordle):
    wordle("register", "Ada")
    wordle("register", "Bo")
    _, line = wordle("backups", "--format", "chat").out.splitlines()
    assert (line[:4], line.endswith("the day's first change")) == ("1 - ", True)
