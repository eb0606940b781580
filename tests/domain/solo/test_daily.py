"""The daily's rules. In the tiny lexicon, days 1, 2 and 3 are APPLE, CRANE and ABBEY."""

from datetime import date

import pytest
from strategies import LEXICON, TinyLexicon, day, refusal

from wordle_cli.domain.daily import Daily, Visit
from wordle_cli.domain.share import share
from wordle_cli.domain.state import State


@pytest.fixture
def daily():
    return Daily(LEXICON)


def visit(number, today=None, player="Ann", hard=False):
    return Visit(player, day(number), day(today or number), hard)


def win(daily, number, today=None):
    return daily.guess(visit(number, today), LEXICON.answers(5)[(number - 1) % 3])


def miss(daily, number, times):
    return [daily.guess(visit(number), "FLOOD") for _ in range(times)][-1]


def record(daily, today):
    stats = daily.stats(visit(today))
    return stats.played, stats.won, stats.current_streak, stats.max_streak


@pytest.mark.parametrize(
    ("today", "number", "answer"),
    [
        (date(2026, 1, 1), 1, "APPLE"),
        (date(2026, 1, 3), 3, "ABBEY"),
        (date(2026, 1, 4), 4, "APPLE"),  # The list wraps.
        (date(2026, 12, 25), 359, "CRANE"),
    ],
)
def test_the_date_decides_the_puzzle(daily, today, number, answer):
    board = daily.guess(Visit("Ann", today, today), answer)
    assert (board.number, board.day, board.status) == (number, today, "won")


@pytest.mark.parametrize("number", [0, 6])
def test_there_is_no_puzzle_before_the_first_or_after_today(daily, number):
    refused = refusal(daily.guess, visit(number, today=5), "APPLE")
    assert (refused.message, refused.code) == ("No such puzzle", "no_such_puzzle")


def test_the_answer_is_told_after_the_sixth_miss_and_there_is_no_seventh(daily):
    board = miss(daily, 1, times=5)
    assert (board.status, board.attempts_left, board.answer) == ("playing", 1, None)
    board = miss(daily, 1, times=1)
    assert (board.status, board.attempts_left, board.answer) == ("lost", 0, "APPLE")
    assert share(board).heading == "wordle-cli #1 X/6"
    assert refusal(win, daily, 1).code == "out_of_chances"


def test_the_sixth_guess_can_win(daily):
    miss(daily, 1, times=5)
    assert share(win(daily, 1)).heading == "wordle-cli #1 6/6"
    assert refusal(win, daily, 1).code == "already_played"
    assert daily.stats(visit(1)).distribution == {6: 1}


def test_only_an_accepted_guess_starts_a_game(daily):
    assert daily.board(visit(1)).attempts_left == 6
    assert refusal(daily.guess, visit(1), "ZZZZZ").code == "incorrect_word"
    assert daily.games == []


def test_a_started_game_keeps_its_word(daily):
    miss(daily, 1, times=1)
    reordered = Daily(TinyLexicon(common=("CRANE", "APPLE")), daily.games)
    assert reordered.guess(visit(1), "APPLE").status == "won"


def test_each_player_has_their_own_game_under_any_spelling(daily):
    miss(daily, 1, times=2)
    assert daily.board(visit(1, player="ANN")).attempts_left == 4
    assert daily.board(visit(2, player="ANN")).player == "Ann"
    assert daily.board(visit(1, player="Bob")).attempts_left == 6
    assert refusal(daily.board, visit(1, player=" ")).code == "invalid_name"


def test_the_daily_leaves_the_league_alone():
    league, daily = State.empty(LEXICON)
    win(daily, 1)
    assert league.status() == (None, [])
    assert league.words() == ([], None)


def test_hard_mode_is_chosen_with_the_first_guess_and_then_sticks(daily):
    daily.guess(visit(1, hard=True), "MAPLE")
    assert refusal(daily.guess, visit(1), "FLOOD").code == "hard_mode"
    assert share(win(daily, 1)) == ("wordle-cli #1 2/6*", ["IPCCC", "CCCCC"], False)
    assert not daily.board(visit(2)).hard


def test_hard_mode_cannot_be_switched_on_in_mid_game(daily):
    miss(daily, 1, times=1)
    refused = refusal(daily.guess, visit(1, hard=True), "APPLE")
    assert (refused.message, refused.code) == ("Already started", "already_started")
    win(daily, 1)
    assert not daily.board(visit(1, hard=True)).hard


def test_wins_on_consecutive_days_are_a_streak_and_a_skipped_day_ends_it(daily):
    assert record(daily, today=1) == (0, 0, 0, 0)
    for number in (1, 2, 3):
        win(daily, number)
    assert record(daily, today=3) == (3, 3, 3, 3)
    assert record(daily, today=4) == (3, 3, 3, 3)
    assert record(daily, today=5) == (3, 3, 0, 3)
    win(daily, 5)
    assert record(daily, today=5) == (4, 4, 1, 3)


def test_today_counts_once_it_is_finished(daily):
    win(daily, 1)
    miss(daily, 2, times=5)
    assert record(daily, today=2) == (1, 1, 1, 1)
    miss(daily, 2, times=1)
    assert record(daily, today=2) == (2, 1, 0, 1)


def test_an_earlier_unfinished_game_is_a_loss_until_it_is_finished(daily):
    win(daily, 1)
    miss(daily, 2, times=1)
    assert record(daily, today=3) == (2, 1, 0, 1)
    win(daily, 2, today=3)
    assert record(daily, today=3) == (2, 2, 2, 2)
    assert daily.board(visit(3)).rows == ()


def test_archive_games_count_for_nothing(daily):
    win(daily, 2)
    win(daily, 4)
    assert win(daily, 3, today=4).status == "won"
    daily.guess(visit(1, today=4), "FLOOD")
    assert record(daily, today=4) == (2, 2, 1, 1)
