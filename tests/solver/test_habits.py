"""Summing up many reviews."""

from dataclasses import replace

import pytest
from solving import PROBE, RHYMES, listed

from wordle_cli.solver.habits import sum_up
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.review import Reviewer

REVIEWER = Reviewer(Opening(listed(RHYMES, [PROBE], attempts=3)))


def review(line):
    return REVIEWER.review(line.split(), "HATCH")


def games(*lines):
    return sum_up(list(map(review, lines)))


def test_a_loss_counts_as_one_extra_attempt():
    report = games("BLIMP HATCH", "BATCH LATCH MATCH")
    assert (report.average, report.solver_average) == (3, 2)


def test_only_the_oldest_group_of_the_trend_is_short():
    trend = games(*["HATCH"] * 3, *["BLIMP HATCH"] * 20).trend
    assert [(group.games, group.average) for group in trend] == [(3, 1), (10, 2), (10, 2)]


@pytest.mark.parametrize(
    ("skills", "change"),
    [
        ([90] * 9 + [50] * 10, 0),  # The older group is not full.
        ([90] * 10 + [50] * 10, -40),
        ([10] * 5 + [80] * 10 + [80] * 10, 0),  # Only the last two groups are compared.
        ([70, 90] * 5 + [79, 99] * 5, 0),  # Twice the standard error is 9.4.
        ([69, 89] * 5 + [79, 99] * 5, 10),
    ],
)
def test_a_change_in_skill_is_claimed_only_if_chance_cannot_explain_it(skills, change):
    game = review("BLIMP HATCH")
    assert sum_up([replace(game, skill=skill) for skill in skills]).skill_change == change


def test_openers_come_most_used_first():
    openers = games("BLIMP HATCH", "MATCH HATCH", "MATCH BLIMP HATCH").openers
    assert [(it.word, it.average) for it in openers] == [("MATCH", 2.5), (PROBE, 2)]


@pytest.mark.parametrize(
    ("opener", "times", "better"), [("MATCH", 2, None), ("MATCH", 3, PROBE), ("PLUMB", 3, None)]
)
def test_only_a_weak_opener_that_was_used_three_times_is_advised_against(opener, times, better):
    assert games(*[f"{opener} HATCH"] * times).openers[0].better == better


def test_habits_come_most_costly_first_with_their_worst_example():
    first, second = games("BLIMP BATCH HATCH", "BLIMP LATCH HATCH", "BLZMZ PRIZE HATCH").habits
    assert (first.reason_code, first.count, first.guesses_lost) == ("no_information", 2, 2)
    assert (first.example.earlier, first.example.word) == ((PROBE,), "LATCH")
    assert (second.reason_code, second.count, second.guesses_lost) == ("time_to_guess", 1, 0.5)


def test_a_weak_first_guess_is_not_a_habit():
    assert review("HATCH").steps[0].reason
    assert games("HATCH").habits == ()


def test_a_habit_that_costs_no_guesses_is_left_out():
    risky = review("ZLIMZ HATCH")  # It expects as few guesses as the safe word does.
    assert (risky.steps[1].reason_code, risky.steps[1].guesses_lost) == ("risk_of_losing", 0)
    assert sum_up([risky]).habits == ()
