from dataclasses import astuple, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from solving import BUILTIN, PROBE, RHYMES, builtin, graded, listed, random_words

from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Likelihood
from wordle_cli.errors import Refusal
from wordle_cli.solver import solver as solver_module
from wordle_cli.solver.planner import ADVICE, Opening, Planner, opener_total
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.solver import Solver

ANSWER, COMMON, UNCOMMON, RARE, OBSCURE, INFLECTED, UNKNOWN = Likelihood
RULES = [None, *HardRule]


@pytest.fixture(autouse=True)
def quick_openings(monkeypatch):
    monkeypatch.setattr(solver_module, "OPENING", ADVICE)
    monkeypatch.setattr(solver_module, "HARD_OPENING", ADVICE)


def solver_for(position, openers=(), **options):
    return Solver(Opening(position, openers), **options)


def advice(opening, *clues):
    return solver_for(opening).advise([Row(*clue.split("=")) for clue in clues])


def vocabulary(solution):
    return [suggestion.word for suggestion in solution.best]


def assert_playable(games, answers, guesses, hard):
    """Every game is legal and won, and no guess depends on more than the hints before it."""
    assert list(games.paths) == sorted(answers)
    choices = {}
    for answer, path in games.paths.items():
        rows = ()
        for guess in path:
            assert choices.setdefault(rows, guess) == guess
            assert guess in guesses
            assert not hard or allowed([guess], rows, hard)
            rows += (mark(guess, answer),)
        assert path.index(answer) == len(path) - 1


class TestAdvice:
    def test_it_lists_what_fits_and_prefers_a_word_that_can_win(self):
        solution = advice(listed(["SMIRK", "SHIRK", "CRANE"], ["HUMPH"]), "SKIRT=CPCCI")
        assert (solution.candidates, solution.rarer) == (("SHIRK", "SMIRK"), ())
        assert list(solution.best) == [Suggestion("SHIRK", 1.5, 0), Suggestion("SMIRK", 1.5, 0)]

    def test_only_ordinary_mode_suggests_a_word_that_ignores_the_hints(self):
        assert advice(listed(RHYMES, [PROBE]), "WATCH=ICCCC").best[0] == Suggestion(PROBE, 2, 0)
        for rule in HardRule:
            hard = advice(listed(RHYMES, [PROBE], rule), "WATCH=ICCCC")
            assert list(hard.best) == [Suggestion(word, 3, 0) for word in RHYMES]

    def test_only_the_times_rule_lets_a_letter_that_is_ruled_out_come_again(self):
        lists = (["BAD", "CAD", "FAD"], ["BCZ"])
        assert "BCZ" in vocabulary(advice(listed(*lists, HardRule.TIMES), "ZZZ=III"))
        assert "BCZ" not in vocabulary(advice(listed(*lists, HardRule.STRICT), "ZZZ=III"))

    def test_it_spends_a_guess_to_make_sure_of_a_win(self):
        words = {"BATCH": ANSWER, "HATCH": COMMON, "LATCH": COMMON, PROBE: INFLECTED}
        first = [advice(graded(words, attempts=n), "WATCH=ICCCC").best[0] for n in (4, 3, 2, 1)]
        assert first == [
            Suggestion("BATCH", 1.5, 0),
            Suggestion(PROBE, 2, 0),  # BATCH would lose if it missed, and so did the last guess.
            Suggestion("BATCH", 1.5, 1 / 3),  # The last attempt must be a word that can win.
            Suggestion("BATCH", 1.5, 0),  # With none left, there is no limit.
        ]

    def test_rarer_words_that_fit_come_likeliest_first(self):
        words = dict(zip(RHYMES, [OBSCURE, ANSWER, RARE, COMMON, RARE], strict=True))
        solution = advice(graded(words), "WATCH=ICCCC")
        assert solution.candidates == ("HATCH",)
        assert solution.rarer == ("MATCH", "LATCH", "PATCH", "BATCH")
        assert vocabulary(solution)[0] == "HATCH"

    def test_rarer_words_are_the_candidates_once_no_listed_answer_fits(self):
        solution = advice(builtin(exact=False).position, "CRANE=IICCI", "SLUNG=IIPCP")
        assert (solution.candidates[0], solution.rarer) == ("GUANO", ())
        assert vocabulary(solution)[0] == "GUANO"

    def test_a_rarer_word_is_no_reason_to_waste_a_guess(self):
        words = {"BATCH": COMMON, "HATCH": UNCOMMON, "LATCH": UNCOMMON, PROBE: INFLECTED}
        assert vocabulary(advice(graded(words, attempts=3), "WATCH=ICCCC")) == ["BATCH"]

    @pytest.mark.parametrize(("attempts", "best"), [(3, "BLMWZ"), (4, "BLMZZ")])
    def test_rarer_words_break_a_tie_only_before_the_last_attempt(self, attempts, best):
        words = dict.fromkeys(["BATCH", "HATCH", "LATCH", "MATCH"], ANSWER) | {"WATCH": RARE}
        probes = {"BLMZZ": RARE, "BLMWZ": OBSCURE}
        solution = advice(graded(words | probes, attempts=attempts), "QATCH=ICCCC")
        assert solution.best[0] == Suggestion(best, 2, 0)

    def test_a_word_with_most_of_the_chance_is_named_even_if_five_guesses_are_safer(self):
        probes = dict.fromkeys((f"HL{letter}ZZ" for letter in "DEFGIJ"), RARE)
        words = {"BATCH": ANSWER, "HATCH": COMMON, "LATCH": COMMON} | probes
        solution = advice(graded(words, attempts=3), "WATCH=ICCCC")
        assert vocabulary(solution) == [*list(probes)[:4], "BATCH"]

    def test_a_guess_that_cannot_win_is_not_named_on_the_last_attempt(self):
        words = dict.fromkeys(RHYMES, RARE) | {PROBE: ANSWER}
        solution = advice(graded(words, attempts=2), "WATCH=ICCCC")
        assert (vocabulary(solution), solution.best_everyday) == (RHYMES, None)

    def test_a_tie_goes_to_the_familiar_word(self):
        words = dict.fromkeys(RHYMES, ANSWER) | {"BLIMP": RARE, "PLUMB": COMMON}
        solution = advice(graded(words), "WATCH=ICCCC")
        assert list(solution.best[:2]) == [Suggestion("PLUMB", 2, 0), Suggestion("BLIMP", 2, 0)]
        assert solution.best_everyday is None

    def test_with_weights_a_difference_too_slight_to_show_is_a_tie(self):
        words = dict.fromkeys(RHYMES, UNCOMMON) | {"NATCH": INFLECTED}  # BLIMP takes it for HATCH.
        words |= {"BLIMP": COMMON, "BLNMP": RARE}
        first, second, *_ = advice(graded(words), "ZZZZH=IIIIC").best
        assert (first.word, second.word) == ("BLIMP", "BLNMP")
        assert first.expected_guesses > second.expected_guesses

    def test_an_obscure_best_guess_comes_with_an_everyday_one(self):
        words = dict.fromkeys(RHYMES, ANSWER) | {"BLIMP": RARE, "BALMY": COMMON}
        solution = advice(graded(words), "WATCH=ICCCC")
        assert (solution.best[0], solution.best_everyday) == (
            Suggestion("BLIMP", 2, 0),
            Suggestion("BALMY", 2.2, 0),
        )

    def test_the_list_is_not_padded_with_useless_guesses(self):
        solution = advice(listed(RHYMES[:2], [PROBE, "BUMPY"]), "WATCH=ICCCC")
        assert [each.word for each in solution.best] == ["BATCH", "HATCH"]
        rarer = {"BATCH": ANSWER, "HATCH": COMMON, "LATCH": COMMON, "ABYSS": ANSWER}
        solution = advice(graded(rarer), "WATCH=ICCCC")
        assert [each.word for each in solution.best] == ["BATCH", "HATCH", "LATCH"]

    def test_the_order_of_the_words_changes_nothing(self):
        words = random_words(90, 4, "ABCDEFG")
        forward, backward = (
            solver_for(listed(words[:60], words)),
            solver_for(listed(words[59::-1], words[::-1])),
        )
        assert forward.advise([]) == backward.advise([])
        assert forward.play_all() == backward.play_all()

    @pytest.mark.parametrize(
        ("clues", "cause"),
        [
            ("WATCH=CCCCC", "No word gives WATCH=GGGGG."),
            ("BLIMP=CIIII HATCH=ICCCC MOUTH=IIIIC", "MOUTH=BBBBG contradicts HATCH=BGGGG about T."),
            ("BLIMP=IIIII LUNCH=CIICC", "LUNCH=GBBGG contradicts BLIMP=BBBBB about L."),
            ("BLIMP=CIIII BUNCH=PIICC", "BUNCH=YBBGG contradicts BLIMP=GBBBB about B."),
            ("BXXXX=CIIII MYYYY=CIIII", "MYYYY=GBBBB contradicts BXXXX=GBBBB about M."),
            ("BXXXX=PIIII", "No word gives BXXXX=YBBBB."),
            ("XBXXX=IPIII YMYYY=IPIII", "No word gives both YMYYY=BYBBB and XBXXX=BYBBB."),
            ("BXXXX=IIIII LMXXX=IIIII PXXXX=IIIII HXXXX=PIIII", "HXXXX=YBBBB rules out the 1 word"),
        ],
    )
    def test_the_clue_at_fault_is_named(self, clues, cause):
        with pytest.raises(Refusal, match=f"No word fits: {cause}"):
            advice(listed(RHYMES), *clues.split())


class TestPlayingEveryAnswer:
    @given(st.sets(st.text("ABCDE", min_size=3, max_size=3), min_size=1), st.sampled_from(RULES))
    def test_each_suggestion_takes_the_guesses_that_it_promises(self, words, hard):
        solver = solver_for(listed(words, hard=hard))
        for best in solver.advise([]).best:
            assert solver.play_all(best.word).total / len(words) == best.expected_guesses

    @pytest.mark.parametrize("hard", RULES)
    @pytest.mark.parametrize(("count", "letters"), [(9, 1), (120, 3), (300, 8), (80, 64)])
    def test_words_of_any_length_are_played_by_the_rules(self, count, letters, hard):
        words = random_words(count, letters, "ABCDEFGHIJ")
        assert_playable(solver_for(listed(words, hard=hard)).play_all(), words, set(words), hard)

    def test_a_list_too_large_to_search_is_still_played_to_the_end(self, monkeypatch):
        monkeypatch.setattr(solver_module, "OPENING", replace(ADVICE, most_searched=100))
        words, reports = random_words(300, 4, "ABCDEFGHIJ"), []
        games = solver_for(
            listed(words), on_progress=lambda *report: reports.append(report)
        ).play_all()
        assert_playable(games, words, set(words), hard=None)
        assert reports[-1] == (len(words), len(words))

    def test_games_that_must_be_lost_are_counted_and_still_played_out(self):
        games = solver_for(listed(RHYMES, attempts=3)).play_all()
        assert (games.lost, games.total) == (2, 15)


class TestPlayingAgainstAList:
    @pytest.mark.parametrize("hard", RULES)
    def test_each_guess_is_the_advice_for_the_hints_so_far(self, hard):
        words = random_words(80, 3, "ABCDEFG")
        solver = solver_for(graded({word: Likelihood(n % 6) for n, word in enumerate(words)}, hard))
        games = solver.play_against(words[::5])
        assert_playable(games, words[::5], set(words), hard)
        for answer, path in games.paths.items():
            for turn, guess in enumerate(path[1:], 1):
                clues = [mark(earlier, answer) for earlier in path[:turn]]
                assert solver.advise(clues).best[0].word == guess

    def test_a_word_that_the_solver_does_not_know_is_a_loss(self):
        games = solver_for(listed(RHYMES, [PROBE])).play_against(["WATCH", "HATCH"])
        assert games.paths == {"HATCH": (PROBE, "HATCH"), "WATCH": (PROBE, "HATCH")}
        assert (games.lost, games.unknown) == (1, ("WATCH",))


class TestStoredOpeners:
    def test_they_are_used_for_the_first_guess_alone(self):
        solver = solver_for(listed(RHYMES, [PROBE]), [Suggestion("MATCH", 2.6, 0)])
        assert list(solver.advise([]).best) == [Suggestion("MATCH", 2.6, 0)]
        assert solver.play_all().paths["HATCH"] == ("MATCH", PROBE, "HATCH")
        assert solver.play_against(["HATCH"]).paths["HATCH"] == ("MATCH", PROBE, "HATCH")
        assert solver.advise([Row("WATCH", "ICCCC")]).best[0].word == PROBE

    @pytest.mark.parametrize("length", BUILTIN_LENGTHS)
    def test_every_built_in_game_has_five_and_a_familiar_one(self, length):
        for exact in (True, False):
            for hard in RULES:
                words = {word for word, *_ in BUILTIN.openers(length, hard, exact=exact)}
                assert len(words) >= 5
                assert words & BUILTIN.familiar(length)
                assert not words & BUILTIN.offensive(length)

    @pytest.mark.parametrize("exact", [True, False])
    def test_the_stored_totals_are_the_ones_that_a_review_would_work_out(self, exact):
        opening = builtin(exact)
        assert opening.totals.keys() == BUILTIN.familiar(5)
        assert opener_total(opening.position.words, "HOUSE") == opening.totals["HOUSE"]

    def test_the_first_is_true_of_the_built_in_answers(self):
        opening = builtin(exact=True)
        stored = opening.openers[0]
        planner = Planner(opening.position, replace(ADVICE, first_breadths=(20, 10, 5)))
        found = planner.prospects(planner.quick_plan(stored.word))
        assert astuple(found) == pytest.approx(astuple(stored), abs=1e-3)
