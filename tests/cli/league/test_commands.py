"""The league's subcommands in the plain format: their lines, options and exit statuses."""

import shlex
import sys

import pytest
import time_machine

from wordle_cli import __version__
from wordle_cli.cli.group import wordle as group
from wordle_cli.views.formats import FORMATS


@pytest.fixture
def league(play):
    """An open round on APPLE, with four attempts and no guesses yet."""
    play("add-word apple 4", "add-word maple 5", "add-word flood 6", "register Ada Bo Cy")
    play("start --word apple")


def identity(path):
    """Changes whenever the file is saved, even with the same contents."""
    return path.stat().st_ino, path.stat().st_mtime_ns, path.read_bytes()


# Plain lines


@pytest.mark.parametrize(
    "line", ["register Di Ed", "rename-player Ada Di", "add-word fly 3", "remove-word maple flood"]
)
def test_an_edit_prints_nothing(wordle, league, line):
    assert wordle(*line.split()) == (0, "", "")


def test_an_import_reports_on_stderr(wordle):
    outcome = wordle("import-words", "-", stdin="apple 4\nmaple\n")
    assert outcome == (0, "", "2 words added.\nThe list has APPLE, MAPLE.\n")


def test_start_and_end(play, league):
    assert play("start --word maple") == "Number of letters = 5\nNumber of attempts = 5\n"
    assert play("start --hard --word flood").endswith("attempts = 6\nHard mode = on\n")
    assert play("end") == "Word of the day = FLOOD\n"


def test_guess_and_board_print_all_of_one_players_hints(play, league):
    assert play("guess Ada flood") == "I P I I I\n"
    assert play("guess Bo maple") == "I P C C C\n"
    assert play("guess ADA Apple") == play("board ada") == "I P I I I\nC C C C C\n"
    assert play("start --word flood", "board Bo --round 1") == "I P C C C\n"


def test_status(play, league):
    assert play("guess Ada apple", "guess Bo flood", "status").splitlines() == [
        "Round = 1 (open)",
        "Number of letters = 5",
        "Number of attempts = 4",
        "Ada - won - 1 used",
        "Bo - playing - 1 used",
        "Cy - not started - 0 used",
    ]


def test_history_lists_only_closed_rounds(play, league):
    with time_machine.travel("2026-03-01 12:00"):
        play("start --word maple", "guess Cy flood", "guess Cy maple", "guess Bo maple")
        play("start --word flood", "start --word apple")
    assert play("history").splitlines()[1:] == [
        "2 - 2026-03-01 - MAPLE - Bo, Cy",
        "3 - 2026-03-01 - --- - ---",
    ]


def test_words_marks_what_waits_and_gives_the_builtin_ones_one_line(play, league):
    play("add-word fly 3", "remove-word maple")
    assert play("words").splitlines() == [
        "APPLE - 4 - ready",
        "FLOOD - 6 - ready",
        "FLY - 3 - waiting",
        "MAPLE - 5 - waiting to be removed",
    ]
    assert play("import-words --builtin", "words").splitlines()[4:] == [
        "Built-in words: 2,215 answers, 10,721 guess-only (waiting)"
    ]


def test_stats(play, league):
    play("guess Ada flood", "guess Ada apple", "start --word maple", "guess Ada flood", "end")
    assert play("stats Ada").splitlines() == [
        "Played = 2",
        "Won = 1",
        "Win rate = 50%",
        "Current streak = 0",
        "Longest streak = 1",
        "Won in 2 = 1",
    ]


def test_share(play, league):
    play("guess Ada maple", "guess Ada apple")
    assert play("share Ada") == "wordle-cli round 1 2/4\n⬛🟨🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
    link = play("share Ada --link").splitlines()[3]
    assert link.startswith("https://x.com/intent/tweet?text=wordle-cli%20round%201%202%2F4%0A")


def test_a_renamed_player_keeps_their_score(play, league):
    play("guess Ada apple", "rename-player ada 'Zoë [bold]'")
    assert play("scorecard") == "1 - Zoë [bold] - Score = 4\n"


def test_any_word_accepts_letters_that_are_not_in_the_dictionary(play, league):
    assert play("start --word apple --any-word", "guess Ada puppy") == "P I C I I\n"


def test_a_seed_draws_the_same_answers_everywhere(play):
    play(*(f"add-word {letter}at 6" for letter in "bcfhmprsv"))
    answers = [play("start --seed 7", "end").split()[-1] for _ in range(3)]
    assert answers == ["PAT", "FAT", "CAT"]


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ("", ["---"]),
        ("cur-round", ["---"]),
        ("CUR_ROUND", ["---"]),
        ("all-time", ["1 - Bo - Score = 5", "2 - Ada - Score = 4"]),
        ("ALL_TIME", ["1 - Bo - Score = 5", "2 - Ada - Score = 4"]),
        ("all-time --until 2026-03-01", ["1 - Ada - Score = 4"]),
        ("--since 2026-03-02", ["1 - Bo - Score = 5"]),
        ("--since 2026-03-02 --until 2026-03-02", ["1 - Bo - Score = 5"]),
        ("--since 2026-03-03", ["---"]),
    ],
)
def test_scopes_and_seasons(play, options, lines):
    play("add-word apple 4", "add-word maple 5", "register Ada Bo")
    with time_machine.travel("2026-03-01 12:00"):
        play("start --word apple", "guess Ada apple")
    with time_machine.travel("2026-03-02 12:00"):
        play("start --word maple", "guess Bo maple", "start")
    assert play(f"scorecard {options}").splitlines() == lines


@pytest.mark.parametrize("format", ["plain", "rich", "json"])
@pytest.mark.parametrize(
    "line", ["status", "scorecard", "history", "stats Ada", "share Ada", "share Bo", "analyze Ada"]
)
def test_reports_on_an_open_round_show_neither_answer_nor_guesses(
    wordle, play, league, line, format
):
    play("guess Ada flood", "guess Ada apple", "guess Bo maple")
    _, out, err = wordle(*line.split(), "--format", format)
    letters = "".join(filter(str.isalpha, out + err)).upper()
    assert [word for word in ("APPLE", "MAPLE", "FLOOD") if word in letters] == []


@pytest.mark.parametrize("format", ["plain", "rich", "json"])
def test_a_loser_is_not_told_the_answer_while_others_play(play, league, format):
    out = play(*[f"guess Ada flood --format {format}"] * 4)
    assert "APPLE" not in "".join(filter(str.isalpha, out)).upper()


# Refusals


@pytest.mark.parametrize(
    ("line", "message", "detail"),
    [
        ("guess Adda apple", "Unknown player", "Did you mean Ada?"),
        ("guess Ada blood", "Incorrect word", "BLOOD is not in the dictionary."),
        ("guess Ada fly", "Incorrect word", "has 3 letters, and the answer has 5"),
        ("guess Ada maße", "Incorrect word", "only the letters A-Z"),
        ("guess Bo blood", "Already played this round.", "already won"),
        ("guess Cy apple", "Out of chances", "4 attempts"),
        ("register Di ADA", "Already registered", "Ada is already"),
        ("register Di ' '", "Invalid name", "nothing visible"),
        ("register 'Di\nEd'", "Invalid name", "control"),
        ("rename-player Ada bo", "Already registered", "Bo is already"),
        ("add-word café 4", "Invalid word", "letters A-Z"),
        ("add-word fly 101", "Invalid difficulty", "1 to 100"),
        ("add-word fly -3", "Invalid difficulty", "1 to 100"),
        ("import-words --builtin --difficulty 0", "Invalid difficulty", "1 to 100"),
        ("remove-word maple blood", "Unknown word", "BLOOD"),
        ("start --word blood", "Unknown word", "wordle add-word BLOOD"),
        ("board Ada --round 2", "Unknown round", "1 round"),
        ("share Ada", "Not finished", "not made a guess"),
    ],
)
def test_a_refusal_says_why_and_saves_nothing(wordle, play, league, session, line, message, detail):
    play("guess Bo apple", *["guess Cy flood"] * 4)
    before = identity(session)
    status, out, err = wordle(*shlex.split(line))
    first, second = err.splitlines()
    assert (status, out, first) == (1, "", message)
    assert detail in second
    assert identity(session) == before


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("start", "Empty dictionary"),
        ("end", "No round in progress"),
        ("guess Ada apple", "No round in progress"),
        ("play Ada", "No round in progress"),
        ("register Ada ada", "Already registered"),
        ("daily zzzzz", "Incorrect word"),
    ],
)
def test_a_refusal_creates_no_session(wordle, session, line, message):
    status, _, err = wordle(*line.split())
    assert (status, err.splitlines()[0]) == (1, message)
    assert not session.exists()


READERS = ["", "daily", "board", "stats", "status", "scorecard", "history", "words"]


@pytest.mark.parametrize("line", READERS)
def test_reading_creates_nothing(play, session, line):
    play(line)
    assert list(session.parent.iterdir()) == []


@pytest.mark.parametrize("line", [*READERS, "board Ada", "play Ada", "add-word apple 4"])
def test_a_command_that_changes_nothing_saves_nothing(play, league, session, line):
    before = identity(session)
    play(line)
    assert identity(session) == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gues Ada apple", "gues"),
        ("guess Ada", "WORD"),
        ("register", "NAME"),
        ("start --seed x", "--seed"),
        ("status --format xml", "--format"),
        ("status --session ''", "it is empty"),
        ("scorecard weekly", "weekly"),
        ("scorecard --since tomorrow", "--since"),
        ("scorecard cur-round --since 2026-01-01", "go with all-time"),
        ("scorecard --since 2026-02-01 --until 2026-01-01", "later than"),
        ("import-words", "either a list of words or --builtin"),
        ("import-words words.txt --builtin", "either a list of words or --builtin"),
        ("run - --encoding klingon", "no text encoding"),
        ("board --round 1", "--round is for the league"),
        ("board Ada --date 2026-01-01", "--date and --puzzle are not for the league"),
        ("board Ada --player Bo", "not both"),
        ("daily --date 2026-02-30", "--date"),
    ],
)
def test_wrong_usage_is_text_on_stderr_even_in_json(wordle, session, line, cause):
    status, out, err = wordle("--json", *shlex.split(line))
    assert (status, out) == (2, "")
    assert cause in err.partition("Error: ")[2]
    assert list(session.parent.iterdir()) == []


def test_a_mistyped_option_gets_a_suggestion(wordle):
    assert "--hard" in wordle("start", "--hrad").err


def test_a_run_may_hold_the_word_word(wordle):
    assert "has CAT, WORD, DOG." in wordle("import-words", "-", stdin="cat, word, dog\n").err
    assert "has CAT." in wordle("import-words", "-", stdin="week,word,note\n1,cat,a\n").err


def test_a_summary_hides_no_single_skipped_line(wordle):
    def summary(bad):
        return wordle("import-words", "-", "--keep-going", stdin="apple\n" + "r2d2\n" * bad).err

    assert "Line 7" in summary(6)
    assert "2 more lines" in summary(7)


# Shared options


@pytest.mark.parametrize("line", ["{} scorecard", "scorecard {}"])
@pytest.mark.parametrize("flag", ["--json", "--format json", "--format=JSON"])
def test_a_format_flag_on_either_side_beats_its_variable(play, monkeypatch, line, flag):
    monkeypatch.setenv("WORDLE_FORMAT", "plain")
    assert play(line.format(flag)) == '{"scope": "cur-round", "rows": []}\n'


def test_the_format_variable(play, monkeypatch):
    monkeypatch.setenv("WORDLE_FORMAT", "json")
    assert play("scorecard") == '{"scope": "cur-round", "rows": []}\n'


def test_a_bad_variable_stops_a_command_before_it_changes_anything(wordle, session, monkeypatch):
    monkeypatch.setenv("WORDLE_FORMAT", "xml")
    status, _, err = wordle("register", "Ada")
    assert status == 2
    assert "WORDLE_FORMAT" in err
    assert not session.exists()


@pytest.mark.parametrize("line", ["--session a.json register Ada", "register Ada --session a.json"])
def test_a_session_flag_on_either_side_beats_its_variable(
    play, session, tmp_path, monkeypatch, line
):
    monkeypatch.chdir(tmp_path)
    play(line)
    assert (tmp_path / "a.json").exists()
    assert not session.exists()


@pytest.mark.parametrize(
    ("line", "variable", "row"),
    [
        ("--high-contrast share Ada", "0", "⬛🟦🟧🟧🟧"),
        ("share Ada --high-contrast", "0", "⬛🟦🟧🟧🟧"),
        ("share Ada", "1", "⬛🟦🟧🟧🟧"),
        ("share Ada", "0", "⬛🟨🟩🟩🟩"),
        ("share Ada", "", "⬛🟨🟩🟩🟩"),
    ],
)
def test_high_contrast(play, league, monkeypatch, line, variable, row):
    monkeypatch.setenv("WORDLE_HIGH_CONTRAST", variable)
    assert play("guess Ada maple", "guess Ada apple", line).splitlines()[1] == row


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other data folders")
@pytest.mark.parametrize(("data_home", "folder"), [("{}/data", "data"), ("", ".local/share")])
def test_the_default_session_is_in_the_users_data_folder(
    play, tmp_path, monkeypatch, data_home, folder
):
    monkeypatch.delenv("WORDLE_SESSION")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", data_home.format(tmp_path))
    play("register Ada")
    assert (tmp_path / folder / "wordle-cli" / "session.json").exists()


# Help and completion


def test_version(play):
    assert play("--version") == f"wordle {__version__}\n"


@pytest.mark.parametrize("name", group.commands)
def test_each_commands_help_has_an_example_of_it(play, name):
    assert f"wordle {name}" in play(f"{name} -h").partition("Example")[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        (
            "re",
            [
                "record",
                "register",
                "remove-player",
                "remove-word",
                "rename-player",
                "reopen-round",
                "results",
            ],
        ),
        ("start --h", ["--hard", "--hard-rule", "--help", "--high-contrast"]),
        ("status --format ", sorted(FORMATS)),
        ("scorecard a", ["all-time"]),
        ("guess ", ["Ada", "Bo", "Cy"]),
        ("share B", ["Bo"]),
        ("--session elsewhere.json guess ", []),
    ],
)
def test_shell_completion(wordle, league, monkeypatch, capsys, typed, offered):
    monkeypatch.setenv("_WORDLE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"wordle {typed}")
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ") + 1))
    with pytest.raises(SystemExit, match="0"):
        wordle()
    lines = capsys.readouterr().out.split()
    assert sorted(line.removeprefix("plain,") for line in lines) == offered
