"""Nudges through the command. The daily of 2026-12-26 is WREST."""

import pytest
import time_machine

from wordle_cli.domain.solo.challenge import code_of


@pytest.fixture(autouse=True)
def today():
    with time_machine.travel("2026-12-26 12:00"):
        yield


def test_nudges_count_the_words_then_name_a_letter_then_place_letters(play):
    play("daily crane")
    assert [play("nudge") for _ in range(5)] == [
        "17 answers still fit.\n",
        "The word has the letter S.\n",
        "Letter 1 is W.\n",
        "Letter 3 is E.\n",
        "Letter 4 is S.\n",
    ]


def test_asking_after_the_last_nudge_repeats_it_and_changes_nothing(wordle, play, session):
    play("daily crane", *["nudge"] * 5)
    saved = session.read_bytes()
    expected = {"nudges": 5, "words_left": 17, "letter": "S", "place": 4}
    assert wordle("nudge", "--json").json == expected
    assert "This is the last nudge" in play("nudge --format spoken")
    assert session.read_bytes() == saved


def test_a_player_who_has_found_every_letter_gets_a_place_as_the_second_nudge(wordle, play):
    play("daily strew", "nudge")
    assert wordle("nudge", "--json").json["place"] == 1


@pytest.mark.parametrize("flags", [[], ["--practice"], ["--date", "yesterday"]])
def test_there_is_no_nudge_before_the_first_guess(wordle, session, flags):
    status, _, err = wordle("nudge", *flags)
    assert (status, err.splitlines()[0], session.exists()) == (1, "Not started", False)


def test_there_is_no_nudge_after_the_end(wordle, play):
    play("daily wrest")
    assert wordle("nudge", "--json").json["error"]["code"] == "already_played"


@pytest.mark.parametrize(("times", "ending"), [(0, ""), (1, " (1 nudge)"), (2, " (2 nudges)")])
def test_the_board_and_the_share_count_the_nudges(wordle, play, times, ending):
    play("daily crane --hard", *["nudge"] * times, "daily wrest")
    assert wordle("board", "--json").json.get("nudges") == (times or None)
    assert play("share").splitlines()[0] == f"wordle-cli #360 2/6*{ending}"


def test_a_share_with_nudges_still_counts_in_a_chat(wordle, play):
    share = play("daily crane", "nudge", "daily wrest", "share")
    assert wordle("tally", "-", "--json", stdin=f"Pat: {share}").json["rows"][0]["average"] == 2


@pytest.mark.parametrize("format", ["rich", "spoken"])
def test_nudges_stay_with_the_board(play, format):
    shown = play("daily crane", "nudge", "nudge", f"daily bread --format {format}")
    assert "17 answers fitted after guess 1. The word has the letter S." in shown


def test_each_game_has_its_own_nudges(wordle, play):
    play("daily crane", "daily crane --date yesterday", "practice crane")
    play("nudge --date yesterday", "nudge --practice", "nudge --practice")
    games = [[], ["--date", "yesterday"], ["--practice"]]
    assert [wordle("board", *it, "--json").json.get("nudges") for it in games] == [None, 1, 2]


def test_a_challenge_that_is_no_built_in_answer_is_counted_among_the_words(wordle, play):
    play(f"practice prima --challenge {code_of('priya')}")
    assert wordle("nudge", "--practice", "--json").json["words_left"] == 1
