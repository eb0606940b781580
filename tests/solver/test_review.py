import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from solving import BUILTIN, PROBE, RHYMES, builtin, graded, listed

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.solver.habits import sum_up
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.review import Reviewer

ANSWER, COMMON, UNCOMMON, RARE, OBSCURE, INFLECTED, UNKNOWN = Likelihood


def review(position, guesses, answer=None):
    words = guesses.split()
    return Reviewer(Opening(position)).review(words, answer or words[-1])


@cache
def builtin_reviewer(exact, hard=None):
    return Reviewer(builtin(exact, hard))


def test_a_review_follows_the_formulas():
    result = review(listed(RHYMES, [PROBE]), "MATCH ZZZZZ HATCH")
    four = ("BATCH", "HATCH", "LATCH", "PATCH")
    assert [(s.before, s.left, s.best, s.skill, s.luck) for s in result.steps] == [
        (5, four, PROBE, 40, 40),  # 2.6 guesses against 2; level with four answers in five.
        (4, four, PROBE, 0, 50),  # A wasted guess, outside the dictionary, that had one outcome.
        (4, ("HATCH",), PROBE, 50, 87),  # 2.5 against 2; better than three in four.
    ]
    assert [step.guesses_lost for step in result.steps] == pytest.approx([0.6, 1, 0.5])
    assert (result.skill, result.luck) == (30, 59)
    assert result.solver == (PROBE, "HATCH")


def test_a_needless_risk_of_losing_costs_skill():
    def grade(attempts):
        return review(listed(RHYMES[:3], [PROBE], attempts=attempts), "BATCH").steps[0].skill

    assert (grade(3), grade(2)) == (99, 66)  # Both expect 2 guesses, but BATCH may take three.


def test_a_guess_as_good_as_the_solvers_is_the_best():
    steps = review(listed(RHYMES, [PROBE]), "PLUMB HATCH").steps
    assert [(step.best, step.skill, step.reason) for step in steps] == [
        ("PLUMB", 99, None),
        ("HATCH", 99, None),
    ]


def test_skill_is_measured_against_familiar_words_only():
    result = review(listed(RHYMES, [PROBE], familiar=()), "MATCH HATCH")
    assert [step.skill for step in result.steps] == [99, 99]
    assert set(result.solver) <= set(RHYMES)


def test_an_unfamiliar_word_is_played_only_when_no_likelier_word_fits():
    words = {"BATCH": ANSWER, "HATCH": RARE, "LATCH": OBSCURE, PROBE: UNKNOWN}
    solver = review(graded(words), "LATCH").solver
    assert solver == ("BATCH", "HATCH", "LATCH")


def test_a_rarer_answer_is_counted_and_weighs_little():
    result = review(
        graded(dict.fromkeys(RHYMES[:2], ANSWER) | {"LATCH": RARE}), "BATCH HATCH LATCH"
    )
    assert [(step.before, step.skill) for step in result.steps] == [(3, 99), (2, 99), (1, 99)]
    assert [step.luck for step in result.steps] == [25, 1, 50]


@pytest.mark.parametrize(
    ("guesses", "attempts", "code", "text"),
    [
        (
            "BLIMP MATCH",
            6,
            "no_information",
            "Only HATCH was left, so there was nothing more to learn. "
            "MATCH could not be the answer, because the letter M was already ruled out.",
        ),
        (
            "ZZZZZ",
            6,
            "no_information",
            "ZZZZZ gets the same hints from every word, so it told you nothing. "
            "BLIMP tests B, L, M and P, and would have shown which of the 5 words it was.",
        ),
        (
            "ZZZZH WATCH",
            6,
            "unlikely_answer",
            "WATCH fitted the hints, but it is not one of this game's answers. "
            "BATCH fitted too, and was likelier, but the best test was BLIMP.",
        ),
        (
            "BLZMZ PRIZE",
            6,
            "time_to_guess",
            "PRIZE could not be the answer, because the letter Z was already ruled out. "
            "With only 2 words left, it was time to try one, such as HATCH.",
        ),
        (
            "ZZZZH BLIMP",
            2,
            "time_to_guess",
            "BLIMP could not be the answer, because letter 5 had to be H. "
            "On the last attempt, play a word that fits, such as BATCH.",
        ),
        (
            "MATCH",
            2,
            "risk_of_losing",
            "With 2 attempts left for 5 words, MATCH made your chance of losing 60%. "
            "BLIMP tests B, L and P as well as M, and would have avoided that risk.",
        ),
        (
            "ZONED BONUS",
            6,
            "ruled_out_letter",
            "BONUS uses O and N, which were already ruled out. "
            "BLIMP tests L, M and P as well as B, "
            "and would have shown which of the 5 words it was.",
        ),
        (
            "ZZZZA BQQQA",
            6,
            "same_wrong_place",
            "BQQQA puts A back in place 5, where it was already yellow. "
            "BLIMP tests L, M and P as well as B, "
            "and would have shown which of the 5 words it was.",
        ),
        (
            "MATCH",
            6,
            "weaker_test",
            "BLIMP tests B, L and P as well as M, and would have shown which of the 5 words it "
            "was. MATCH could have left 4.",
        ),
    ],
)
def test_a_weak_guess_gets_the_first_reason_that_applies(guesses, attempts, code, text):
    steps = review(listed(RHYMES, [PROBE], attempts=attempts), guesses, "HATCH").steps
    assert (steps[-1].reason_code, steps[-1].reason) == (code, text)


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("game", "kind"),
    [
        ("ARISE ROUTE RULES REBUS", "a plural"),
        ("STARE GIVEN MIXED DICEY", "a past tense"),
        ("CRANE SLOTH FIGHT BIGHT MIGHT", "a rare word"),
    ],
)
def test_the_reason_says_why_a_word_that_fits_is_unlikely(game, kind, exact):
    *guesses, answer = game.split()
    reviewer = builtin_reviewer(exact and answer in BUILTIN.answers(5))
    step = reviewer.review(guesses, answer).steps[-1]
    assert step.reason_code == "unlikely_answer"
    assert step.reason.startswith(f"{guesses[-1]} fitted the hints, but it is {kind}")


def test_a_weaker_test_mentions_a_repeated_letter():
    step = builtin_reviewer(True).review(["MATCH", "CACAO"], "BACON").steps[-1]
    assert step.reason.endswith(". CACAO, which repeats C and A, could have left 13.")


def test_a_ruled_out_letter_is_the_reason_even_if_the_best_guess_has_it_too():
    step = review(listed(RHYMES, [PROBE]), "ZZZZI BIQQQ", "HATCH").steps[-1]
    assert step.reason.startswith("BIQQQ uses I, which was already ruled out. BLIMP does too")


words = st.text("ABCDE", min_size=3, max_size=3)


@given(
    st.dictionaries(words, st.sampled_from(Likelihood), min_size=1, max_size=25),
    st.lists(words, min_size=1, max_size=5),
    st.sampled_from([None, *HardRule]),
    st.integers(1, 6),
)
def test_every_weak_guess_has_a_reason_and_the_counts_agree(grades, guesses, hard, attempts):
    answer = max(grades)
    guesses = [guess for guess in guesses if guess != answer] + [answer]
    steps = review(graded(grades, hard, attempts), " ".join(guesses)).steps
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        assert answer in step.left
        assert len(step.left) <= step.before
        assert following is None or following.before == len(step.left)
        assert (step.reason is not None) == (step.skill < 90)
        if step.reason:
            assert re.fullmatch(r"[A-Z][^.]*(\.\d[^.]*)*\. [A-Z].*\.", step.reason)
            assert all(int(n) == step.before for n in re.findall(r"the (\d+) words", step.reason))


def test_skill_does_not_depend_on_the_answer():
    words = BUILTIN.answers(5)[:100]
    steps = [review(listed(words), words[0], answer).steps[0] for answer in words[:4]]
    assert len({(step.best, step.skill) for step in steps}) == 1
    assert steps[0].luck == 99


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize(
    ("opener", "average"),  # The averages are those of `solve --all --first WORD`.
    [("RAISE", 3.4522), ("ADIEU", 3.6105), ("JUMPY", 3.7971), ("QUEUE", 3.9220), ("SLATE", 3.4166)],
)
def test_an_openers_skill_follows_its_real_average(opener, average, exact):
    step = builtin_reviewer(exact).review([opener], "TRACE").steps[0]
    assert step.skill == pytest.approx(99 * (1 - (average - 3.4071)), abs=4)


@pytest.mark.parametrize(("exact", "hard"), [(True, None), (False, HardRule.TIMES)])
def test_the_solvers_own_game_is_familiar_and_has_full_skill(exact, hard):
    reviewer = builtin_reviewer(exact, hard)
    game = reviewer.review(["STERN"], "STERN").solver
    steps = reviewer.review(game, "STERN").steps
    assert game[-1] == "STERN"
    assert BUILTIN.familiar(5).issuperset(game)
    assert [(step.best, step.skill) for step in steps] == [(word, 99) for word in game]


def test_a_hard_review_of_poor_guesses_suggests_only_what_hard_mode_accepts():
    reviewer = builtin_reviewer(True, HardRule.STRICT)
    rows = []
    for step in reviewer.review(["FUZZY", "MAMMA", "VIVID", "EGGER"], "STERN").steps:
        assert allowed([step.best], rows, HardRule.STRICT)
        assert step.skill < 80
        assert step.reason
        rows.append(mark(step.word, "STERN"))


class TestManyGames:
    def games(self, *lines):
        position = listed(RHYMES, [PROBE], attempts=3)
        return sum_up([review(position, line, "HATCH") for line in lines])

    def test_a_loss_counts_as_one_extra_attempt(self):
        games = self.games("BLIMP HATCH", "BATCH LATCH MATCH")
        assert (games.average, games.solver_average) == (3, 2)

    def test_only_the_oldest_group_of_the_trend_is_short(self):
        trend = self.games(*["HATCH"] * 3, *["BLIMP HATCH"] * 20).trend
        assert [(group.games, group.average) for group in trend] == [(3, 1), (10, 2), (10, 2)]

    def test_openers_come_most_used_first(self):
        openers = self.games("BLIMP HATCH", "MATCH HATCH", "MATCH BLIMP HATCH").openers
        assert [(it.word, it.average) for it in openers] == [("MATCH", 2.5), (PROBE, 2)]

    def test_habits_come_most_costly_first_with_their_worst_example(self):
        first, second = self.games("BLIMP BATCH HATCH", "BLIMP LATCH HATCH", "HATCH").habits
        assert (first.reason_code, first.count, first.guesses_lost) == ("no_information", 2, 2)
        assert (first.example.earlier, first.example.word) == ((PROBE,), "LATCH")
        assert (second.reason_code, second.count) == ("weaker_test", 1)
