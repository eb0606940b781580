"""Each size limit is refused by name, in little memory, and nothing is changed."""

import sys

import pytest
from processes import LITTLE_MEMORY, finished

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limit")


@on_linux
@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("run /dev/zero", "32 MiB"),
        ("import-words /dev/zero", "16 MiB"),
        ("import-words -", "16 MiB"),
        ("solve --answers /dev/zero", "16 MiB"),
        ("tally /dev/zero", "64 MiB"),
        ("run -", "4,096 characters"),
        ("daily", "4,096 characters"),
    ],
)
def test_endless_input_is_refused(session, line, limit):
    with open("/dev/zero") as zeros:
        status, out, err = finished(*line.split(), stdin=zeros, prelude=LITTLE_MEMORY)
    assert (status, out) == (2, "")
    assert f"over the limit of {limit}" in err
    assert not session.exists()


def test_a_scripts_line_may_reach_its_limit_but_not_pass_it(wordle, session, tmp_path):
    start = "REGISTER Ada #"
    file = tmp_path / "long.txt"
    file.write_text("\n" + start.ljust(4097, "é") + "\n", encoding="utf-8")
    status, _, err = wordle("run", file, "--keep-going")
    assert status == 2
    assert f"Line 2 of {file} is over the limit of 4,096 characters" in err
    assert not session.exists()

    file.write_text("\n" + start.ljust(4096, "é") + "\n", encoding="utf-8")
    assert wordle("run", file).status == 0
    assert session.exists()


def test_a_live_referee_answers_the_lines_before_one_that_is_too_long(wordle):
    ran = wordle("run", "-", "--json", stdin="REGISTER Ada\n" + "x" * 5000)
    first, second = ran.objects
    assert (ran.status, first["registered"], second["error"]["code"]) == (2, ["Ada"], "bad_input")


@on_linux
def test_an_oversized_session_is_refused_unread(session):
    with session.open("wb") as file:
        file.truncate((256 << 20) + 1)
    status, _, err = finished("register", "Ada", prelude=LITTLE_MEMORY)
    assert status == 3
    assert "over the limit of 256 MiB" in err
    assert session.stat().st_size == (256 << 20) + 1


def test_a_session_is_never_saved_too_large_to_load(wordle, session, monkeypatch):
    monkeypatch.setattr("wordle_cli.storage.session_file.MAX_MIB", 1)
    wordle("register", "Ada")
    before = session.read_bytes()
    status, _, err = wordle("register", *(f"{number:064}" for number in range(16_000)))
    assert status == 3
    assert "would grow past the limit of 1 MiB" in err
    assert session.read_bytes() == before
