import pytest
from solving import BUILTIN, PROBE, RHYMES, builtin, graded, listed

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import Familiarity
from wordle_cli.solver.review import Reviewer


def review(opening, guesses, answer=None, openers=()):
    words = guesses.split()
    return Reviewer(opening, openers).review(words, answer or words[-1])


def test_a_review_follows_the_formulas():
    result = review(listed(RHYMES, [PROBE]), "MATCH ZZZZZ HATCH")
    four = ["BATCH", "HATCH", "LATCH", "PATCH"]
    assert [(s.before, s.left, s.best, s.skill, s.luck) for s in result.steps] == [
        (5, four, PROBE, 40, 40),  # 2.6 guesses against 2; level with four answers in five.
        (4, four, PROBE, 0, 50),  # A wasted guess, outside the dictionary, that had one outcome.
        (4, ["HATCH"], PROBE, 50, 87),  # 2.5 against 2; better than three in four.
    ]
    assert (result.skill, result.luck) == (30, 59)
    assert result.solver == [mark(PROBE, "HATCH"), mark("HATCH", "HATCH")]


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


def test_an_obscure_best_guess_comes_with_an_everyday_one():
    step = review(listed(RHYMES, [PROBE]), "ZZZZZ HATCH").steps[0]
    assert (step.best, step.best_everyday) == (PROBE, "BATCH")


def test_a_rarer_answer_is_counted_and_weighs_little():
    words = dict.fromkeys(RHYMES[:2], Familiarity.ANSWER) | {"LATCH": Familiarity.RARE}
    result = review(graded(words), "BATCH HATCH LATCH")
    assert [(step.before, step.skill) for step in result.steps] == [(3, 99), (2, 99), (1, 99)]
    assert [step.luck for step in result.steps] == [25, 1, 50]
    assert result.solver[-1].word == "LATCH"


@pytest.mark.parametrize(
    ("guesses", "attempts", "reason"),
    [
        ("BLIMP MATCH", 6, "The hints already pointed to HATCH."),
        ("ZZZZZ", 6, "Its hints could tell nothing new."),
        ("BLIMP", 1, "It was time to try a likely answer, such as BATCH."),
        ("MATCH", 2, "Its risk of losing was 60%, against 0% for BLIMP."),
        ("ZONED BONUS", 6, "It used N, O, already ruled out."),
        ("ZZZZA BQQQA", 6, "It put A back where it could not be."),
        ("MATCH", 6, "It leaves about 3 words on average, and BLIMP 1."),
    ],
)
def test_a_weak_guess_gets_its_reason(guesses, attempts, reason):
    steps = review(listed(RHYMES, [PROBE], attempts=attempts), guesses, "HATCH").steps
    assert steps[-1].reason == reason


def test_skill_does_not_depend_on_the_answer():
    words = BUILTIN.answers(5)[:100]
    steps = [review(listed(words), words[0], answer).steps[0] for answer in words[:4]]
    assert len({(step.best, step.skill) for step in steps}) == 1
    assert steps[0].luck == 99


@pytest.mark.parametrize(("exact", "hard"), [(True, None), (False, HardRule.TIMES)])
def test_the_solvers_own_game_has_full_skill(exact, hard):
    reviewer = Reviewer(*builtin(exact, hard))
    game = [row.word for row in reviewer.review(["STERN"], "STERN").solver]
    steps = reviewer.review(game, "STERN").steps
    assert game[-1] == "STERN"
    assert [(step.best, step.skill) for step in steps] == [(word, 99) for word in game]


def test_a_hard_review_of_poor_guesses_suggests_only_what_the_referee_accepts():
    opening, openers = builtin(exact=True, hard=HardRule.STRICT)
    rows = []
    for step in review(opening, "FUZZY MAMMA VIVID EGGER", "STERN", openers).steps:
        assert allowed([step.best], rows, HardRule.STRICT)
        assert step.skill < 80
        assert step.reason
        rows.append(step.row)
