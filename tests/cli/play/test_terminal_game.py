"""The game on screen, driven through a real pseudo-terminal."""

import os
import shlex
import shutil
import signal
import sys
from base64 import b64encode

import pytest
from terminal import Terminal

from wordle_cli.domain.solo.challenge import code_of

FIRST_DAILY = ("daily", "--date", "2026-01-01")  # Its answer is UNCUT.
MISSES = ("crane", "sloth", "tonic", "tunic", "count", "unfit")
GREEN, YELLOW, LIGHT_GREY = "008700", "ffd700", "c6c6c6"


def guesses(wordle):
    board = wordle("board", "--date", "2026-01-01", "--json").json
    return [guess["word"] for guess in board["guesses"]]


def open_round(wordle, word, attempts):
    wordle("register", "Ada")
    wordle("add-word", word, attempts)
    wordle("start", "--any-word")


def key(terminal, letter):
    """The keyboard is the lowest place where a letter shows."""
    lines = terminal.screen.display
    line = max(number for number, text in enumerate(lines) if f" {letter} " in text)
    return terminal.screen.buffer[line][lines[line].index(f" {letter} ") + 1]


@pytest.fixture(autouse=True)
def still(monkeypatch):
    """Most tests have no need to wait for the tiles."""
    monkeypatch.setenv("WORDLE_MOTION", "off")


@pytest.fixture
def game():
    with Terminal(*FIRST_DAILY) as terminal:
        terminal.wait_for("6 attempts left")
        yield terminal


def test_the_bare_command_shows_all_of_todays_game_in_80_by_24():
    with Terminal() as terminal:
        terminal.wait_for("ZXCVBNM")
        assert "Wordle #" in terminal.screen.display[0]
        assert terminal.text.count("╭───╮") == 30


def test_letters_appear_as_typed_and_other_keys_leave_no_litter(game, wordle):
    game.type("cx\x7f\x1b[A\x1bOD\x1b[15~\x1b[1;5C7 r")
    game.wait_for("╮CR╰")
    game.type("ane\r")
    game.wait_for("5 attempts left")
    assert guesses(wordle) == ["CRANE"]


def test_a_refused_word_stays_to_be_corrected(game, wordle):
    game.type("cranx\r")
    game.wait_for("CRANX is not in the dictionary")
    assert guesses(wordle) == []
    game.type("\x7fe\r")
    game.wait_for("5 attempts left")
    assert guesses(wordle) == ["CRANE"]


def test_a_paste_that_comes_before_the_first_frame_loses_no_key(wordle):
    with Terminal(*FIRST_DAILY, WORDLE_MOTION="on") as terminal:
        terminal.type("crane\r\nSLOTH\runcut\r")
        terminal.wait_for("c copy share")
        terminal.type("\r")
        assert terminal.wait_for_exit() == 0
        assert "Congratulations! Found in 3 of 6." in terminal.text
    assert guesses(wordle) == ["CRANE", "SLOTH", "UNCUT"]


@pytest.mark.parametrize(
    ("key", "status"),
    [
        ("\x04", 0),
        ("\x03", 130),
        (signal.SIGTERM, 130),
        (signal.SIGHUP, 130),
        (signal.SIGQUIT, 130),
    ],
)
def test_leaving_restores_the_terminal_and_keeps_the_game(game, wordle, key, status):
    game.type("crane\rsl")
    game.wait_for("5 attempts left")
    game.type(key) if isinstance(key, str) else game.process.send_signal(key)
    assert game.wait_for_exit() == status
    assert game.is_restored
    assert game.raw.rindex(b"\x1b[?2004l") > game.raw.rindex(b"\x1b[?2004h")
    assert game.raw.rindex(b"\x1b[?1049l") > game.raw.rindex(b"\x1b[?1049h")
    assert b"Traceback" not in game.raw
    assert guesses(wordle) == ["CRANE"]


def test_a_game_resumes_where_it_was_left(wordle):
    wordle(*FIRST_DAILY, "crane")
    with Terminal(*FIRST_DAILY) as resumed:
        resumed.wait_for("5 attempts left")
        assert "C     R     A     N     E" in resumed.text


def test_ctrl_s_and_ctrl_space_do_nothing(game):
    game.type("c\x13r\0a")
    game.wait_for("╮CRA╰")


def test_a_ctrl_d_that_comes_before_the_first_frame_leaves():
    after_a_line = ("sh", "-c", 'read line; exec "$@"', "sh", sys.executable, "-m", "wordle_cli")
    with Terminal(program=after_a_line) as terminal:
        terminal.type("\r\x04")
        assert terminal.wait_for_exit() == 0


def test_a_marked_paste_fills_the_row_and_waits(game, wordle):
    game.type("\x1b[200~crane\rsloth\r\x1b[201~")
    game.wait_for("╮CRANE╰")
    assert guesses(wordle) == []


def test_enter_and_backspace_work_after_a_paste_that_never_ends(game, wordle):
    game.type("\x1b[200~cranx")
    game.wait_for("╮CRANX╰")

    def is_erased():
        game.read(0.6)  # The paste ends when the game has noticed a silence.
        if "X │" in game.text:
            game.type("\x7f")
            return False
        return True

    game.wait_until(is_erased)
    game.type("\x15crane\r")
    game.wait_for("5 attempts left")
    assert guesses(wordle) == ["CRANE"]


def test_help_comes_and_escape_takes_it_away(game):
    game.type("cr?")
    game.wait_for("Find the word of 5 letters in 6 attempts.")
    game.type("\x1b")
    game.wait_for("╮CR╰")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("stop", ["\x1a", signal.SIGTSTP, signal.SIGSTOP])
def test_a_suspended_game_leaves_the_shell_its_terminal_and_fg_redraws(stop):
    with Terminal(program=("bash", "--norc"), PS1="ready>", HISTFILE=os.devnull) as shell:
        shell.wait_for("ready>")
        shell.type(shlex.join([sys.executable, "-m", "wordle_cli", *FIRST_DAILY]) + "\r")
        shell.wait_for("6 attempts left")
        shell.type("cra")
        shell.wait_for("╮CRA╰")
        shell.type(stop) if isinstance(stop, str) else os.killpg(shell.foreground_job, stop)
        shell.wait_for("Stopped")
        if stop != signal.SIGSTOP:  # No program can act before that one stops it.
            assert "attempts left" not in shell.text
            assert not shell.screen.cursor.hidden
        shell.type("bg; sleep 0.1; fg\r")
        shell.wait_until(lambda: "Stopped" not in shell.text)
        shell.wait_for("╮CRA╰")
        shell.type("ne\r\x04")
        shell.wait_for("Continue")
        assert "5 attempts left" in shell.text


@pytest.mark.parametrize(
    "variable",
    [{"TERM": "dumb"}, {"TERM": "unknown"}, {"TTY_COMPATIBLE": "0"}, {"TTY_INTERACTIVE": "0"}],
)
def test_a_terminal_that_cannot_be_drawn_on_gets_prompts(variable):
    with Terminal(*FIRST_DAILY, **variable) as terminal:
        terminal.wait_for("Guess 1 of 6:")
        terminal.type("count\r")
        terminal.wait_for("U elsewhere, N elsewhere, T correct. Guess 2 of 6:")
        terminal.type("\x04")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.raw


@pytest.mark.parametrize(
    ("format", "offer", "yes"),
    [("rich", "Enter next word", "\r"), ("spoken", "Another word?", "y\r")],
)
def test_practice_offers_another_word_of_the_same_length(wordle, format, offer, yes):
    with Terminal(
        "practice", "--challenge", code_of("zzzz"), "--format", format, "--seed", "1"
    ) as terminal:
        terminal.type("zzzz\r")
        terminal.wait_for(offer)
        terminal.type(yes + "moon\r\x04")
        assert terminal.wait_for_exit() == 0
        assert b"Look up ZZZZ" in terminal.raw
    games = wordle("history", "--practice", "--json").json["games"]
    assert [game["attempts_used"] for game in games] == [1, 1]

    wordle("practice", "--give-up")
    with Terminal("practice", "--challenge", code_of("qqqq"), "--format", format) as terminal:
        terminal.type("qqqq\r")
        terminal.wait_for(offer)
        terminal.type("\x04")
        assert terminal.wait_for_exit() == 0
        assert "Look up QQQQ" in terminal.text
        assert terminal.is_restored


def test_after_a_daily_the_keys_copy_review_and_practise(wordle):
    # Over SSH it asks the terminal, so no real clipboard is touched.
    remote = ("env", "-u", "DISPLAY", "SSH_CONNECTION=yes", sys.executable, "-m", "wordle_cli")
    with Terminal(*FIRST_DAILY, program=remote) as terminal:
        terminal.type("tunic\runcut\r")
        terminal.wait_for("c copy share")
        terminal.type("c")
        terminal.wait_for("Asked the terminal to copy it.")
        share = wordle("share", "--puzzle", "1").out.rstrip()
        assert b"\x1b]52;c;" + b64encode(share.encode()) in terminal.raw
        terminal.type("r")
        terminal.wait_for("Press any key to go back to the board.")
        assert "Skill" in terminal.text
        terminal.type(" pxylyl\r")
        terminal.wait_for("5 attempts left")
        assert "Practice " in terminal.text
        terminal.type("\x04")
        assert terminal.wait_for_exit() == 0
    assert wordle("board", "--practice", "--json").json["guesses"][0]["word"] == "XYLYL"


def test_the_keyboard_setting_and_the_terminals_encoding_are_followed(wordle):
    wordle("register", "Ada")
    wordle("add-word", "niño", 6, "--language", "es")
    wordle("start")
    with Terminal("play", "Ada", WORDLE_KEYBOARD="azerty", PYTHONIOENCODING="latin-1") as terminal:
        terminal.wait_for("A Z E R T Y")
        terminal.type("niño\r", encoding="latin-1")
        assert terminal.wait_for_exit() == 0
    assert wordle("board", "Ada").out == "C C C C\n"


def test_the_keyboard_keeps_each_letters_best_hint(wordle):
    open_round(wordle, "abbey", 6)
    with Terminal("play", "Ada") as terminal:
        terminal.type("keeps\raxxxx\r")
        terminal.wait_for("4 attempts left")
        assert [key(terminal, it).bg for it in "AEKQ"] == [GREEN, YELLOW, "default", LIGHT_GREY]


def test_without_colour_the_three_hints_look_different():
    with Terminal(*FIRST_DAILY, NO_COLOR="1") as terminal:
        terminal.type("tonic\rcount\r")
        terminal.wait_for("4 attempts left")
        assert "(C) -O- (U) (N) [T]" in terminal.text
        assert "right place" in terminal.text


def test_hard_mode_names_the_broken_hint():
    with Terminal("--hard", "--date", "2026-01-01") as terminal:
        terminal.wait_for("(hard mode)")
        terminal.type("count\rcrane\r")
        terminal.wait_for("Hard mode: letter 5 must be T")


def test_play_stops_at_no_cost_when_its_round_closes(wordle):
    open_round(wordle, "abbey", 6)
    with Terminal("play", "Ada") as terminal:
        terminal.wait_for("6 attempts left")
        wordle("start", "--any-word")
        terminal.type("keeps\r")
        assert terminal.wait_for_exit() == 1
        assert "Round 1 has closed" in terminal.text
        assert terminal.is_restored
    assert wordle("board", "Ada").out == ""


@pytest.mark.parametrize(("letters", "columns", "lines"), [(5, 18, 12), (20, 80, 24), (64, 40, 24)])
def test_the_row_being_typed_shows_in_any_game(wordle, letters, columns, lines):
    open_round(wordle, "a" * letters, 100)
    with Terminal("play", "Ada", columns=columns, lines=lines) as terminal:
        terminal.type(("b" * letters + "\r") * 30 + "jqj")
        terminal.wait_for("JQJ_")
        terminal.wait_for("70 attempts left")
        assert "Round 1" in terminal.screen.display[0]


def test_the_screen_follows_a_resize_whatever_size_was_exported():
    with Terminal(*FIRST_DAILY, COLUMNS="80", LINES="24") as game:
        game.wait_for("6 attempts left")
        game.resize(30, 16)
        game.wait_until(lambda: "_   _   _   _   _" in game.text)
        assert "╭" not in game.text
        game.type("uncut\r\x04")
        game.wait_for_exit()
        # The last screen is wrapped between words, and not by the terminal at the 30th column.
        assert any(line.startswith("does not count") for line in game.screen.display)


@pytest.mark.parametrize("settings", [{"NO_COLOR": "1"}, {"columns": 50}])
def test_a_loser_sees_the_answer_on_any_screen(wordle, settings):
    wordle("daily", stdin="\n".join(MISSES))
    with Terminal(*FIRST_DAILY, **settings) as terminal:
        terminal.type("\r".join(MISSES) + "\r\x04")
        terminal.wait_for_exit()
        assert "The word was UNCUT." in terminal.text
