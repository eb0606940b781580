"""The solver's quick arithmetic agrees with the referee."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from solving import random_words

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark
from wordle_cli.solver.word_sets import WordIndex, WordScores, split


@pytest.fixture(
    params=[(1, "ABZ"), (3, "AB"), (5, "AB"), (5, "ABCDZ"), (8, "ABZ"), (64, "AZ"), (4, "AÑẞΣЯ")]
)
def words(request):
    letters, alphabet = request.param
    words = random_words(16, letters, alphabet)
    near_misses = (words[0][:i] + "Z" + words[0][i + 1 :] for i in range(0, letters, 7))
    return tuple(sorted({*words, *near_misses}))


def test_a_split_groups_answers_as_the_referee_marks_them(words):
    for guess in words:
        groups = {}
        for answer in words:
            groups.setdefault(mark(guess, answer), []).append(answer)
        assert split(words, guess) == list(map(tuple, groups.values()))


def test_the_index_knows_which_guesses_tell_two_answers_apart(words):
    index = WordIndex(words)
    for one, other in combinations(words, 2):
        expected = [guess for guess in words if mark(guess, one) != mark(guess, other)]
        assert list(index.members(index.telling_apart(one, other))) == expected


@pytest.mark.parametrize("rule", HardRule)
def test_the_index_allows_what_hard_mode_allows(words, rule):
    index = WordIndex(words)
    for guess, answer in combinations(words, 2):
        row = mark(guess, answer)
        assert list(index.members(index.allowed(row, rule))) == [*allowed(words, [row], rule)]


@given(st.lists(st.tuples(st.integers(0, 255), st.integers(0, 2**50))), st.integers(0, 255))
def test_scores_add_up_for_each_word_and_come_highest_first(gains, among):
    scores, expected = WordScores(), {}
    for words, points in gains:
        scores.add(words, points)
    for word in (1 << place for place in range(8) if among >> place & 1):
        score = sum(points for words, points in gains if words & word)
        expected[score] = expected.get(score, 0) | word
    assert list(scores.highest_first(among)) == sorted(expected.items(), reverse=True)


@given(
    st.lists(st.text("ABC", min_size=4, max_size=4), min_size=1, max_size=40, unique=True),
    st.text("ABCD", min_size=4, max_size=4),
    st.text("CPI", min_size=4, max_size=4),
)
def test_the_words_that_fit_are_those_that_give_the_hints(words, guess, any_hints):
    index, some = WordIndex(tuple(words)), tuple(words[::-2])
    for row in (mark(guess, words[-1]), Row(guess, any_hints)):
        assert index.fitting(some, row) == tuple(it for it in some if mark(guess, it) == row)


def test_no_word_fits_a_black_hint_before_a_yellow_one_for_the_same_letter():
    assert WordIndex(("BBA",)).fitting(("BBA",), Row("AAC", "IPI")) == ()
