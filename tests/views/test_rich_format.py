"""What people see from one-off commands."""

import re

import pytest
import time_machine
from processes import ALL_WORK_IS_LONG, command_line
from terminal import Terminal

AWKWARD_NAME = "[bold]:smile:[/]"


@pytest.fixture
def rich(wordle, monkeypatch):
    monkeypatch.setenv("WORDLE_PLAYER", AWKWARD_NAME)
    wordle("register", AWKWARD_NAME, "Mary Ann")
    wordle("add-word", "apple", 4)
    wordle("start", "--any-word")
    wordle("guess", AWKWARD_NAME, "maple")
    wordle("guess", AWKWARD_NAME, "apple")
    return lambda *args: wordle("--format", "rich", *args)


def shown(*args, **settings):
    with Terminal(*args, **settings) as terminal:
        assert terminal.wait_for_exit() == 0
        return terminal


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (("register", "[red]Bo"), "Registered [red]Bo."),
        (("rename-player", AWKWARD_NAME, "Bo"), f"{AWKWARD_NAME} is now Bo"),
        (("add-word", "fly", "1"), "Added FLY, with 1 attempt, from the next round."),
        (("remove-word", "apple"), "Removed APPLE, from the next round."),
        (("import-words", "--builtin"), "wordle start"),
        (("words",), "│ APPLE │          4 │ ready │"),
        (("start",), "only 1 word of this length"),
        (("end",), f"│    1 │ {AWKWARD_NAME} │     2 │"),
        (("guess", "mary ann", "maple"), "3 attempts left.\nContinue: wordle play 'Mary Ann'\n"),
        (("board", AWKWARD_NAME), "-M- (A) [P] [L] [E]"),
        (("scorecard", "all-time"), f"│    1 │ {AWKWARD_NAME} │     2 │"),
        (("status",), "not started"),
        (("history",), "No round has closed yet."),
        (("stats", AWKWARD_NAME), f"Won in 2  {'▇' * 16} 1"),
        (("share", AWKWARD_NAME), "wordle-cli round 1 2/4\n⬛🟨🟩🟩🟩\n🟩🟩🟩🟩🟩\n"),
        (("daily", "crane"), "Continue: wordle daily\n"),
        (("solve", "CRANE=IPIII", "SKIRT=CPCCI"), "2 possible answers\nSHIRK SMIRK\n"),
        (("demo",), "> GUESS Hermione BLOOD\nIncorrect word\n"),
    ],
)
def test_each_command_draws_its_result(rich, args, expected):
    outcome = rich(*args)
    assert outcome.status == 0
    assert expected in outcome.out


def test_start_has_no_warning_when_any_word_will_do(rich):
    assert "too few" not in rich("start", "--any-word").out


def test_a_review_names_the_last_candidates(rich):
    for word in ("crane", "tunic", "uncut"):
        rich("daily", word, "--date", "2026-01-01")
    lines = rich("analyze", "--date", "2026-01-01").out.splitlines()
    tunic = next(line for line in lines if "(T)" in line and "(U)" in line)
    assert " 1 of " in tunic
    assert "TUNIC left UNCUT." in " ".join("".join(lines[lines.index(tunic) + 1 :]).split())


def test_a_control_character_in_an_argument_is_spelt_out(rich):
    assert '"\\x1b[2J" is not registered' in rich("board", "\x1b[2J").err


def test_high_contrast_is_orange_and_blue(rich):
    row = shown("board", AWKWARD_NAME, "--high-contrast").screen.buffer[2]
    assert [row[column].bg for column in (1, 5, 9)] == ["585858", "5fafff", "ff8700"]


def test_high_contrast_in_16_colours_is_yellow_and_blue(rich, monkeypatch):
    rich("daily", "uncut", "--puzzle", "1")
    for _ in range(6):
        rich("daily", "xylyl", "--puzzle", "2")
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm", "COLORTERM": ""}.items():
        monkeypatch.setenv(name, value)
    board = rich("board", AWKWARD_NAME, "--high-contrast").out
    assert "\x1b[1;97;44m A " in board  # White on blue.
    assert "\x1b[30;43m P " in board  # Black on yellow.
    assert "\x1b[33m▇" in rich("stats", AWKWARD_NAME, "--high-contrast").out
    calendar = rich("history", "--daily", "--high-contrast").out
    assert "\x1b[1;33m1\x1b[0m  \x1b[1;94mX" in calendar


@pytest.mark.parametrize("command", ["share", "stats", "board"])
def test_ascii_stands_in_for_what_cannot_be_encoded(rich, command):
    raw = shown(command, AWKWARD_NAME, PYTHONIOENCODING="cp1252").raw
    assert raw.isascii()
    assert b"\\u" not in raw.lower()


def test_long_work_shows_a_progress_bar(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("apple 4\n" * 5_000)
    terminal = shown("import-words", str(path), program=command_line(prelude=ALL_WORK_IS_LONG))
    assert b"Reading words" in terminal.raw
    assert "Reading words" not in terminal.text
    # The cursor is visible while the bar moves, so no signal can leave it hidden.
    assert terminal.raw.index(b"\x1b[?25h") < terminal.raw.rindex(b"Reading words")


def test_an_archive_win_says_why_it_is_not_in_the_statistics(rich):
    assert (
        "archive game, so it does not count" in rich("daily", "uncut", "--date", "2026-01-01").out
    )


def test_a_long_script_replies_in_plain_lines(rich, tmp_path):
    path = tmp_path / "script.txt"
    path.write_text("SCORECARD ALL_TIME\n" * 2001)
    assert rich("run", path).out == f"1 - {AWKWARD_NAME} - Score = 2\n" * 2001


def test_a_tip_leads_back_to_the_same_game(rich, tmp_path):
    other = tmp_path / "other.json"
    assert f"wordle daily --hard --session {other}\n" in rich("--hard", "--session", other).out


def test_a_narrow_review_splits_no_word_or_number(rich):
    for word in ("adieu", "uncut"):
        rich("daily", word, "--date", "2026-01-01")
    review = shown("analyze", "--date", "2026-01-01", columns=40, lines=40).text
    first = next(line for line in review.splitlines() if line.startswith("ADIEU"))
    assert " of 2,218" in first
    assert "TRACE" in first


@pytest.mark.parametrize("columns", [1, 2, 3, 7, 12, 20])
def test_no_screen_is_too_narrow(rich, monkeypatch, columns):
    rich("daily", "uncut", "--puzzle", "1")
    rich("end")
    monkeypatch.setenv("COLUMNS", str(columns))
    for line in (
        *(f"{command} --puzzle 1" for command in ("analyze", "daily", "stats", "share --link")),
        *("history", "history --daily", "results", "status", "words", "config", "help"),
    ):
        assert rich(*line.split()).status == 0


def test_a_table_drops_its_borders_before_it_wraps_a_cell(rich, monkeypatch):
    width = len(next(line for line in rich("status").out.splitlines() if "╭" in line))
    monkeypatch.setenv("COLUMNS", str(width))
    assert "╭" in rich("status").out
    monkeypatch.setenv("COLUMNS", str(width - 1))
    assert f"{AWKWARD_NAME}  won" in rich("status").out


def test_the_decimals_of_a_column_line_up(rich):
    for word in ("crane", "maple", "apple"):
        rich("guess", "Mary Ann", word)
    assert re.findall(r"[\d.]+(?= │\n)", rich("scorecard").out) == ["2.00", "1.33"]


def test_a_narrow_table_shows_fewer_results_and_keeps_a_name_whole(rich, monkeypatch, tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(
        "player,puzzle,score\n" + "".join(f"Hermione,140{n},{n}\n" for n in range(1, 7))
    )
    assert " 1 2 3 4 5 6" in rich("tally", path).out
    monkeypatch.setenv("COLUMNS", "60")
    assert re.search(r"Hermione .* 6 4 5 6 *\n", rich("tally", path).out)


@pytest.mark.parametrize("lines", [10, 55])
def test_a_review_keeps_its_empty_lines_unless_dropping_them_makes_it_fit(rich, monkeypatch, lines):
    for word in ("crane", "xylyl", "uncut"):
        rich("daily", word, "--puzzle", "1")
    monkeypatch.setenv("LINES", str(lines))
    review = rich("analyze", "--puzzle", "1").out
    assert review.splitlines()[1] == ""
    assert ("\n\n[U] [N] [C] [U] [T]" in review) == (lines == 55)


def test_a_calendar_reads_without_colour(rich):
    with time_machine.travel("2026-01-01 12:00"):
        rich("daily", "uncut")
    with time_machine.travel("2026-02-04 12:00"):
        rich("daily", "xylyl", "--puzzle", "5")
        for _ in range(6):
            rich("daily", "xylyl", "--date", "2026-02-02")
        lines = [line.rstrip() for line in rich("history", "--daily").out.splitlines()]
    assert lines[2:7] == [
        "     January 2026               February 2026",
        "     Mo Tu We Th Fr Sa Su       Mo Tu We Th Fr Sa Su",
        " 1st           1  -  -  -   1st                    -",
        " 5th  ?  -  -  -  -  -  -   2nd  X  -",
        "12th  -  -  -  -  -  -  -",
    ]


def test_a_long_table_is_lined_up_under_its_headings(rich):
    rich("register", "日本", *(f"player{number}" for number in range(500)))
    lines = rich("status").out.splitlines()
    assert "Player            Status       Attempts used" in lines
    assert f"{AWKWARD_NAME}  won                      2" in lines
    assert "日本              not started              0" in lines
