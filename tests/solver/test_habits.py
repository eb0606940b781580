"""Summing up many reviews."""

from dataclasses import replace
from datetime import date

import pytest
from solving import PROBE, RHYMES, listed

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.solver.habits import HabitExample, ReviewedGame, sum_up
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.review import Reviewer
from wordle_cli.solver.solution import Suggestion
from wordle_cli.views.data import record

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
        ([47, 53] * 5 + [52] * 10, 0),  # Exactly twice the standard error, with each group's own.
        ([52] * 10 + [47, 53] * 5, 0),
        ([47, 53] * 5 + [53] * 10, 3),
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


def test_the_advice_about_a_first_guess_comes_from_its_latest_game():
    other_words = Reviewer(Opening(listed(RHYMES[1:4], attempts=3)))
    as_good_as_any, weak = other_words.review(["MATCH", "HATCH"], "HATCH"), review("MATCH HATCH")
    assert sum_up([as_good_as_any, as_good_as_any, weak]).openers[0].better == PROBE
    assert sum_up([weak, weak, as_good_as_any]).openers[0].better is None


def test_each_game_is_listed_with_its_result():
    day = date(2026, 3, 1)
    won = replace(review("BLIMP HATCH"), date=day, puzzle=60, spelling="hatch, -es")
    lost = review("BATCH LATCH MATCH")
    assert sum_up([won, lost]).reviews == (
        ReviewedGame(day, 60, "HATCH", "won", 2, won.skill, won.luck, "hatch, -es"),
        ReviewedGame(None, None, "HATCH", "lost", 3, lost.skill, lost.luck),
    )


@pytest.mark.parametrize(
    ("played", "sizes"), [(120, [10] * 12), (121, [1] + [20] * 6), (365, [5] + [40] * 9)]
)
def test_the_overview_has_at_most_twelve_groups(played, sizes):
    assert [it.games for it in sum_up([review("HATCH")] * played).overview] == sizes


def with_step(game, turn, lost=0, **fields):
    """Change one step of a review, and make it cost this many guesses."""
    played, best = Suggestion("MATCH", 2 + lost, 0), Suggestion(PROBE, 2, 0)
    steps = list(game.steps)
    steps[turn] = replace(steps[turn], prospects=played, best_prospects=best, **fields)
    return replace(game, steps=tuple(steps))


def mistake(code, lost, reason="Why."):
    return with_step(review("BLIMP HATCH"), 1, lost, reason_code=code, reason=reason)


def test_the_grades_are_the_means_of_the_games():
    game = review("BLIMP HATCH")
    report = sum_up([replace(game, skill=90, luck=10), replace(game, skill=70, luck=21)])
    assert (report.skill, report.luck) == (80, 16)


def test_a_win_after_the_last_attempt_counts_as_a_loss():
    assert games("BATCH LATCH MATCH PATCH ZZZZZ HATCH").average == 4


def test_a_game_that_was_given_up_counts_as_a_loss():
    assert games("BATCH").average == 4


def test_the_warnings_of_the_games_are_gathered():
    plain = review("HATCH")
    odd = replace(plain, unknown=("ZZZZZ",), broken_rule=HardRule.TIMES)
    report = sum_up([odd, plain, odd])
    assert (report.unknown, report.broke_hard_mode) == (("ZZZZZ",), 2)


def test_openers_that_were_used_as_often_are_in_alphabetical_order():
    assert [it.word for it in games("MATCH HATCH", "BLIMP HATCH").openers] == [PROBE, "MATCH"]


def test_an_openers_skill_is_the_mean_of_its_own_first_guesses():
    same = [with_step(review("MATCH HATCH"), 0, skill=it) for it in (10, 20)]
    assert sum_up([*same, review("BLIMP HATCH")]).openers[0].skill == 15


def test_other_games_do_not_make_an_opener_a_habit_or_change_its_advice():
    openers = games(*["MATCH HATCH"] * 3, "BATCH HATCH", "BLIMP HATCH").openers
    assert [it.better for it in openers] == [PROBE, None, None]


@pytest.mark.parametrize(("skill", "saving"), [(89, 0.12), (90, None)])
def test_an_opener_is_weak_below_ninety_and_its_saving_is_rounded(skill, saving):
    game = with_step(review("MATCH HATCH"), 0, lost=0.123, skill=skill)
    assert sum_up([game] * 3).openers[0].saving == saving


@pytest.mark.parametrize(("turn", "openers", "habits"), [(0, 0, 1), (1, 1, 0)])
def test_only_help_before_the_first_guess_stops_it_being_an_opener(turn, openers, habits):
    game = with_step(review("MATCH BLIMP HATCH"), 1, reason=None, reason_code=None)
    report = sum_up([with_step(game, turn, lost=1, told=("the meaning",))])
    assert (len(report.openers), len(report.habits)) == (openers, habits)


def test_habits_are_ordered_by_cost_then_by_count_then_by_code():
    costs = [("d", 0.5), ("c", 0.5), ("e", 0.25), ("e", 0.25), ("f", 1)]
    habits = sum_up([mistake(*it) for it in costs]).habits
    assert [it.reason_code for it in habits] == ["f", "e", "c", "d"]


@pytest.mark.parametrize(("lost", "costs"), [(0.044, []), (0.064, [0.06])])
def test_a_habit_is_kept_only_if_its_cost_shows_in_one_decimal_place(lost, costs):
    assert [it.guesses_lost for it in sum_up([mistake("a", lost)]).habits] == costs


def test_the_example_of_a_habit_is_its_most_costly_guess():
    day = date(2026, 3, 1)
    worst = replace(mistake("a", 0.9, "The worst."), date=day, spelling="a hatch")
    (habit,) = sum_up([mistake("a", 0.2), worst, mistake("a", 0.3)]).habits
    assert habit.example == HabitExample("HATCH", (PROBE,), "HATCH", "The worst.", day, "a hatch")


def test_a_report_and_all_its_parts_are_immutable_values():
    assert len({games("BLIMP BATCH HATCH"), games("BLIMP BATCH HATCH")}) == 1


def test_json_leaves_out_a_change_and_a_warning_that_there_is_no_cause_for():
    assert not {"skill_change", "broke_hard_mode"} & record(games("HATCH")).keys()
