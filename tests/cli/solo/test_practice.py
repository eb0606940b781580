"""Practice, challenges and the daily's calendar, through the command."""

import pytest
import time_machine

BANJO = "UE3F3ZU5"


def test_a_friend_plays_a_challenge_and_shares_it(wordle, play):
    assert play("challenge banjo") == f"{BANJO}\n"
    played = wordle("practice", "--challenge", BANJO.lower(), stdin="crane\nbanjo\ncrane\n")
    assert played.out == "I I P P I\nI I P P I\nC C C C C\n"
    assert played.err.startswith("Already played this round.\n")  # Stdin plays one game.
    assert play("share --practice").startswith(f"wordle-cli challenge {BANJO} 2/6\n")
    assert play("history --practice") == f"{BANJO} - BANJO - won - 2 used\n"
    assert "Won in 2 = 1" in play("stats --practice")
    assert "BANJO - CCCCC" in play("analyze --practice")


@pytest.mark.parametrize("word", ["moon", "crane", "planet", "kitchen", "absolute"])
def test_each_length_has_its_words_and_giving_up_tells_the_answer(wordle, play, word):
    board = wordle("practice", word, "--length", len(word), "--seed", 1, "--json").json
    assert (board["letters"], board["attempts"], board["answer"]) == (len(word), 6, None)
    answer = play("practice --give-up").split()[-1]
    assert play(f"challenge {answer}") == board["challenge"] + "\n"
    assert "Played = 1\nWon = 0" in play("stats --practice")


def test_an_earlier_game_is_found_by_its_code(play):
    play(f"practice banjo --challenge {BANJO}", "practice moon --length 4 --seed 1")
    assert play(f"board --challenge {BANJO}") == "C C C C C\n"
    assert len(play("board --practice").split()) == 4


def test_statistics_are_as_they_stood_after_the_game_of_a_code(wordle, play):
    play(f"practice banjo --challenge {BANJO}", "practice crane --seed 1", "practice --give-up")
    assert "Played = 1\n" in play(f"stats --challenge {BANJO}")
    assert "Played = 2\n" in play("stats --practice")
    assert wordle("stats", "--challenge", "nonsense").err.startswith("Invalid code\n")


def test_the_times_rule_is_a_hard_mode_too(wordle, play):
    play(f"practice crane --challenge {BANJO} --hard-rule times", "practice crane")
    assert wordle("practice", "flood").err.startswith("Hard mode: guess must contain A\n")
    assert wordle("practice", "--hard").err.startswith("Already started\n")
    assert play("practice banjo", "share --practice").splitlines()[0].endswith("3/6*")


@pytest.mark.parametrize(
    "line",
    [
        "practice --length 3",
        "practice crane --give-up",
        "practice --hard --no-hard",
        "board --practice --daily",
        "board --practice --round 1",
        "history --practice --since 2026-01-01",
        "history Ada",
        "daily --puzzle 1 --date 2026-01-01",
    ],
)
def test_wrong_usage(wordle, line):
    assert wordle(*line.split())[:2] == (2, "")


@pytest.fixture
def fifth_of_january(play):
    """The first was won, the second lost, the third missed and the fourth left unfinished."""
    for day, words in [(1, ["uncut"]), (2, ["crane"] * 6), (4, ["crane"])]:
        with time_machine.travel(f"2026-01-0{day} 12:00"):
            play(*(f"daily {word}" for word in words))
    with time_machine.travel("2026-01-05 12:00"):
        yield


def test_the_calendar(play, fifth_of_january):
    assert play("history --daily").splitlines() == [
        "1 - 2026-01-01 - won - 1 used",
        "2 - 2026-01-02 - lost - 6 used",
        "3 - 2026-01-03 - missed - 0 used",
        "4 - 2026-01-04 - unfinished - 1 used",
    ]
    assert play("history pat --daily --since 2026-01-04").startswith("4 - ")


def test_a_puzzle_by_its_number_or_as_yesterdays(wordle, play, fifth_of_january):
    assert play("board --puzzle 1") == "C C C C C\n"
    assert play("daily fence --date Yesterday") == play("board --date 2026-01-04")
    for number in (0, 6, 10**30):
        assert wordle("daily", "--puzzle", number).err.startswith("No such puzzle\n")


def test_the_daily_points_out_yesterdays_unfinished_game(wordle, fifth_of_january):
    pointer = "Yesterday's game, of 2026-01-04, is unfinished: wordle daily --date 2026-01-04\n"
    assert wordle("daily").err == wordle("history", "--daily").err == pointer
    assert wordle("daily", "zzzzz").err.startswith("Incorrect word\n")
    assert wordle("daily", "fence", "--date", "yesterday").err == wordle("daily").err == ""


def test_a_new_login_name_is_told_of_the_old_ones_games(wordle, play, monkeypatch):
    play("daily crane")
    monkeypatch.delenv("WORDLE_PLAYER")
    monkeypatch.setenv("LOGNAME", "Patricia B")
    notice, tip = wordle("stats").err.splitlines()
    assert notice == "Patricia B is new here, and the session has the games of Pat."
    play(tip.partition("wordle ")[2])
    assert wordle("board", "--json").json["attempts_left"] == 5
    assert wordle("stats").err == ""


@pytest.mark.parametrize("command", ["practice", "challenge"])
def test_a_code_in_the_place_of_a_word_is_pointed_out(wordle, command):
    assert wordle(command, BANJO.lower()).err.endswith(f"wordle practice --challenge {BANJO}\n")
    assert "code" not in wordle(command, "crane").err


def test_one_who_has_only_practised_is_told_that_a_report_is_on_the_daily(wordle, play):
    play("practice crane")
    assert "add --practice" in wordle("share").err
    assert "add --practice" not in wordle("daily", "crane").err + wordle("stats").err


def test_after_an_earlier_days_game_comes_todays_until_that_is_finished(wordle, play):
    archive = "daily --date 2026-01-01 --format spoken"
    assert play(f"{archive} uncut").endswith("Play again: wordle daily\n")
    assert "Statistics leave out 1 archive game." in play("history --daily --format spoken")
    wordle("daily", stdin="xylyl\n" * 6)
    assert play(archive).endswith("Play again: wordle practice\n")
