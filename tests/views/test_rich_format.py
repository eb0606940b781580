"""What people see from one-off commands."""

import base64

import pytest
from terminal import Terminal

AWKWARD_NAME = "[bold]:smile:[/]"


@pytest.fixture
def rich(wordle):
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
        (("guess", "mary ann", "maple"), "3 attempts left.\nCarry on: wordle play 'Mary Ann'\n"),
        (("board", AWKWARD_NAME), "-M- (A) [P] [L] [E]"),
        (("scorecard", "all-time"), f"│    1 │ {AWKWARD_NAME} │     2 │"),
        (("status",), "not started"),
        (("history",), "No round has closed yet."),
        (("stats", AWKWARD_NAME), f"Won in 2  {'▇' * 16} 1"),
        (("share", AWKWARD_NAME), "wordle-cli round 1 2/4\n⬛🟨🟩🟩🟩\n🟩🟩🟩🟩🟩\n"),
        (("daily", "crane"), "Carry on: wordle daily\n"),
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
    assert "> 1" in tunic
    assert "That left UNCUT." in lines[lines.index(tunic) + 1]


def test_a_control_character_in_an_argument_is_spelt_out(rich):
    assert '"\\x1b[2J" is not registered' in rich("board", "\x1b[2J").err


def test_high_contrast_is_orange_and_blue(rich):
    row = shown("board", AWKWARD_NAME, "--high-contrast").screen.buffer[1]
    assert [row[column].bg for column in (1, 5, 9)] == ["585858", "5fafff", "ff8700"]


@pytest.mark.parametrize("command", ["share", "stats", "board"])
def test_ascii_stands_in_for_what_cannot_be_encoded(rich, command):
    raw = shown(command, AWKWARD_NAME, PYTHONIOENCODING="cp1252").raw
    assert raw.isascii()
    assert b"\\u" not in raw.lower()


def test_copy_sends_the_squares_to_the_clipboard(rich):
    text = "wordle-cli round 1 2/4\n⬛🟨🟩🟩🟩\n🟩🟩🟩🟩🟩"
    request = b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\a"
    assert request in shown("share", AWKWARD_NAME, "--copy").raw


def test_long_work_shows_a_progress_bar(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("apple 4\n" * 200_000)
    terminal = shown("import-words", str(path))
    assert b"Reading words" in terminal.raw
    assert "Reading words" not in terminal.text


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
    for word in ("crane", "uncut"):
        rich("daily", word, "--date", "2026-01-01")
    review = shown("analyze", "--date", "2026-01-01", columns=40).text
    first = next(line for line in review.splitlines() if line.startswith("CRANE"))
    assert "2,218 > " in first
    assert "TRACE" in first
