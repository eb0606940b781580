"""No reply gives away an answer that the reader could still play for."""

import pytest
import time_machine

from wordle_cli.views.formats import FORMATS

PEOPLE = ["rich", "spoken"]


@pytest.fixture(autouse=True)
def league(play):
    """You are Pat. Ada has won the open round and today's daily, whose answer is UNCUT."""
    with time_machine.travel("2026-01-01 12:00"):
        play("add-word apple 2 --meaning fruit", "add-word maple 2", "register Ada Pat")
        play("start --word apple", "guess Ada apple", "daily uncut --player Ada")
        yield


def has_letters(shown):
    return (
        "[A] [P]" in shown or "[U] [N]" in shown or " correct, P " in shown or "N correct" in shown
    )


@pytest.mark.parametrize("format", PEOPLE)
@pytest.mark.parametrize(
    ("board", "finish"), [("Ada", ["guess Pat maple"] * 2), ("Ada --daily", ["daily uncut"])]
)
def test_another_players_letters_wait_until_you_finish(play, format, board, finish):
    hidden = play(f"board {board} --format {format}")
    assert (has_letters(hidden), "Ada can see them" in hidden) == (False, True)
    assert has_letters(play(*finish, f"board {board} --format {format}"))


@pytest.mark.parametrize("board", ["Ada", "Ada --daily"])
def test_the_tip_shows_the_player_their_own_letters(play, board):
    tip = play(f"board {board} --format spoken").splitlines()[-1].partition(": wordle ")[2]
    assert has_letters(play(f"{tip} --format spoken"))


def test_a_lost_daily_does_not_name_its_answer_to_others(wordle, play):
    wordle("daily", "--player", "Bo", stdin="xylyl\n" * 6)
    assert "UNCUT" not in play("board Bo --daily --format rich")


def test_a_referee_keeps_the_letters(wordle, play):
    assert "APPLE" in play("board Ada --json")
    assert has_letters(wordle("run", "-", "--format", "rich", stdin="BOARD Ada").out)


@pytest.mark.parametrize("format", ["plain", "json"])
def test_a_review_of_another_players_daily_waits_too(wordle, play, format):
    refused = wordle("analyze", "Ada", "--daily", "--format", format)
    assert (refused.status, "UNCUT" in refused.out + refused.err) == (1, False)
    assert "UNCUT" in play("analyze --player Ada")
    assert "UNCUT" in play("daily uncut", "analyze Ada --daily")


def test_a_win_in_the_open_round_is_reviewed_only_once_you_have_finished(wordle, play):
    assert wordle("analyze", "Ada").status == 1
    assert "APPLE" in play("guess Pat apple", "analyze Pat")
    assert "APPLE" in play("analyze Ada")


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("again", ["apple", "maple"])
def test_a_restarted_round_keeps_its_secret(wordle, play, format, again):
    play("cancel-round", "start --word apple")
    lines = [f"start --word {again} --hard", "history", "end --round 1", "end --round 2"]
    lines += ["cancel-round 1", "results --by round", "board Pat --round 1", "board Pat --round 2"]
    for line in lines:
        status, out, err = wordle(*line.split(), "--format", format)
        assert (status, "APPLE" in out + err, "fruit" in out + err) == (0, False, False), line
    assert "APPLE" in play("end", "history")


def test_the_letters_of_a_cancelled_round_wait_too(play):
    assert not has_letters(play("cancel-round", "start", "board Ada --round 1 --format spoken"))


@pytest.mark.parametrize("seed", range(5))
def test_practice_does_not_draw_the_open_rounds_answer(wordle, seed):
    assert wordle("practice", "maple", "--own-words", "--seed", seed).out == "C C C C C\n"


@pytest.mark.parametrize(
    ("word", "meaning", "shown"),
    [
        ("cat", "Cats purr", "___ purr"),
        ("email", "An e-mail is a letter", "An _____ is a letter"),
        ("fly", "It flies, like a butterfly", "It ___, like a butterfly"),
    ],
)
def test_an_early_meaning_hides_the_answers_other_forms(
    wordle, play, session, word, meaning, shown
):
    play(f"add-word {word} 6 --meaning '{meaning}'")
    saved = session.read_bytes()
    board = wordle("practice", "--own-words", "--show-meaning", "--length", len(word), "--json")
    if word != "email":  # Other words have its length, so practice may draw one of those.
        assert (board.json["meaning"], session.read_bytes()) == (shown, saved)
    assert f"Meaning = {shown}\n" in play(f"start --word {word} --show-meaning")


def test_practice_refuses_a_length_that_only_the_open_answer_has(wordle, play):
    play("add-word cat 4", "start --word cat")
    assert wordle("practice", "--own-words", "--length", 3).err.startswith("Empty dictionary")
    play("remove-word apple maple")
    assert "The open round's answer is left out" in wordle("practice", "--own-words").err
    assert play("end", "practice cat --own-words") == "C C C\n"


def test_a_winner_gets_no_review_of_a_cancelled_round_while_another_is_open(wordle, play):
    play("guess Pat apple", "cancel-round", "start")
    refusal = wordle("analyze", "Pat", "--round", 1)
    assert refusal.status == 1
    assert "the answer of a cancelled round" in refusal.err


def test_a_meaning_from_the_start_is_no_nudge_and_is_shown_only_on_request(wordle, play):
    play("add-word ox 3 --meaning 'a strong animal'")
    board = wordle(
        "practice", "ax", "--own-words", "--any-word", "--length", 2, "--show-meaning", "--json"
    ).json
    assert (board["meaning"], "nudges" in board) == ("a strong animal", False)
    assert play("practice --own-words --show-meaning") == "Meaning = a strong animal\nI C\n"
    assert "meaning" not in wordle("board", "--practice", "--json").json


@pytest.mark.parametrize(
    "line", ["board Ada --practice", "history Ada --practice", "analyze Ada --practice"]
)
def test_a_challenge_is_secret_until_you_have_finished_it(wordle, play, line):
    def shows_the_word():
        out = wordle(*line.split(), "--format", "spoken").out
        return "BANJO" in out or "B correct" in out

    play("practice banjo --challenge UE3F3ZU5 --player Ada")
    assert not shows_the_word()
    play("practice piano --challenge UE3F3ZU5")
    assert not shows_the_word()
    play("practice --give-up")
    assert shows_the_word()


def test_a_solo_board_names_its_player_only_when_others_play(play):
    play("daily crane")
    assert "Pat" in play("board --daily --format spoken")
    play("remove-player Ada --daily --erase")
    assert "Pat" not in play("board --daily --format spoken")


def test_a_game_on_own_words_is_nobody_elses_puzzle(play):
    play("practice maple --own-words --player Ada")
    assert "M correct" in play("board Ada --practice --format spoken")


def test_a_lost_round_that_was_started_again_keeps_its_winners_letters_hidden(play):
    play("guess Pat maple", "guess Pat maple", "cancel-round", "start --word apple")
    assert not has_letters(play("board Ada --round 1 --format spoken"))
    assert has_letters(play("guess Pat apple", "board Ada --round 1 --format spoken"))


def test_a_winner_of_a_cancelled_round_may_see_its_letters(play):
    play("guess Pat apple", "cancel-round", "start --word apple")
    assert has_letters(play("board Ada --round 1 --format spoken"))


def test_a_closed_round_is_no_secret(play):
    assert has_letters(play("start", "board Ada --round 1 --format spoken"))


def test_two_saved_players_whose_names_now_match_stay_apart(play, session, monkeypatch):
    session.write_text(session.read_text().replace('"Pat"', '"\\uff21da"'))
    monkeypatch.setenv("WORDLE_PLAYER", "\uff21da")
    assert not has_letters(play("board Ada --format spoken"))


@pytest.mark.parametrize("format", ["plain", "json"])
def test_a_guess_that_begins_a_new_board_names_the_round_that_was_left(wordle, play, format):
    play("guess Pat maple")
    assert (
        "1 unfinished board in round 1"
        in wordle("start", "--word", "apple", "--format", format).err
    )
    assert "Round 1 closed before Pat" in wordle("guess", "Pat", "maple", "--format", format).err
    assert wordle("guess", "Pat", "maple", "--format", format).err == ""
    assert wordle("guess", "Ada", "maple", "--format", format).err == ""


def test_a_guess_in_a_reopened_round_names_the_cancelled_one_that_was_left(wordle, play):
    play("start --word apple", "guess Pat maple", "cancel-round", "reopen-round")
    assert "Round 2 closed before Pat" in wordle("guess", "Pat", "maple").err


def test_a_cancelled_round_no_longer_shows_its_meaning(wordle, play):
    play("start --word apple --show-meaning", "cancel-round", "start --word apple")
    assert "meaning" not in wordle("history", "--json").json["cancelled"][0]


def test_a_round_may_have_no_meaning_to_show(play):
    assert "Meaning" not in play("start --word maple --show-meaning")


def test_finishing_the_open_round_does_not_finish_a_cancelled_one(play):
    play("cancel-round", "start --word apple", "guess Pat apple")
    assert not has_letters(play("board Ada --round 1 --format spoken"))


def test_your_own_unfinished_game_is_never_hidden_from_you(play):
    assert "N correct" in play("daily until", "board Pat --daily --format spoken")


@pytest.mark.parametrize("board", ["Bo", "Bo --daily"])
def test_a_board_with_no_guess_has_nothing_to_hide(play, board):
    assert "hidden" not in play("register Bo", f"board {board} --format spoken")
