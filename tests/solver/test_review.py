from functools import cache
from itertools import takewhile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from solving import BUILTIN, PROBE, RHYMES, builtin, graded, listed

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.solver.grades import counting_waste
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.review import Reviewer
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.solver import Solver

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


class TestOneListOfWords:
    WORDS = graded({"BATCH": ANSWER, "HATCH": COMMON, "LATCH": UNCOMMON, "MATCH": INFLECTED})

    def counts(self, guesses, answer=None):
        steps = review(self.WORDS, guesses, answer).steps
        return [(step.before, step.rarer, step.after, step.skill) for step in steps]

    def test_rarer_words_are_counted_only_when_no_likely_word_fits(self):
        assert self.counts("BATCH HATCH LATCH") == [(2, 2, 1, 99), (1, 2, 2, 99), (2, 0, 1, 99)]

    def test_an_answer_that_the_solver_lacks_joins_only_when_no_word_fits(self):
        *_, third, fourth, last = self.counts("BATCH HATCH LATCH MATCH WATCH")
        assert (third, fourth, last) == ((2, 0, 1, 99), (1, 0, 1, 99), (1, 0, 1, 99))

    def test_a_win_with_a_rarer_word_is_luck_and_not_skill(self):
        result = review(self.WORDS, "BATCH LATCH")
        assert (result.steps[1].skill, result.steps[1].luck, result.rarer_answer) == (0, 99, True)

    def test_it_is_bad_luck_to_be_left_with_more_words_although_they_are_rarer(self):
        words = {"BATCH": ANSWER, "HATCH": ANSWER, "ZZZZA": RARE, "ZZZZC": RARE}
        step = review(graded(words), "BQQQH", "ZZZZA").steps[0]
        assert (step.before, step.after, step.luck, step.list_ran_out) == (2, 2, 0, True)

    def test_the_evidence_has_the_chances_and_both_splits(self):
        step = review(self.WORDS, "ZZZZZ", "HATCH").steps[0]
        assert [(it.word, it.chance) for it in step.words] == [("BATCH", 0.8), ("HATCH", 0.2)]
        assert (step.groups, step.best_groups) == ((("BATCH", "HATCH"),), (("BATCH",), ("HATCH",)))


@pytest.mark.parametrize(("size", "is_shown"), [(12, True), (13, False)])
def test_the_evidence_is_for_twelve_words_or_fewer(size, is_shown):
    words = BUILTIN.answers(5)[:size]
    assert (review(listed(words), words[0]).steps[0].words is not None) == is_shown


words = st.text("ABCDE", min_size=3, max_size=3)
games = given(
    st.dictionaries(words, st.sampled_from(Likelihood), min_size=1, max_size=25),
    st.lists(words, min_size=1, max_size=4, unique=True),
    st.sampled_from([None, *HardRule]),
    st.integers(1, 6),
)


@games
def test_the_counts_and_the_skill_depend_only_on_the_hints(grades, guesses, hard, attempts):
    reviewer, seen = Reviewer(Opening(graded(grades, hard, attempts))), {}
    for answer in [*list(grades)[:6], "ZZZ", "AZZ"]:
        steps = reviewer.review(
            list(takewhile(answer.__ne__, [*guesses, "YYY"])) or ["YYY"], answer
        ).steps
        assert [step.after for step in steps[:-1]] == [step.before for step in steps[1:]]
        for turn, step in enumerate(steps):
            known = (step.word, *(it.hints for it in steps[:turn]))
            judged = (step.before, step.rarer, step.skill, step.reason_code)
            assert seen.setdefault(known, judged) == judged


def test_the_familiar_guess_of_solve_is_not_marked_down_for_missing_a_rare_word():
    position = graded(dict.fromkeys(["BCZZZ", "CBZZZ", "CZZZZ"], RARE) | {"BCQQQ": ANSWER})
    solution = Solver(Opening(position)).advise([mark("YYZZZ", "CZZZZ")])
    assert solution.best_everyday.word == "BCQQQ"
    skills = [review(position, f"YYZZZ {it}", "CZZZZ").steps[1].skill for it in ("BCQQQ", "BCXXX")]
    assert skills == [99, 66]


@games
def test_the_advice_of_solve_is_never_marked_down(grades, guesses, hard, attempts):
    opening, answer = Opening(graded(grades, hard, attempts)), max(grades)
    guesses = [guess for guess in guesses if guess != answer][:2]
    solution = Solver(opening).advise([mark(guess, answer) for guess in guesses])
    for advised in filter(None, (solution.best[0], solution.best_everyday)):
        step = Reviewer(opening).review([*guesses, advised.word], answer).steps[-1]
        assert (step.skill, step.before) == (99, len(solution.likely))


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


@games
def test_every_skill_follows_from_the_four_figures_of_its_step(grades, guesses, hard, attempts):
    answer = max(grades)
    guesses = [*(it for it in guesses if it != answer), "ZZZ", answer]
    for step in Reviewer(Opening(graded(grades, hard, attempts))).review(guesses, answer).steps:
        slower = max(step.expected - step.best_expected, 0)
        riskier = max(1 - (1 - step.chance_of_loss) / (1 - step.best_chance_of_loss), 0)
        assert step.skill == pytest.approx(99 * max(1 - slower - riskier, 0), abs=0.6)


def test_a_wasted_guess_expects_a_whole_guess_more_than_a_slow_and_safe_one():
    position, safe = listed(RHYMES), Suggestion(PROBE, 2, 0)
    assert counting_waste(position, Suggestion("ZZZZZ", 2.6, 0), safe).expected_guesses == 3
    assert counting_waste(position, Suggestion("BZZZZ", 2.6, 0), safe).expected_guesses == 2.6


@games
def test_a_review_does_not_depend_on_the_games_before_it(grades, guesses, hard, attempts):
    opening = Opening(graded(grades, hard, attempts))
    used = Reviewer(opening)
    for answer, guess in zip(grades, guesses, strict=False):
        assert used.review([guess], answer) == Reviewer(opening).review([guess], answer)
