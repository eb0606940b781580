"""What only Windows shows. Elsewhere, scripts/try_wine.sh runs these."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from subprocess import DEVNULL
from threading import Timer

import pytest
from processes import ask, command_line, finished, outcome, started

from wordle_cli.cli.settings import Settings
from wordle_cli.views.blocks import Tip

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows, or Wine")

# Types `keys` at the console: characters, or a key's code, scan code and character. At exit it
# notes the console's mode and what was written there.
AT_A_CONSOLE = """
import atexit, ctypes, struct, sys
kernel, count = ctypes.windll.kernel32, ctypes.create_string_buffer(4)
for key in {keys!r}:
    code, scan, character = key if isinstance(key, tuple) else (0, 0, ord(key))
    for down in (1, 0):
        event = struct.pack("HxxiHHHHI", 1, down, 1, code, scan, character, 0)
        kernel.WriteConsoleInputW(kernel.GetStdHandle(-10), event, 1, count)
written, write = [], sys.stdout.buffer.raw.write
sys.stdout.buffer.raw.write = lambda data: written.append(bytes(data)) or write(data)
@atexit.register
def note():
    mode = ctypes.c_ulong()
    kernel.GetConsoleMode(kernel.GetStdHandle(-11), ctypes.byref(mode))
    with open({notes!r}, "wb") as file:
        file.write(bytes([mode.value]) + b"".join(written))
"""
OLD_CONSOLE = "kernel.SetConsoleMode = lambda *_: 0"
ENTER, LEFT_ARROW, F1 = (0x0D, 0x1C, 13), (0x25, 0x4B, 0), (0x70, 0x3B, 0)
ESCAPE_CODES_ON = 4


@pytest.fixture(autouse=True)
def league(play):
    play("add-word apple 4", "register Ada Zoë", "start --any-word")


@pytest.fixture
def console(tmp_path):
    """Runs a command in a console with no window. Returns its status, mode and output."""

    def run(*args, keys=(), prelude=""):
        notes = tmp_path / "notes"
        prelude = AT_A_CONSOLE.format(keys=keys, notes=str(notes)) + prelude
        streams = dict.fromkeys(("stdin", "stdout", "stderr"))
        with started(
            *args, prelude=prelude, creationflags=subprocess.CREATE_NO_WINDOW, **streams
        ) as it:
            return it.wait(), notes.read_bytes()[0], notes.read_bytes()[1:].decode()

    return run


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("--help", "Usage: wordle"),
        ("demo", "Hermione"),
        ("guess Zoë maple", "I P C C C\n"),
        ("status --format rich", "Zoë"),
        ("practice crane --json", '"CRANE"'),
        ("end", "Word of the day = APPLE\n"),
        ("import-words --builtin --json", '"added"'),
        ("daily uncut --date 2026-01-01", "C C C C C\n"),
        ("solve CRANE=IIPIC", "Candidates = "),
        ("config", "hard = unset\n"),
    ],
)
def test_the_main_commands_run(line, shown):
    status, out, err = finished(*line.split())
    assert status == 0, err
    assert shown in out


def test_squares_and_names_are_utf_8_both_ways():
    with started("run", "-") as referee:
        assert "🟩🟩🟩🟩🟩" in outcome(referee, "GUESS Zoë apple\nSHARE Zoë\n")[1]


def test_bots_that_read_and_write_at_once_lose_nothing(wordle):
    def bot(lines):
        with started("run", "-", "--json") as referee:
            return [reply for line in lines if "error" in (reply := ask(referee, line))]

    writers = [[f"REGISTER {bot}{number}" for number in range(40)] for bot in "AB"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot, [*writers, *[["STATUS"] * 300] * 2])) == [[]] * 4
    assert len(wordle("status", "--json").json["players"]) == 82


def test_a_save_waits_for_a_reader_of_either_file(play, session):
    play("config hard strict")
    for path, line in ((session, "register Bo"), (Settings().file.path, "config hard times")):
        with open(path) as reader:
            Timer(0.5, reader.close).start()
            play(line)
            assert reader.closed


@pytest.mark.parametrize("line", ["status", "--help"])
def test_a_closed_pipe_is_no_error(line):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as closed:
        assert finished(line, stdout=closed) == (0, None, "")


def test_nul_is_no_terminal():
    assert finished("play", "Ada", stdin=DEVNULL, stdout=DEVNULL)[0] == 0


@pytest.mark.parametrize("name", ["Mary Ann", "O'Brien", "R&D (2)", "a b\\"])
def test_a_tip_can_be_typed_into_cmd(wordle, name):
    tip = Tip("Join", subprocess.list2cmdline(command_line("register")), (name,))
    subprocess.run(Settings().command_line(tip), shell=True, check=True)
    assert f"{name} - not started" in wordle("status").out


def test_a_console_is_asked_to_act_on_escape_codes(console):
    status, mode, out = console("guess", "Ada", "maple")
    assert (status, mode & ESCAPE_CODES_ON) == (0, ESCAPE_CODES_ON)
    assert "\x1b[" in out


def test_a_console_that_refuses_is_sent_none(console):
    status, _, out = console("play", "Ada", keys=[*"apple", ENTER], prelude=OLD_CONSOLE)
    assert status == 0
    assert "E correct" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("leave", ["\x04", "\x1a"])  # Ctrl-D and Ctrl-Z.
def test_the_game_on_screen_takes_letters_and_passes_over_other_keys(console, wordle, leave):
    keys = [*"mx\b", LEFT_ARROW, "a", F1, *"à\bple", ENTER, leave]
    status, _, out = console("play", "Ada", keys=keys)
    assert status == 0
    assert "╭───╮" in out
    assert [row["word"] for row in wordle("board", "Ada", "--json").json["guesses"]] == ["MAPLE"]


def test_a_whole_game_is_played_in_a_console(console, wordle):
    status, _, out = console("play", "Ada", keys=[*"maple", ENTER, *"apple", ENTER])
    assert (status, "Congratulations! Found in 2 of 4." in out) == (0, True)
    assert wordle("scorecard").out == "1 - Ada - Score = 2\n"


def test_invite_is_refused_because_its_line_could_not_run(wordle):
    assert wordle("invite", "Ada", "-", stdin="").err.startswith("Not on Windows")
