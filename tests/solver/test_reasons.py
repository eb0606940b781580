"""The facts in each reason are checked here by marking words, and not with the solver's tools."""

from collections import Counter
from functools import singledispatchmethod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solving import PROBE, RHYMES, builtin, graded, listed

from wordle_cli.domain.hard_mode import AtLeast, AtMost, HardRule, InPlace
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.solver import reasons
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.reasons import Measure, NotInPlace, Unlikely, WordCount
from wordle_cli.solver.review import Reviewer
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.weak_guess import WeakGuess

ANSWER, COMMON, UNCOMMON, RARE, OBSCURE, INFLECTED, UNKNOWN = Likelihood


def weak_guess(position, guesses, answer, played, best):
    """Describe the last of the guesses, which has the prospects `played`."""
    earlier = [mark(guess, answer) for guess in guesses[:-1]]
    for row in earlier:
        position = position.after(row.word, position.fitting(row))
    counted = position.narrowed()
    words = WordCount(len(counted.candidates), counted != position)
    return WeakGuess(counted, words, earlier, played, best)


def reason(position, guesses, best, answer="HATCH", risk=0):
    words = guesses.split()
    played = Suggestion(words[-1], 2.5, risk)
    return weak_guess(position, words, answer, played, Suggestion(best, 2, 0)).reason()


BLIMP_IS_BETTER = (
    "BLIMP tests {}, which {} lacks. It leaves at most 1 of the 5 words, and {} can leave {}."
)


@pytest.mark.parametrize(
    ("guesses", "attempts", "code", "text"),
    [
        (
            "BLIMP MATCH",
            6,
            "no_information",
            "HATCH was the only word left, so there was nothing to test. "
            "MATCH could not be the answer, because the letter M was already ruled out.",
        ),
        (
            "ZZZZZ",
            6,
            "no_information",
            "ZZZZZ gets the same hints from each of the 5 words. "
            + BLIMP_IS_BETTER.format("B, L, M and P", "ZZZZZ", "ZZZZZ", 5),
        ),
        (
            "BLZMZ WATCH",
            6,
            "unlikely_answer",
            "WATCH fitted the hints, but it is not one of this game's answers. "
            "HATCH fitted too, and was likelier.",
        ),
        (
            "BLZMZ PRIZE",
            6,
            "time_to_guess",
            "PRIZE could not be the answer, because the letter Z was already ruled out. "
            "It was time to try HATCH.",
        ),
        (
            "ZZZZH BLIMP",
            2,
            "time_to_guess",
            "BLIMP could not be the answer, because letter 5 had to be H. "
            "On the last attempt, play a word that can win, such as BATCH.",
        ),
        (
            "MATCH",
            2,
            "risk_of_losing",
            "With 2 attempts left for 5 words, MATCH was more likely to lose than BLIMP. "
            + BLIMP_IS_BETTER.format("B, L and P", "MATCH", "MATCH", 4),
        ),
        (
            "ZONED BONUS",
            6,
            "ruled_out_letter",
            "BONUS uses O and N, which were already ruled out. "
            + BLIMP_IS_BETTER.format("L, M and P", "BONUS", "BONUS", 4),
        ),
        (
            "ZZZZA BQQQA",
            6,
            "same_wrong_place",
            "BQQQA puts A back in place 5, where it was already yellow. "
            + BLIMP_IS_BETTER.format("L, M and P", "BQQQA", "BQQQA", 4),
        ),
        (
            "ZATCZ MATCH",
            6,
            "few_new_letters",
            "MATCH tries 2 new letters, and BLIMP tries 5. "
            + BLIMP_IS_BETTER.format("B, L and P", "MATCH", "MATCH", 4),
        ),
        ("MATCH", 6, "weaker_test", BLIMP_IS_BETTER.format("B, L and P", "MATCH", "MATCH", 4)),
    ],
)
def test_a_weak_guess_gets_the_first_reason_that_applies(guesses, attempts, code, text):
    reviewer = Reviewer(Opening(listed(RHYMES, [PROBE], attempts=attempts)))
    step = reviewer.review(guesses.split(), "HATCH").steps[-1]
    assert step.reason_code == code
    assert step.reason.startswith(f"{text} Expected guesses: {step.expected:.2f} with {step.word}")


@pytest.mark.parametrize(
    ("risks", "ending"),
    [
        ((0, 0), ""),
        ((0.25, 0.25), ""),
        ((2 / 3, 0.125), " Chance of losing: 66.7% with MATCH, and 12.5% with BLIMP."),
        ((0, 0.0002), " Chance of losing: 0% with MATCH, and 0.02% with BLIMP."),
    ],
)
def test_a_reason_ends_with_the_expected_guesses_and_the_chances_if_they_differ(risks, ending):
    figures = reasons.Prospects(Suggestion("MATCH", 2.6, risks[0]), Suggestion(PROBE, 2, risks[1]))
    assert str(figures) == f"Expected guesses: 2.60 with MATCH, and 2.00 with BLIMP.{ending}"


def test_a_likelier_word_is_not_named_unless_it_is_the_best_guess():
    words = dict.fromkeys(RHYMES, ANSWER) | {"BATBH": RARE, PROBE: COMMON}
    text = str(reason(graded(words), "ZZZZH BATBH", PROBE))
    assert text.startswith("BATBH fitted the hints, but it is a rare word. BLIMP tests")


@pytest.mark.parametrize(
    ("word", "grade", "why"),
    [
        ("BATCH", COMMON, Unlikely.SELDOM),
        ("BATCH", UNCOMMON, Unlikely.SELDOM),
        ("BATCH", RARE, Unlikely.RARE),
        ("BATCH", OBSCURE, Unlikely.RARE),
        ("BATHS", INFLECTED, Unlikely.PLURAL),
        ("BATED", INFLECTED, Unlikely.PAST_TENSE),
        ("BATCH", UNKNOWN, Unlikely.UNKNOWN),
    ],
)
def test_a_word_is_called_rare_only_if_it_is_graded_so(word, grade, why):
    position = graded({"HATCH": ANSWER, word: grade}, familiar=())
    facts = reason(position, f"ZZZZZ {word}", "HATCH").facts
    assert facts == (reasons.UnlikelyAnswer(word, why, "HATCH"),)


def test_among_very_many_words_an_unlikely_one_is_judged_as_a_test():
    assert reason(builtin(exact=False).position, "FUZZY MAMMA", "TRACE", "STERN").code == (
        "few_new_letters"
    )


@pytest.mark.parametrize(
    ("guesses", "best", "code", "code_if_the_best_is_free_of_it"),
    [
        ("ZZZZQ BZXYW", "BLQMP", "weaker_test", "ruled_out_letter"),  # Another ruled-out letter.
        ("ZZZZA BQXYA", "BLMPA", "weaker_test", "same_wrong_place"),
    ],
)
def test_a_fault_that_the_best_guess_shares_is_no_reason(
    guesses, best, code, code_if_the_best_is_free_of_it
):
    assert reason(listed(RHYMES), guesses, best).code == code
    assert reason(listed(RHYMES), guesses, PROBE).code == code_if_the_best_is_free_of_it


@pytest.mark.parametrize(
    ("grade", "code"), [(RARE, "few_new_letters"), (COMMON, "unlikely_answer")]
)
def test_a_rare_word_is_not_blamed_if_the_best_guess_is_as_rare(grade, code):
    words = dict.fromkeys(RHYMES, ANSWER) | {"BATBH": RARE, PROBE: grade}
    assert reason(graded(words), "ZZZZH BATBH", PROBE).code == code


@pytest.mark.parametrize(("risk", "code"), [(0.04, "weaker_test"), (0.05, "risk_of_losing")])
def test_only_a_real_risk_is_the_reason(risk, code):
    assert reason(listed(RHYMES), "MATCH", PROBE, risk=risk).code == code


def test_a_quicker_guess_can_only_be_weak_for_its_risk():
    quick, safe = Suggestion("MATCH", 2, 0.84), Suggestion(PROBE, 2.1, 0.8)
    assert (
        weak_guess(listed(RHYMES), ["MATCH"], "HATCH", quick, safe).reason().code
        == "risk_of_losing"
    )


@pytest.mark.parametrize(
    ("size", "best", "code"),
    [(3, "BATCH", "time_to_guess"), (4, "BATCH", "weaker_test"), (3, PROBE, "weaker_test")],
)
def test_it_is_time_to_guess_only_with_few_words_and_a_best_guess_that_can_win(size, best, code):
    assert reason(listed(RHYMES[:size]), "BQXYZ", best).code == code


def test_a_first_guess_is_not_blamed_for_being_an_unlikely_answer():
    words = dict.fromkeys(RHYMES, ANSWER) | {"BQXYZ": RARE, PROBE: COMMON}
    assert reason(graded(words), "BQXYZ", PROBE).code == "weaker_test"


def test_a_grey_tile_rules_out_a_place_for_a_letter_that_is_elsewhere():
    fact = reason(listed(["HATCH"]), "TZZTZ HAQTH", "HATCH").facts[-1]
    assert fact.ignored == NotInPlace("T", 3)


@pytest.mark.parametrize(
    ("measure", "figures"),
    [
        (Measure.MOST_LEFT, "leaves at most 2 of the 9 likely words, and MATCH can leave 3"),
        (Measure.AVERAGE_LEFT, "leaves 2 of the 9 likely words on average, and MATCH leaves 3"),
        (Measure.GUESSES, "finds the answer sooner on average"),
    ],
)
def test_each_figure_is_said_of_the_right_guess(measure, figures):
    fact = reasons.BetterGuess(
        "MATCH",
        PROBE,
        "",
        by_places=False,
        is_likelier=False,
        words=WordCount(9, likely=True),
        measure=measure,
        yours=3,
        theirs=2,
    )
    assert str(fact) == f"BLIMP {figures}."
    likelier = str(fact._replace(is_likelier=True))
    assert likelier == f"BLIMP had a better chance of being the answer. It {figures}."


@pytest.mark.parametrize(
    ("words", "guess", "best", "letters", "by_places"),
    [
        ("DECAL FECAL FERAL LEGAL REGAL", "LEGAL", "REGAL", "R", False),
        ("LEAST SLATE STALE STEAL TALES", "ZZZZE", "STEAL", "", True),  # All have the same letters.
        ("EATER HATER LATER WATER", "LATER", "ELBOW", "W", True),  # W can't tell EATER from HATER.
    ],
)
def test_the_advantage_is_put_down_to_its_real_cause(words, guess, best, letters, by_places):
    better = reason(listed(words.split()), guess, best, answer=words[:5]).facts[-1]
    assert (better.letters, better.by_places) == (letters, by_places)
    assert ("more useful places" in str(better)) == by_places


@pytest.mark.parametrize(
    ("earlier", "word", "ignored", "cause"),
    [
        ("ZZZZZ", "HATCZ", AtMost("Z", 0), "the letter Z was already ruled out"),
        ("ZAAZZ", "HAACH", AtMost("A", 1), "it uses A too many times"),
        ("ZZZZH", "HATCQ", InPlace("H", 4), "letter 5 had to be H"),
        ("TZZZZ", "HAQCH", AtLeast("T", 1), "it has no T"),
        ("ZHHZZ", "HATCQ", AtLeast("H", 2), "it needed H 2 times"),
        ("TZZZZ", "TAQCH", NotInPlace("T", 0), "the letter T could not be in place 1"),
        ("ZATTZ", "HAHTH", InPlace("T", 2), "letter 3 had to be T"),
    ],
)
def test_a_guess_that_could_not_win_is_shown_one_hint_that_it_ignored(
    earlier, word, ignored, cause
):
    fact = reason(listed(["HATCH"]), f"{earlier} {word}", "HATCH").facts[-1]
    assert fact == reasons.CouldNotWin(word, ignored)
    assert str(fact) == f"{word} could not be the answer, because {cause}."


class Checker:
    """Checks each kind of fact about one weak guess."""

    def __init__(self, weak, all_words):
        self.weak, self.word, self.best = weak, weak.played.word, weak.best.word
        self.left, self.pool = weak.position.candidates, weak.position.words
        self.has_rarer = sum(map(self.fits, all_words)) > len(self.left)
        self.tiles = [tile for row in weak.earlier for tile in zip(*row, range(3), strict=True)]

    def check(self, fact):
        assert getattr(fact, "best", self.best) == self.best
        assert getattr(fact, "words", None) in (None, (len(self.left), self.has_rarer))
        self.check_kind(fact)

    @singledispatchmethod
    def check_kind(self, fact):
        pytest.fail(f"nothing checks {fact!r}")

    def fits(self, word):
        return all(mark(row.word, word) == row for row in self.weak.earlier)

    def chance(self, word):
        return self.pool.weights[word] / self.weak.position.weight if word in self.left else 0

    def sizes(self, guess):
        """For each word, how many would be left if it were the answer."""
        hints = Counter(mark(guess, word) for word in self.left)
        return {word: hints[mark(guess, word)] for word in self.left}

    def ruled_out(self, word):
        tried = {letter for letter, _, _ in self.tiles}
        return set(word) & (tried - {letter for letter, hint, _ in self.tiles if hint != "I"})

    def yellow_again(self, word):
        return [place for letter, hint, place in self.tiles if (word[place], "P") == (letter, hint)]

    @check_kind.register
    def _(self, fact: reasons.UnlikelyAnswer):
        assert self.fits(self.word)
        assert fact.likelier == (self.best if self.best in self.left else None)
        assert self.chance(fact.likelier or self.left[0]) > self.chance(self.word)
        assert self.pool.grade(self.best) < self.pool.grade(self.word)

    @check_kind.register
    def _(self, fact: reasons.OnlyWordLeft):
        assert ((fact.word,), fact.likely) == (self.left, self.has_rarer)

    @check_kind.register
    def _(self, fact: reasons.SameHints):
        assert len({mark(self.word, word) for word in self.left}) == 1

    @check_kind.register
    def _(self, fact: reasons.CouldNotWin):
        assert self.word not in self.left
        assert (fact.ignored is None) == self.fits(self.word)
        if isinstance(fact.ignored, NotInPlace):
            letter, place = fact.ignored
            assert [it for it in (self.word, *self.left) if it[place] == letter] == [self.word]
        elif fact.ignored:
            assert not fact.ignored.met_by(self.word)
            assert all(map(fact.ignored.met_by, self.left))

    @check_kind.register
    def _(self, fact: reasons.TimeToGuess):
        assert self.best in self.left
        assert fact.is_last_attempt == (self.weak.position.attempts_left == 1)

    @check_kind.register
    def _(self, fact: reasons.RiskOfLosing):
        assert fact.attempts == self.weak.position.attempts_left
        assert self.weak.played.chance_of_loss > self.weak.best.chance_of_loss

    @check_kind.register
    def _(self, fact: reasons.RuledOutLetters):
        assert set(fact.letters) == self.ruled_out(self.word)
        assert not self.ruled_out(self.best)

    @check_kind.register
    def _(self, fact: reasons.SameWrongPlace):
        assert fact.place in self.yellow_again(self.word)
        assert not self.yellow_again(self.best)

    @check_kind.register
    def _(self, fact: reasons.FewNewLetters):
        tried = {letter for letter, _, _ in self.tiles}
        assert fact.new == len(set(self.word) - tried)
        assert fact.new < fact.best_new == len(set(self.best) - tried)

    @check_kind.register
    def _(self, fact: reasons.BetterGuess):
        for letter in fact.letters:
            assert letter in set(self.best) - set(self.word)
            assert len({letter in word for word in self.left}) == 2
        assert not fact.is_likelier or self.chance(self.best) > self.chance(self.word)
        for figure, guess in ((fact.yours, self.weak.played), (fact.theirs, self.weak.best)):
            sizes = self.sizes(guess.word)
            true, error = {
                Measure.MOST_LEFT: (max(sizes.values()), 0),
                Measure.AVERAGE_LEFT: (sum(self.chance(it) * sizes[it] for it in sizes), 0.05),
                Measure.GUESSES: (guess.expected_guesses, 0.005),
            }[fact.measure]
            assert abs(figure - true) <= (0.5 if figure >= 10 else error) + 1e-9
        assert fact.theirs < fact.yours


words = st.text("ABCDEF", min_size=3, max_size=3)


@settings(max_examples=400)
@given(
    st.dictionaries(words, st.sampled_from([ANSWER, ANSWER, *Likelihood]), min_size=8, max_size=60),
    st.lists(st.text("ABCDEFXY", min_size=3, max_size=3), min_size=1, max_size=4),
    st.sampled_from([None, None, *HardRule]),
    st.integers(1, 6),
)
def test_every_fact_of_every_reason_is_true(grades, guesses, hard, attempts):
    answer, position = max(grades), graded(grades, hard, attempts)
    guesses = [guess for guess in guesses if guess != answer] + [answer]
    for turn, step in enumerate(Reviewer(Opening(position)).review(guesses, answer).steps, 1):
        assert (step.reason is not None) == (step.skill < (75 if turn == 1 else 90))
        if step.reason:
            weak = weak_guess(position, guesses[:turn], answer, step.prospects, step.best_prospects)
            assert str(weak.reason()) == step.reason
            for fact in weak.reason().facts:
                Checker(weak, grades).check(fact)
