"""The search, against one that tries every guess in every position."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solving import BUILTIN, graded, listed, random_words

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.solver import planner
from wordle_cli.solver.planner import ADVICE, REVIEW, Opening, Planner, Stage
from wordle_cli.solver.position import LOSS
from wordle_cli.solver.search import Ranking, Search, WorkLimitReached
from wordle_cli.solver.solver import Solver

# Few letters make near misses, and so games that can be lost.
words = st.builds(
    str.__add__, st.text("ABCDEF", min_size=1, max_size=1), st.text("AB", min_size=2, max_size=2)
) | st.text("ABCDEF", min_size=3, max_size=3)
rules = st.sampled_from([None, *HardRule])
attempts = st.integers(1, 4)
often = settings(max_examples=150)


def optimum(weights, guesses, hard, attempts):
    """The least weight of lost games, and then the fewest guesses times weight."""

    @cache
    def best(candidates, pool, turn):
        results = []
        for guess in pool:
            groups = {}
            for answer in candidates:
                groups.setdefault(mark(guess, answer), []).append(answer)
            if len(groups) == 1 and guess not in candidates:
                continue
            lost = total = 0
            for row, group in groups.items():
                if group == [guess]:
                    more = (weights[guess] * (turn > attempts), weights[guess] * turn)
                else:
                    later = tuple(allowed(pool, [row], hard)) if hard else pool
                    more = best(tuple(group), later, turn + 1)
                lost, total = lost + more[0], total + more[1]
            results.append((lost, total))
        return min(results)

    return best(tuple(weights), tuple(guesses), 1)


@often
@given(st.sets(words, min_size=1, max_size=12), st.sets(words, max_size=6), rules, attempts)
def test_a_small_list_is_played_as_well_as_it_can_be(answers, others, hard, attempts):
    lost, total = optimum(dict.fromkeys(answers, 1), answers | others, hard, attempts)
    solver = Solver(Opening(listed(answers, others, hard, attempts)))
    games, best = solver.play_all(), solver.advise([]).best[0]
    assert (games.lost, games.total) == (lost, total)
    assert (best.expected_guesses, best.chance_of_loss) == (
        total / len(answers),
        lost / len(answers),
    )


@often
@given(
    st.dictionaries(words, st.sampled_from(Likelihood), min_size=3, max_size=12), rules, attempts
)
def test_weighted_words_are_planned_as_well_as_they_can_be(likelihood, hard, attempts):
    position = graded(likelihood, hard, attempts)
    options = Ranking(position, position.playable).best(12)
    cost = min(Search((12,)).plan(position, option).cost for option in options)
    assert divmod(cost, LOSS) == optimum(position.words.weights, likelihood, hard, attempts)


def test_rough_ranking_finds_the_best_guesses_for_many_candidates():
    position = listed(BUILTIN.answers(5)[:300], sorted(BUILTIN.guesses(5))[::8])
    ranking = Ranking(position)
    everything = sorted(map(ranking.option, position.words.likelihood))
    found = ranking.best(5)
    assert [cost for cost, _ in found] == [cost for cost, _ in everything[:5]]


@pytest.mark.parametrize("candidates", [30, 300])
def test_a_ranking_that_is_asked_again_answers_as_a_new_one_would(candidates):
    position = listed(BUILTIN.answers(5)[:candidates], sorted(BUILTIN.guesses(5))[::8])
    ranking = Ranking(position)
    for wanted in (1, 40, 3):
        assert list(ranking.best(wanted)) == list(Ranking(position).best(wanted))


def test_a_sample_of_the_candidates_has_the_likeliest_and_favours_no_letter():
    sample = graded(BUILTIN.likelihood(5)).shuffled()[:200]
    assert set(sample) <= set(BUILTIN.answers(5))
    assert len({word[0] for word in sample}) > 15


def test_a_trap_is_planned_without_trying_every_order_of_its_words():
    position = listed([f"{letter}ATCH" for letter in "BCDEFGHIJKLMNOP"], hard=HardRule.STRICT)
    plan = Search((20,), work=100).plan(position, Ranking(position).option("BATCH"))
    assert divmod(plan.cost, LOSS) == (15 - 6, sum(range(1, 16)))


def test_a_search_stops_when_its_work_is_done():
    position = listed(random_words(200, 3, "ABCDEFGHIJ"), hard=HardRule.STRICT, attempts=4)
    option = Ranking(position).option(position.candidates[0])
    with pytest.raises(WorkLimitReached):
        Search((20,), work=2_000).plan(position, option)


def test_a_wider_round_that_runs_out_of_work_leaves_the_plans_of_the_first():
    position = listed(random_words(200, 3, "ABCDEFGHIJ"), hard=HardRule.STRICT, attempts=4)
    first, cut_short, whole = (
        Planner(position, limits).best_plans()
        for limits in (
            replace(ADVICE, wider_stages=()),
            replace(ADVICE, wider_stages=(Stage((20,), work=10),)),
            ADVICE,
        )
    )
    assert cut_short == first
    assert whole[0].cost < first[0].cost


def test_an_estimate_from_a_sample_is_close_to_one_from_every_candidate(monkeypatch):
    def expected():
        estimate = Planner(listed(BUILTIN.answers(5)), REVIEW)
        return estimate.prospects(estimate.quick_plan("MOIST")).expected_guesses

    whole = expected()
    monkeypatch.setattr(planner, "_SAMPLE", 500)
    assert 0 < abs(expected() - whole) < 0.1


def test_an_estimate_is_close_to_a_search():
    position = listed(BUILTIN.answers(5)[:600], BUILTIN.guesses(5))
    search, estimate = (
        Planner(position, replace(REVIEW, most_searched=600)),
        Planner(position, replace(REVIEW, most_searched=0)),
    )
    for guess in ["CRANE", "MOIST", "FUZZY"]:
        searched, estimated = (
            each.prospects(each.quick_plan(guess)) for each in (search, estimate)
        )
        assert estimated.expected_guesses == pytest.approx(searched.expected_guesses, abs=0.15)
