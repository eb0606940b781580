from contextlib import suppress

import pytest
from hypothesis import given
from strategies import answer_and_guesses, league_of, outcome, refusal, start

from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.rules import play
from wordle_cli.errors import Refusal


def hard_board(answer, guesses, rule=HardRule.STRICT):
    return Puzzle(answer, 100, hard=rule, any_word=True).board(guesses)


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "broken"),
    [
        ("APPLE", "MAPLE", "AXXLE", "letter 3 must be P"),
        ("APPLE", "CRAWS", "BOUND", "guess must contain A"),
        ("ERASE", "SPEED", "SEXXX", "guess must contain E at least 2 times"),
        ("APPLE", "MAPLE", "AMPLE", "guess must not contain M"),
        ("ABBEY", "KEEPS", "EXXEX", "guess must not contain E more than 1 time"),
        ("APPLE", "PUPPY", "PPPXX", "guess must not contain P more than 2 times"),
        # The lowest-numbered rule is named...
        ("APPLE", "MAPLE", "MXPLX", "letter 5 must be E"),
        ("APPLE", "MAPLE", "MXPLE", "guess must contain A"),
        # ...even if an earlier guess's hint breaks a higher one...
        ("APPLE", "CRAWS ABBOT", "CXXXX", "letter 1 must be A"),
        ("APPLE", "CRUMB LOOSY", "CXXXX", "guess must contain L"),
        # ...for the earliest guess that it concerns...
        ("APPLE", "XXXXE AXXXE", "ZZZZZ", "letter 5 must be E"),
        ("APPLE", "XXLXX EXLXX", "ZZZZZ", "guess must contain L"),
        ("APPLE", "CRUMB DOING", "DXXXB", "guess must not contain B"),
        # ...at that guess's leftmost letter.
        ("APPLE", "MAPLE", "ZZZZZ", "letter 3 must be P"),
        ("APPLE", "LEAST", "ZZZZZ", "guess must contain L"),
        ("APPLE", "CRUMB", "BXXXR", "guess must not contain R"),
    ],
)
def test_the_refusal_names_the_broken_hint(answer, earlier, guess, broken):
    refused = refusal(play, hard_board(answer, earlier.split()), guess, ())
    assert (refused.message, refused.code) == (f"Hard mode: {broken}", "hard_mode")


@pytest.mark.parametrize(
    ("answer", "earlier", "guess"),
    [
        pytest.param("APPLE", "CRAWS", "BOAND", id="a P need not move"),
        pytest.param("APPLE", "CRAWS", "AAAAA", id="with no I, more copies may be tried"),
        pytest.param("ABBEY", "KEEPS", "OLDEN", id="a letter marked both P and I is used once"),
        pytest.param("APPLE", "XXAXX ZZZAZ", "AOOOO", id="counts don't add up across guesses"),
    ],
)
def test_what_hard_mode_allows(answer, earlier, guess):
    assert play(hard_board(answer, earlier.split()), guess, ()).rows[-1].word == guess


def test_each_player_is_held_to_their_own_hints_and_only_in_a_hard_round():
    league = league_of("Ann", "Bob", APPLE=6, guess_only=["MAPLE", "FLOOD"])
    start(league, hard=HardRule.STRICT)
    league.guess("Ann", "MAPLE")
    assert refusal(league.guess, "Ann", "FLOOD").code == "hard_mode"
    assert league.board("Ann").attempts_left == 5
    assert league.guess("Bob", "FLOOD").hard

    start(league)
    league.guess("Ann", "MAPLE")
    assert league.guess("Ann", "FLOOD").attempts_left == 4


@given(answer_and_guesses())
def test_hard_mode_never_refuses_the_answer(game):
    answer, guesses = game
    board = hard_board(answer, [])
    for guess in guesses:
        with suppress(Refusal):
            board = play(board, guess, ())
    assert board.outcome.status == "won" or play(board, answer, ()).outcome.status == "won"


def test_the_times_rule_lets_a_grey_letter_come_again_and_keeps_the_rest():
    board = hard_board("APPLE", ["MAPLE"], HardRule.TIMES)
    assert play(board, "AMPLE", ()).guesses == ("MAPLE", "AMPLE")
    assert refusal(play, board, "AXXLE", ()).message == "Hard mode: letter 3 must be P"
    assert refusal(play, board, "MXPLE", ()).message == "Hard mode: guess must contain A"


@pytest.mark.parametrize("rule", HardRule)
@given(answer_and_guesses())
def test_the_words_allowed_are_those_that_the_referee_accepts(rule, game):
    answer, words = game
    board = hard_board(answer, [word for word in words[:2] if word != answer], rule)
    words = [*words, answer, answer[::-1]]
    accepted = [word for word in words if isinstance(outcome(play, board, word, ()), Board)]
    assert list(allowed(words, board.rows, rule)) == accepted
    assert answer in accepted
