"""Practice. The tiny lexicon's answers are APPLE, CRANE and ABBEY, and MOON and STAR."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import LEXICON, day, refusal

from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.challenge import code_of
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import PracticeRequest, practice_history

ANY = PracticeRequest()


@pytest.fixture
def state():
    return SessionState.empty(LEXICON).solo


def guess(state, word, request=ANY, player="Ann"):
    return request.to_play(state, player).guess(state, word)


def give_up(state):
    return ANY.to_give_up(state, "Ann").give_up(state)


def challenge(word):
    return PracticeRequest(code_of(word))


def answers(state, player):
    return [(game.answer, game.status) for game in practice_history(state, player).games]


def test_a_game_exists_from_its_first_accepted_guess(state):
    assert ANY.to_play(state, "Ann").board(state).rows == ()
    assert refusal(guess, state, "ZZZZZ").code == "incorrect_word"
    assert refusal(ANY.to_show, state, "Ann").code == refusal(give_up, state).code == "not_started"
    assert guess(state, "FLOOD") == ANY.to_show(state, "Ann").board(state)


@given(st.integers())
def test_no_word_comes_twice_until_its_list_is_spent(seed):
    state, dealt = SessionState.empty(LEXICON).solo, []
    for _ in range(9):
        guess(state, "FLOOD", PracticeRequest(seed=seed))
        dealt.append(give_up(state).answer)
    assert [sorted(dealt[n : n + 3]) for n in (0, 3, 6)] == [["ABBEY", "APPLE", "CRANE"]] * 3
    assert (ANY.stats(state, "Ann").played, ANY.stats(state, "Ann").won) == (9, 0)


def test_a_game_under_way_is_resumed_and_no_other_begins(state):
    guess(state, "MOOT", PracticeRequest(length=4))
    assert len(guess(state, "MOOT", PracticeRequest(seed=9), "ANN").rows) == 2
    assert len(guess(state, "MOOT", PracticeRequest(length=4)).rows) == 3
    for other in (PracticeRequest(length=5), challenge("APPLE")):
        assert refusal(other.to_play, state, "Ann").code == "already_started"


def test_a_game_begun_in_another_window_meanwhile_is_not_doubled(state):
    waiting = challenge("APPLE").to_play(state, "Ann")
    guess(state, "FLOOD", challenge("CRANE"))
    assert refusal(waiting.guess, state, "FLOOD").code == "already_started"


def test_a_game_that_was_begun_is_not_swapped_for_another_when_it_ends(state):
    begun = ANY.to_play(state, "Ann")
    begun.guess(state, "FLOOD")
    give_up(state)
    assert refusal(begun.guess, state, "FLOOD").code == "out_of_chances"


def test_a_challenges_word_is_accepted_and_it_is_played_once(state):
    game = challenge("ZORRO")
    assert refusal(guess, state, "ZORRA", game).code == "incorrect_word"
    assert guess(state, "zorro", game).status == "won"
    assert game.to_play(state, "Ann").board(state).answer == "ZORRO"
    assert refusal(guess, state, "FLOOD", game).code == "already_played"
    assert guess(state, "FLOOD", game, "Bob").answer is None


def test_practice_leaves_the_dailys_statistics_alone(state):
    guess(state, "APPLE", challenge("APPLE"))
    assert Daily("Ann", day(1), day(1)).stats(state).played == 0
    assert ANY.stats(state, "Ann").current_streak == 1


def test_a_rename_moves_both_kinds_of_game(state):
    guess(state, "APPLE", challenge("APPLE"))
    Daily("Ann", day(1), day(1)).guess(state, "APPLE")
    assert state.rename("ann", "Anna") == ("Ann", "Anna", None)
    assert (answers(state, "Ann"), answers(state, "Anna")) == ([], [("APPLE", "won")])
    assert Daily("anna", day(1), day(1)).board(state).status == "won"
    assert state.rename("Anna", "ANNA").new == "ANNA"


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (("Ann", "bob"), "already_registered"),
        (("Cy", "Di"), "unknown_player"),
        (("Ann", "ANN"), "same_player"),
        (("Ann", " "), "invalid_name"),
    ],
)
def test_refused_renames(state, args, code):
    for player in ("Ann", "Bob"):
        guess(state, "APPLE", challenge("APPLE"), player)
    assert refusal(state.rename, *args, merge=code == "same_player").code == code
    assert answers(state, "Ann") == [("APPLE", "won")]


def test_a_merge_keeps_the_finished_board_and_both_games_under_way(state):
    for player, word in [("Old", "APPLE"), ("New", "FLOOD")]:
        Daily(player, day(1), day(1)).guess(state, word)
    guess(state, "MOOT", challenge("MOON"), "Old")
    guess(state, "FLOOD", challenge("CRANE"), "New")
    assert state.rename("Old", "New", merge=True).both_played == 1
    assert Daily("New", day(1), day(1)).board(state).status == "won"
    won = guess(state, "MOON", challenge("MOON"), "New")
    assert (won.status, ANY.to_show(state, "New").board(state)) == ("won", won)
    assert guess(state, "CRANE", player="New").status == "won"
