"""Nudges on any board: they are true, they add something, and they never give the whole word."""

from hypothesis import assume, given
from strategies import answer_and_guesses

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hints import mark
from wordle_cli.domain.solo.history import SavedGame
from wordle_cli.domain.solo.nudges import with_next_nudge


def all_nudges(answer, guesses):
    assume(answer not in guesses)
    game = SavedGame(Puzzle(answer, attempts=7).board(tuple(guesses)))
    for _ in range(len(answer) + 3):
        game = with_next_nudge(game, guesses)
    assert with_next_nudge(game, guesses) == game
    return game.nudges


@given(answer_and_guesses())
def test_the_first_nudge_counts_the_words_that_give_the_same_hints(game):
    answer, guesses = game
    others = ["".join(sorted(answer)), answer[::-1], *guesses]
    assume(answer not in guesses)
    board = Puzzle(answer, attempts=7).board(tuple(guesses))
    [first] = with_next_nudge(SavedGame(board), others).nudges
    fitting = {w for w in (answer, *others) if all(mark(g, w) == mark(g, answer) for g in guesses)}
    assert (first.words_left, first.letter) == (len(fitting), None)


@given(answer_and_guesses())
def test_a_named_letter_is_in_the_answer_and_has_not_been_found(game):
    answer, guesses = game
    named = [it.letter for it in all_nudges(answer, guesses) if it.letter and not it.place]
    assert len(named) <= 1
    assert all(letter in answer and letter not in "".join(guesses) for letter in named)


@given(answer_and_guesses())
def test_placed_letters_are_true_and_new_and_leave_one_place_unknown(game):
    answer, guesses = game
    placed = [(it.place - 1, it.letter) for it in all_nudges(answer, guesses) if it.place]
    unknown = {n for n in range(len(answer)) if all(word[n] != answer[n] for word in guesses)}
    assert all(answer[place] == letter and place in unknown for place, letter in placed)
    assert len(set(placed)) == len(placed) == max(len(unknown) - 1, 0)
