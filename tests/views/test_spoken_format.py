"""What a screen reader is given."""

import re
import shlex

import pytest
import time_machine
from processes import ALL_WORK_IS_LONG, command_line
from terminal import Terminal

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.domain.solo.challenge import code_of


@pytest.fixture
def say(wordle):
    return lambda line, stdin="": wordle(*shlex.split(line), "--format", "spoken", stdin=stdin)


@pytest.fixture
def league(play):
    play("register Ada Bo", "add-word apple 4", "start --any-word", "guess Ada maple")
    play("guess Ada apple", "end", "daily crane --puzzle 1", "daily uncut --puzzle 1")


def test_a_game_prompts_and_answers_only_the_new_row(say):
    lines = say("daily --puzzle 1", "crane\n\ncount\nuncut\n").out.splitlines()
    assert lines[3:10] == [
        "Guess 1 of 6:",
        "C elsewhere, R absent, A absent, N elsewhere, E absent.",
        "Guess 2 of 6:",
        "Guess 2 of 6:",
        "C elsewhere, O absent, U elsewhere, N elsewhere, T correct.",
        "Guess 3 of 6:",
        "U correct, N correct, C correct, U correct, T correct.",
    ]
    assert lines[10] == "Congratulations! Found in 3 of 6."
    assert not any("absent" in line for line in lines[10:])


def test_a_refused_word_gets_its_reason_and_the_same_prompt(say):
    status, out, err = say("daily --puzzle 1", "cranx\n")
    assert (status, out.count("Guess 1 of 6:")) == (0, 2)
    assert "CRANX is not in the dictionary" in err
    assert "Continue: wordle daily --date 2026-01-01" in out


def test_a_resumed_game_starts_with_its_board(say):
    say("daily crane --puzzle 1")
    assert "N elsewhere, E absent.\nGuess 2 of 6:" in say("daily --puzzle 1").out


def test_a_question_mark_reads_out_what_is_known(say):
    out = say(f"practice --challenge {code_of('geese')}", "eerie\nstamp\n?\n").out
    assert out.split("Guess 3 of 6:\n")[1].splitlines() == [
        "E elsewhere, E correct, R absent, I absent, E correct.",
        "S elsewhere, T absent, A absent, M absent, P absent.",
        "Letter 2 is E.",
        "Letter 5 is E.",
        "Another E is in the word, but not as letter 1.",
        "E comes at least 3 times.",
        "S is in the word, but not as letter 1.",
        "Absent: A, I, M, P, R, T.",
        "Unused: B, C, D, F, G, H, J, K, L, N, O, Q, U, V, W, X, Y, Z.",
    ]


def test_a_spare_copy_tells_how_many_there_are(say):
    out = say("daily --puzzle 1", "taunt\n?\n").out
    assert "T comes exactly 1 time." in out
    assert "Absent: A." in out


def test_an_exclamation_mark_gives_a_nudge_and_a_recap_repeats_it(say):
    status, out, err = say("daily --puzzle 1", "!\nsloth\n!\n?\n")
    assert (status, err.splitlines()[0]) == (0, "Not started")
    nudge, recap = out.split("Guess 2 of 6:\n")[1:3]
    sentence = "147 answers still fit.\n"
    assert nudge.startswith(f"Nudge 1: {sentence}")
    assert recap.endswith(sentence)
    assert sentence in say("daily --puzzle 1").out.partition("Guess 2")[0]


def test_prompts_follow_the_language_and_say_a_meaning_that_may_be_shown(say, play):
    play("register Ada", "add-word λόγος 6 --language el --meaning word")
    play("start --any-word --show-meaning")
    _, out, err = say("play Ada", "νομος\n?\n!\n")
    assert "The word is in Greek." in out
    assert "Meaning: word" in out.partition("Guess 1")[0]
    assert "Absent: Μ, Ν.\nUnused: Α, Β, Γ, Δ, Ε, Ζ," in out
    assert "The league has no nudges." in err


@pytest.mark.parametrize("alphabet", LANGUAGES.values(), ids=LANGUAGES)
def test_a_game_is_spoken_in_the_letters_of_its_language(say, play, alphabet):
    first, *unused, last = alphabet.letters
    play(f"add-word {last * 2} 6 --language {alphabet.code}")
    out = say("practice --own-words --any-word", f"{first}{last}\n?\n{last * 2}\n").out
    assert f"{first} absent, {last} correct.\n" in out
    assert f"Unused: {', '.join(unused)}.\n" in out
    assert "Congratulations! Found in 2 of 6." in out


def test_stdin_plays_one_practice_game(say, wordle):
    say(f"practice --challenge {code_of('banjo')}", "banjo\ny\ncrane\n")
    assert len(wordle("history", "--practice", "--json").json["games"]) == 1


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("scorecard", "Rank 1, Player Ada, Score 2.\n"),
        ("results", "Score 2, Missed 0, Streak 1, Latest won in 2.\nRank none, Player Bo,"),
        ("status", "Player Bo, Status not started, Attempts used 0.\n"),
        ("stats Ada", "Won in 2: 1 game.\n"),
        ("board Ada", "M absent, A elsewhere, P correct, L correct, E correct.\n"),
        ("share Ada", "2/4\nRow 1: absent, elsewhere, correct, correct, correct.\n"),
        ("share Ada --link", "Post on X: https://x.com/"),
        ("daily --puzzle 1", "Post on X: wordle share --link --date 2026-01-01\n"),
        ("analyze --puzzle 1", "CRANE (C elsewhere, R absent, A absent, N elsewhere, E absent)"),
        ("config", "Key motion, Value unset, May be on or off.\n"),
        ("demo", "Command: GUESS Hermione BLOOD\nIncorrect word\n"),
    ],
)
def test_each_block_is_said_in_words(say, league, line, expected):
    status, out, _ = say(line)
    assert status == 0
    assert expected in out
    assert re.fullmatch(r"[ -~\n]*", out)


def test_a_calendar_joins_days_that_went_alike(say, play):
    with time_machine.travel("2026-01-01 12:00"):
        play("daily crane", "daily uncut")
    with time_machine.travel("2026-02-02 12:00"):
        lines = say("history --daily").out.splitlines()
    assert lines[1:3] == [
        "January 2026. Day 1 won in 2. Days 2 to 31 missed.",
        "February 2026. Day 1 missed.",
    ]


def test_the_setting_gives_a_terminal_no_escape_code_even_for_long_work(play, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("apple 4\n" * 5_000)
    play("config format spoken")
    program = command_line(prelude=ALL_WORK_IS_LONG)
    with Terminal("import-words", str(path), program=program) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.raw
