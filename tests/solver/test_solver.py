from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.rules import play
from wordle_cli.errors import Refusal
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.solver.coach import Coach
from wordle_cli.solver.effort import DEEP, QUICK
from wordle_cli.solver.estimate import Estimate
from wordle_cli.solver.position import Position
from wordle_cli.solver.search import Search
from wordle_cli.solver.table import HintTable

BUILTIN = BuiltinLexicon()
RHYMES = ["BATCH", "HATCH", "LATCH", "MATCH", "PATCH"]
PROBE = "BLIMP"  # Tells all the rhymes apart.

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)
small_dictionaries = st.lists(
    st.text("ABCDE", min_size=3, max_size=3), min_size=1, max_size=12, unique=True
)


def random_words(count, letters, alphabet="ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
    random = Random(letters)
    return sorted({"".join(random.choices(alphabet, k=letters)) for _ in range(count)})


def review(coach, guesses, answer):
    return coach.review("Ron", [mark(guess, answer) for guess in guesses], answer)


def fewest_guesses(answers, guesses, hard):
    """The optimum, by trying every guess in every position."""

    @cache
    def best(candidates, pool):
        totals = []
        for guess in pool:
            groups = {}
            for answer in candidates:
                groups.setdefault(mark(guess, answer), []).append(answer)
            if len(groups) > 1 or guess in candidates:
                later = [
                    best(
                        tuple(group), tuple(allowed(pool, [row], HardRule.STRICT)) if hard else pool
                    )
                    for row, group in groups.items()
                    if group != [guess]
                ]
                totals.append(len(candidates) + sum(later))
        return min(totals)

    return best(tuple(answers), tuple(guesses))


def assert_playable(games, answers, guesses, hard):
    """The referee accepts every game, and no guess depends on more than the hints before it."""
    assert list(games.paths) == sorted(answers)
    choices = {}
    for answer, path in games.paths.items():
        board = Puzzle(answer, len(path), HardRule.STRICT if hard else None).board()
        for guess in path:
            assert choices.setdefault(tuple(board.rows), guess) == guess
            board = play(board, guess, guesses)
        assert board.outcome.status == "won"


@pytest.mark.parametrize("letters", [1, 3, 5, 6, 10, 11, 20, 21, 40, 41, 64])
@pytest.mark.parametrize("alphabet", ["AB", "ABCDZ"])
def test_the_table_groups_answers_as_the_referee_marks_them(letters, alphabet):
    words = random_words(25, letters, alphabet)
    # Near misses differ in few hints, so they show up a lane that loses some.
    words = sorted({*words, *(words[0][:i] + "Z" + words[0][i + 1 :] for i in range(letters))})
    for guess, labels in zip(words, HintTable(words).labels(words, words), strict=True):
        hints = [mark(guess, answer).hints for answer in words]
        assert len(set(labels)) == len(set(hints)) == len(set(zip(labels, hints, strict=True)))


def test_the_table_holds_the_referees_hints_in_base_three():
    words = list(map("".join, product("ABC", repeat=5)))
    table = HintTable(words)
    digits = str.maketrans("IPC", "012")
    for answer in words:
        expected = [int(mark(guess, answer).hints.translate(digits), 3) for guess in words]
        assert list(table.column(answer)) == expected


@seeded
@given(small_dictionaries, small_dictionaries, st.booleans())
def test_small_dictionaries_are_solved_as_well_as_by_exhaustive_search(answers, others, hard):
    guesses = sorted({*answers, *others[:6]})
    optimum = fewest_guesses(answers, guesses, hard)
    coach = Coach(answers, guesses, hard)
    games = coach.play_all()
    assert games.total == optimum
    assert coach.solve([]).best[0].expected_guesses == optimum / len(answers)
    assert_playable(games, answers, guesses, hard)


@seeded
@given(small_dictionaries, st.booleans())
def test_each_suggestion_takes_the_guesses_that_it_promises(words, hard):
    coach = Coach(words, [], hard)
    best = coach.solve([]).best
    assert best == sorted(best, key=lambda suggestion: suggestion.expected_guesses)
    for word, expected in best:
        assert coach.play_all(word).total / len(words) == expected


@pytest.mark.parametrize(
    ("count", "letters", "hard"),
    [(120, 3, False), (120, 3, True), (300, 8, True), (400, 20, False), (80, 64, True)],
)
def test_words_of_any_length_are_played_by_the_rules(count, letters, hard):
    words = random_words(count, letters, "ABCDEFGHIJ")
    assert_playable(Coach(words, [], hard).play_all(), words, set(words), hard)


def test_a_dictionary_too_large_to_search_is_still_played_to_the_end():
    words = random_words(DEEP.searched + 100, 8)
    reports = []
    games = Coach(words, [], True, progress=lambda *report: reports.append(report)).play_all()
    assert_playable(games, words, set(words), hard=True)
    assert reports == [(done + 1, len(words)) for done in range(len(words))]


def test_an_estimate_is_close_to_a_search():
    position = Position.opening(BUILTIN.answers(5)[:240], BUILTIN.guesses(5), hard=False)
    search, estimate = Search(position, QUICK), Estimate(position, QUICK)
    for guess in ["CRANE", "MOIST", "FUZZY"]:
        expected = search.expected_guesses(guess)
        assert estimate.expected_guesses(guess) == pytest.approx(expected, abs=0.15)


def test_the_order_of_the_words_changes_nothing():
    words = random_words(60, 4, "ABCDEFG")
    forward, backward = Coach(words[:40], words), Coach(words[39::-1], words[::-1])
    assert forward.solve([]) == backward.solve([])
    assert forward.play_all() == backward.play_all()


def test_solve_lists_what_fits_and_prefers_a_word_that_can_win():
    coach = Coach(["SMIRK", "SHIRK", "CRANE"], ["HUMPH"])
    solution = coach.solve([Row("SKIRT", "CPCCI")])
    assert solution == (["SHIRK", "SMIRK"], [("SHIRK", 1.5), ("SMIRK", 1.5)])


def test_only_ordinary_mode_suggests_a_word_that_ignores_the_hints():
    clues = [Row("WATCH", "ICCCC")]
    assert Coach(RHYMES, [PROBE]).solve(clues).best[0] == (PROBE, 2)
    assert Coach(RHYMES, [PROBE], hard=True).solve(clues).best == [(word, 3) for word in RHYMES]


def test_clues_that_no_word_fits_are_refused():
    with pytest.raises(Refusal, match="No word fits: WATCH=CCCCC"):
        Coach(RHYMES, []).solve([Row("WATCH", "CCCCC")])


def test_the_first_word_may_be_typed_in_any_case():
    assert Coach(RHYMES, [PROBE]).play_all("blimp").paths["HATCH"] == (PROBE, "HATCH")


@pytest.mark.parametrize("first", ["WATCH", "CAT", "", "bl1mp"])
def test_the_first_word_must_be_a_legal_guess(first):
    with pytest.raises(Refusal, match="Incorrect word"):
        Coach(RHYMES, [PROBE]).play_all(first)


def test_known_openers_are_used_for_the_first_guess_alone():
    coach = Coach(RHYMES, [PROBE], openers=[("MATCH", 13)])
    assert coach.solve([]).best == [("MATCH", 2.6)]
    assert coach.play_all().paths["HATCH"] == ("MATCH", PROBE, "HATCH")
    assert coach.solve([Row("WATCH", "ICCCC")]).best[0].word == PROBE


def test_a_review_follows_the_formulas():
    result = review(Coach(RHYMES, [PROBE]), ["MATCH", "ZZZZZ", "HATCH"], "HATCH")
    four = ["BATCH", "HATCH", "LATCH", "PATCH"]
    assert [step[1:] for step in result.steps] == [
        (5, four, PROBE, 40, 40),  # 2.6 guesses against 2; level with four answers in five.
        (4, four, PROBE, 0, 50),  # A wasted guess, outside the dictionary, that had one outcome.
        (4, ["HATCH"], PROBE, 50, 87),  # 2.5 against 2; better than three in four.
    ]
    assert result.solver == [mark(PROBE, "HATCH"), mark("HATCH", "HATCH")]


def test_skill_does_not_depend_on_the_answer():
    words = BUILTIN.answers(5)[:100]
    steps = [review(Coach(words, []), [words[0]], answer).steps[0] for answer in words[:4]]
    assert len({(step.best, step.skill) for step in steps}) == 1
    assert steps[0].luck == 99


@pytest.mark.parametrize("hard", [False, True])
def test_the_solvers_own_game_has_full_skill(hard):
    coach = Coach(BUILTIN.answers(5), BUILTIN.guesses(5), hard, BUILTIN.openers)
    answer = BUILTIN.answers(5)[0]
    game = coach.review("Ron", [], answer).solver
    steps = coach.review("Ron", game, answer).steps
    assert game[-1].word == answer
    assert [(step.best, step.skill) for step in steps] == [(row.word, 99) for row in game]


def test_a_hard_review_of_poor_guesses_suggests_only_what_the_referee_accepts():
    coach = Coach(BUILTIN.answers(5), BUILTIN.guesses(5), True, BUILTIN.openers)
    board = Puzzle("STERN", attempts=6, hard=True).board()
    for step in review(coach, ["FUZZY", "MAMMA", "VIVID", "EGGER"], "STERN").steps:
        assert play(board, step.best, BUILTIN.guesses(5)).rows[-1].word == step.best
        assert step.skill < 80
        board = play(board, step.row.word, {step.row.word})


def test_the_stored_opener_is_true_of_the_built_in_words():
    word, total = BUILTIN.openers[0]
    games = Coach(BUILTIN.answers(5), BUILTIN.guesses(5)).play_all(word)
    assert games.total == total
    assert max(map(len, games.paths.values())) <= 6
