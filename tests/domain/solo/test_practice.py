"""Practice. The tiny lexicon's answers are APPLE, CRANE and ABBEY, and MOON and STAR."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import LEXICON, day, refusal

from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.challenge import code_of
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice

ANNS = Practice("Ann")


@pytest.fixture
def state():
    return SessionState.empty(LEXICON)


def guess(state, word, game=ANNS):
    return game.begin(state).guess(state, word)


def challenge(word, player="Ann"):
    return Practice(player, code_of(word))


def answers(state, player):
    return [(board.answer, board.status) for board in Practice(player).history(state)[1]]


def test_a_game_exists_from_its_first_accepted_guess(state):
    assert ANNS.begin(state).board(state).rows == ()
    assert refusal(guess, state, "ZZZZZ").code == "incorrect_word"
    assert refusal(ANNS.board, state).code == refusal(ANNS.give_up, state).code == "not_started"
    assert guess(state, "FLOOD") == ANNS.board(state)


@given(st.integers())
def test_no_word_comes_twice_until_its_list_is_spent(seed):
    state, dealt = SessionState.empty(LEXICON), []
    for _ in range(9):
        guess(state, "FLOOD", Practice("Ann", seed=seed))
        dealt.append(ANNS.give_up(state).answer)
    assert [sorted(dealt[n : n + 3]) for n in (0, 3, 6)] == [["ABBEY", "APPLE", "CRANE"]] * 3
    assert (ANNS.stats(state).played, ANNS.stats(state).won) == (9, 0)


def test_a_game_under_way_is_resumed_and_no_other_begins(state):
    guess(state, "MOOT", Practice("Ann", length=4))
    assert len(guess(state, "MOOT", Practice("ANN", seed=9)).rows) == 2
    assert len(guess(state, "MOOT", Practice("Ann", length=4)).rows) == 3
    for other in (Practice("Ann", length=5), challenge("APPLE")):
        assert refusal(other.begin, state).code == "already_started"


def test_a_game_begun_in_another_window_meanwhile_is_not_doubled(state):
    waiting = challenge("APPLE").begin(state)
    guess(state, "FLOOD", challenge("CRANE"))
    assert refusal(waiting.guess, state, "FLOOD").code == "already_started"


def test_a_game_that_was_begun_is_not_swapped_for_another_when_it_ends(state):
    begun = ANNS.begin(state)
    begun.guess(state, "FLOOD")
    ANNS.give_up(state)
    assert refusal(begun.guess, state, "FLOOD").code == "out_of_chances"


def test_a_challenges_word_is_accepted_and_it_is_played_once(state):
    game = challenge("ZORRO")
    assert refusal(guess, state, "ZORRA", game).code == "incorrect_word"
    assert guess(state, "zorro", game).status == "won"
    assert game.begin(state).board(state).answer == "ZORRO"
    assert refusal(guess, state, "FLOOD", game).code == "already_played"
    assert guess(state, "FLOOD", challenge("ZORRO", "Bob")).answer is None


def test_practice_leaves_the_dailys_statistics_alone(state):
    guess(state, "APPLE", challenge("APPLE"))
    assert Daily("Ann", day(1), day(1)).stats(state).played == 0
    assert ANNS.stats(state).current_streak == 1


def test_a_rename_moves_both_kinds_of_game(state):
    guess(state, "APPLE", challenge("APPLE"))
    Daily("Ann", day(1), day(1)).guess(state, "APPLE")
    assert state.histories.rename("ann", "Anna") == ("Ann", "Anna", None)
    assert (answers(state, "Ann"), answers(state, "Anna")) == ([], [("APPLE", "won")])
    assert Daily("anna", day(1), day(1)).board(state).status == "won"
    assert state.histories.rename("Anna", "ANNA").new == "ANNA"


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (("Ann", "bob"), "already_registered"),
        (("Cy", "Di"), "unknown_player"),
        (("Ann", "ANN", True), "same_player"),
        (("Ann", " "), "invalid_name"),
    ],
)
def test_refused_renames(state, args, code):
    for player in ("Ann", "Bob"):
        guess(state, "APPLE", challenge("APPLE", player))
    assert refusal(state.histories.rename, *args).code == code
    assert answers(state, "Ann") == [("APPLE", "won")]


def test_a_merge_keeps_the_finished_board_and_both_games_under_way(state):
    for player, word in [("Old", "APPLE"), ("New", "FLOOD")]:
        Daily(player, day(1), day(1)).guess(state, word)
    guess(state, "MOOT", challenge("MOON", "Old"))
    guess(state, "FLOOD", challenge("CRANE", "New"))
    assert state.histories.rename("Old", "New", merge=True).both_played == 1
    assert Daily("New", day(1), day(1)).board(state).status == "won"
    won = guess(state, "MOON", challenge("MOON", "New"))
    assert (won.status, Practice("New").board(state)) == ("won", won)
    assert guess(state, "CRANE", Practice("New")).status == "won"
