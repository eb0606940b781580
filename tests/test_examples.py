"""Every example and recorded game, played as a user would play it."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import time_machine
from processes import GIVE_UP_SECONDS, finished

EXAMPLES = Path(__file__).parent.parent / "examples"
SCRIPTS = sorted([*EXAMPLES.glob("*.txt"), *(Path(__file__).parent / "cases").glob("*.txt")])
SAMPLE = EXAMPLES / "sample.txt"
PROGRAMS = {
    "league.sh": (
        "sh",
        """\
Number of letters = 5
Number of attempts = 6
I P C C C
I P C C C
C C C C C
Mary Ann tries again
C C C C C
Word of the day = APPLE
1 - Mary Ann - Score = 6
2 - Ada - Score = 3
""",
    ),
    "chat_bot.py": (
        sys.executable,
        """\
Ada: !join
  bot: Welcome, Ada.
Ada: !start
  bot: Round 1: 5 letters, 6 attempts.
Ada: maple
  bot: IPCCC, with 5 attempts left.
Ada: maple
  bot: IPCCC, with 5 attempts left.
Bo: crane
  bot: "Bo" is not registered.
Ada: apple
  bot: wordle-cli round 1 2/6
⬛🟨🟩🟩🟩
🟩🟩🟩🟩🟩
Bo: !scores
  bot: 1. Ada 3
Bo: !review
  bot: Bo has not made a guess in this game.
""",
    ),
    "subprocess_bot.py": (
        sys.executable,
        """\
Ada: !join
  bot: You are in.
Ada: !start
  bot: Round 1 is on.
Ada: !start
  bot: Round 1 is on.
(The bot crashes, and restarts.)
Ada: maple
  bot: IPCCC, with 5 left.
Ada: crane" --round "9
  bot: Incorrect word
Ada: !start
  bot: Round 2 is on.
Ada: apple
  bot: No round in progress
""",
    ),
    "bot.py": (sys.executable, "CRATE PCCIC\nGRACE CCCCC\nThe bot won, and scored 3.\n"),
}


def expected(script):
    return script.with_suffix(".expected").read_text(encoding="utf-8")


def sample_commands():
    lines = SAMPLE.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("//")]


def test_no_example_is_left_unplayed():
    played = {*PROGRAMS, *(s.stem + suffix for s in SCRIPTS for suffix in (".txt", ".expected"))}
    folders = {"chats", "word-lists", "times-games.csv"}  # The manual's examples read these.
    assert {path.name for path in EXAMPLES.glob("[!._]*")} - played == folders


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_script_gives_its_recorded_replies(wordle, script):
    assert wordle("run", script) == (0, expected(script), "")


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_script_gives_the_same_replies_from_stdin(wordle, script):
    assert wordle("run", "-", stdin=script.read_bytes()) == (0, expected(script), "")


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_plays_without_touching_the_users_session(name, session, monkeypatch):
    interpreter, output = PROGRAMS[name]
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    done = subprocess.run(
        [interpreter, EXAMPLES / name], capture_output=True, text=True, timeout=GIVE_UP_SECONDS
    )
    assert (done.returncode, done.stdout) == (0, output), done.stderr
    assert list(session.parent.iterdir()) == []


@pytest.fixture
def chat(session):
    """Sends Ada's message, with its id, to the example's referee."""
    bot = runpy.run_path(str(EXAMPLES / "chat_bot.py"))
    return lambda id, text: bot["Referee"](session).reply(bot["Message"](id, "Ada", text))


def test_the_chat_bot_answers_a_late_repeat_from_its_own_round(play, chat):
    play("add-word apple 6", "register Ada", "start")
    won = chat("m1", "apple")
    play("start --any-word", "guess Ada maple", "guess Ada apple")
    assert chat("m1", "apple") == won == "wordle-cli round 1 1/6\n🟩🟩🟩🟩🟩"


@time_machine.travel("2026-01-01 12:00")
def test_the_chat_bot_offers_a_daily_and_its_review(chat):
    assert chat("m1", "!daily count") == "PIPPC"
    assert chat("m2", "!daily uncut").startswith("wordle-cli #1 2/6")
    assert re.fullmatch(r"Skill \d+, luck \d+\.", chat("m3", "!review"))


def test_the_demo_is_the_sample_with_each_command_before_its_reply(wordle):
    status, out, err = wordle("demo")
    lines, commands = out.splitlines(), sample_commands()
    assert (status, err) == (0, "")
    assert [line for line in lines if line in commands] == commands
    assert [line for line in lines if line not in commands] == expected(SAMPLE).splitlines()
    assert "GUESS Hermione BLOOD\nIncorrect word\nGUESS Hermione FLOOD\nI P I I I\n" in out


def test_the_demo_neither_reads_nor_writes_the_session(wordle, session):
    session.write_text("not a session")
    assert wordle("demo").status == 0
    assert list(session.parent.iterdir()) == [session]
    assert session.read_text() == "not a session"


def test_the_sample_gives_the_same_replies_with_a_process_for_each_command():
    subcommands = {
        "ADD_WORD_TO_DICTIONARY": ["add-word"],
        "REGISTER": ["register"],
        "START_NEW_WORDLE": ["start", "--word"],
        "GUESS": ["guess"],
        "SCORECARD": ["scorecard"],
    }
    replies = []
    for verb, *fields in map(str.split, sample_commands()):
        status, out, err = finished(*subcommands[verb], *fields)
        assert status == (1 if err else 0)
        replies += out.splitlines() + err.splitlines()[:1]
    assert replies == expected(SAMPLE).splitlines()
