"""The daily's rules. In the tiny lexicon, days 1, 2 and 3 are APPLE, CRANE and ABBEY."""

from datetime import date

import pytest
from strategies import LEXICON, TinyLexicon, day, refusal

from wordle_cli import Share
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.league.queries import LeagueQueries, WordListing
from wordle_cli.domain.periods import Period
from wordle_cli.domain.reports import share
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.history import SoloState

HARD = HardModeChoice(HardRule.STRICT, required=True)
ORDINARY = HardModeChoice()


@pytest.fixture
def state():
    return SessionState.empty(LEXICON).solo


def game(number, today=None, player="Ann", mode=ORDINARY):
    return Daily(player, day(number), day(today or number), mode)


def win(state, number, today=None):
    return game(number, today).guess(state, LEXICON.answers(5)[(number - 1) % 3])


def miss(state, number, times):
    return [game(number).guess(state, "FLOOD") for _ in range(times)][-1]


def record(state, today):
    stats = game(today).stats(state)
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
def test_the_date_decides_the_puzzle(state, today, number, answer):
    board = Daily("Ann", today, today).guess(state, answer)
    assert (board.game.number, board.game.day, board.status) == (number, today, "won")


@pytest.mark.parametrize("number", [0, 6])
def test_there_is_no_puzzle_before_the_first_or_after_today(state, number):
    refused = refusal(game(number, today=5).guess, state, "APPLE")
    assert (refused.message, refused.code) == ("No such puzzle", "no_such_puzzle")


def test_the_answer_is_told_after_the_sixth_miss_and_there_is_no_seventh(state):
    board = miss(state, 1, times=5)
    assert (board.status, board.attempts_left, board.answer) == ("playing", 1, None)
    board = miss(state, 1, times=1)
    assert (board.status, board.attempts_left, board.answer) == ("lost", 0, "APPLE")
    assert share(board).heading == "wordle-cli #1 X/6"
    assert refusal(win, state, 1).code == "out_of_chances"


def test_the_sixth_guess_can_win(state):
    miss(state, 1, times=5)
    assert share(win(state, 1)).heading == "wordle-cli #1 6/6"
    assert refusal(win, state, 1).code == "already_played"
    assert game(1).stats(state).distribution == {6: 1}


def test_only_an_accepted_guess_starts_a_game(state):
    assert game(1).board(state).attempts_left == 6
    assert refusal(game(1).guess, state, "ZZZZZ").code == "incorrect_word"
    assert state.by_name == {}


def test_a_started_game_keeps_its_word(state):
    miss(state, 1, times=1)
    reordered = SoloState(state.by_name, TinyLexicon(common=("CRANE", "APPLE")), state.league)
    assert game(1).guess(reordered, "APPLE").status == "won"


def test_each_player_has_their_own_game_under_any_spelling(state):
    miss(state, 1, times=2)
    assert game(1, player="ANN").board(state).attempts_left == 4
    assert game(2, player="ANN").board(state).player == "Ann"
    assert game(1, player="Bob").board(state).attempts_left == 6
    assert refusal(game(1, player=" ").board, state).code == "invalid_name"


def test_the_daily_leaves_the_league_alone(state):
    win(state, 1)
    assert LeagueQueries(state.league).status() == (None, (), ())
    assert LeagueQueries(state.league).words() == WordListing((), None)


def test_hard_mode_is_chosen_with_the_first_guess_and_then_sticks(state):
    game(1, mode=HARD).guess(state, "MAPLE")
    assert refusal(game(1).guess, state, "FLOOD").code == "hard_mode"
    assert share(win(state, 1)) == Share("wordle-cli #1 2/6*", ("IPCCC", "CCCCC"))
    assert not game(2).board(state).hard


def test_hard_mode_cannot_be_switched_on_in_mid_game(state):
    miss(state, 1, times=1)
    refused = refusal(game(1, mode=HARD).guess, state, "APPLE")
    assert (refused.message, refused.code) == ("Already started", "already_started")
    win(state, 1)
    assert not game(1, mode=HARD).board(state).hard


def test_wins_on_consecutive_days_are_a_streak_and_a_skipped_day_ends_it(state):
    assert record(state, today=1) == (0, 0, 0, 0)
    for number in (1, 2, 3):
        win(state, number)
    assert record(state, today=3) == (3, 3, 3, 3)
    assert record(state, today=4) == (3, 3, 3, 3)
    assert record(state, today=5) == (3, 3, 0, 3)
    win(state, 5)
    assert record(state, today=5) == (4, 4, 1, 3)


def test_today_counts_once_it_is_finished(state):
    win(state, 1)
    miss(state, 2, times=5)
    assert record(state, today=2) == (1, 1, 1, 1)
    miss(state, 2, times=1)
    assert record(state, today=2) == (2, 1, 0, 1)


def test_an_earlier_unfinished_game_is_a_loss_until_it_is_finished(state):
    win(state, 1)
    miss(state, 2, times=1)
    assert record(state, today=3) == (2, 1, 0, 1)
    win(state, 2, today=3)
    assert record(state, today=3) == (2, 2, 2, 2)
    assert game(3).board(state).rows == ()


def test_archive_games_count_for_nothing(state):
    win(state, 2)
    win(state, 4)
    assert win(state, 3, today=4).status == "won"
    game(1, today=4).guess(state, "FLOOD")
    assert record(state, today=4) == (2, 2, 1, 1)


def test_a_habit_of_hard_mode_starts_new_games_and_refuses_none(state):
    habit = HardModeChoice(HardRule.TIMES)
    miss(state, 1, times=1)
    assert game(1, mode=habit).guess(state, "FLOOD").hard is None
    assert game(2, mode=habit).guess(state, "FLOOD").hard == "times"
    assert refusal(game(2, mode=HARD).guess, state, "CRANE").code == "already_started"


def test_the_calendar_runs_from_the_first_game_and_today_is_not_yet_missed(state):
    def calendar(since=None, until=None):
        days = game(6).calendar(state, Period(since, until)).days
        return [(it.puzzle, it.outcome and it.outcome.status) for it in days]

    assert calendar() == []
    win(state, 2)
    miss(state, 3, times=6)
    miss(state, 5, times=1)
    assert calendar() == [(2, "won"), (3, "lost"), (4, None), (5, "playing")]
    assert calendar(date.min, day(2)) == [(1, None), (2, "won")]
    assert calendar(day(5), date.max) == [(5, "playing")]
