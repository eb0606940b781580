"""The built-in words, which must never change once released."""

import hashlib
import re
import subprocess
import sys
from datetime import date
from importlib.resources import files

import pytest
from make_lexicon import labelled

from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Likelihood
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.lexicon import BuiltinLexicon

LEXICON = BuiltinLexicon()
FROZEN = {
    "answers-4.txt": "5cb736cf08194978e4e95d8cd09c52265b634fd782c1ae0813755d2eaa876eb6",
    "answers-5.txt": "704ab99631c124b7f000ba2ff69c9b01c917c95b2abcba331729f64c62b38aac",
    "answers-6.txt": "d37f98a9a362e71e8dafcd8fa78ed9d2a9c65aec86bbc6156d14abb497d17664",
    "answers-7.txt": "18705fa6dfa6f60c864b67dca98492643dab59aaf7d230866b51356aad8d81bd",
    "answers-8.txt": "a5482521e891356d334cd72e442b7b2c99cbb1c3b1a582c56a98aa3dd80bbd49",
    "guesses-4.txt": "478dff77fe67bffe0cbbb498c5a688ac51ae957db5d6e3781b21381c9098cf95",
    "guesses-5.txt": "68cb38c3df378d18beb5d38b21cc920a941d4136f48efd19a2e04c4e664f4a02",
    "guesses-6.txt": "852577aa6e4b8b79888eb4fbbee30d6fccf16da6035b353a984718c46a88f2ed",
    "guesses-7.txt": "a95f1480ac25a73e9ed04a7b2f5ec3aec5a5c2d34db7be9ff681bccf704bcc11",
    "guesses-8.txt": "ba5fbeed6e64b2741933d21ba40c2fc3bf5f9b44b19f8862211f3dc5f9c6693b",
}


def shipped(name):
    return files("wordle_cli.lexicon").joinpath(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", FROZEN)
def test_the_lists_are_frozen(name):
    """Saved sessions refer to these words. Don't update a hash: see docs/internals/words.md."""
    assert hashlib.sha256(shipped(name).encode()).hexdigest() == FROZEN[name]


@pytest.mark.parametrize(
    ("day", "answer"),
    [
        (date(2026, 1, 1), "UNCUT"),
        (date(2026, 1, 2), "ETHER"),
        (date(2026, 12, 25), "AVAIL"),
        (date(2028, 2, 29), "WISPY"),
        (date(2032, 1, 27), "DRYER"),
        (date(2032, 1, 28), "UNCUT"),  # The list wraps.
    ],
)
def test_a_date_keeps_its_word(day, answer):
    assert Daily("Ann", day, day).guess(SessionState.empty(LEXICON).solo, answer).status == "won"


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_every_word_is_capitals_of_its_length_and_every_answer_can_be_guessed(length):
    assert all(map(re.compile("[A-Z]" * length).fullmatch, LEXICON.guesses(length)))
    assert LEXICON.guesses(length).issuperset(LEXICON.answers(length))


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_there_are_years_of_answers_with_no_repeat(length):
    assert len(set(LEXICON.answers(length))) == len(LEXICON.answers(length)) >= 1500


def those_in(listed, words):
    return " ".join(word for word in words.split() if word in listed(len(word)))


def test_real_words_are_accepted():
    words = "WIFI ADMIN EMOJI SAUTE SALET COVID FIBRE COLOUR SUDOKU THEATRE KOMBUCHA"
    assert those_in(LEXICON.guesses, words) == words


def test_familiar_words_are_answers_whatever_their_ending_or_age():
    words = "LENS BLEED TWEED ATLAS FOCUS EMOJI LATTE SUSHI SPRING HUNDRED PLATYPUS"
    assert those_in(LEXICON.answers, words) == words


@pytest.mark.parametrize(
    "words",
    [
        "MICE TEED TERMS ASKED FREED MENUS ELVES WOMEN AGREED ASKING CHILDREN",
        "JOHN FRENCH",
        "DYKE GIPSY WHORE BASTARD",
        "APTER GONNA GRAFFITO",
    ],
)
def test_inflections_names_slurs_and_oddities_are_only_guesses(words):
    assert those_in(LEXICON.guesses, words) == words
    assert those_in(LEXICON.answers, words) == ""


def test_a_length_is_read_only_when_it_is_used():
    program = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "from wordle_cli.lexicon import BuiltinLexicon\n"
        "BuiltinLexicon().guesses(6)"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert re.findall(r"[\w-]+\.txt$", opened, re.MULTILINE) == ["guesses-6.txt"]


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_every_guess_has_a_likelihood_and_the_answers_have_their_own(length):
    grades = LEXICON.likelihood(length)
    assert list(grades) == sorted(LEXICON.guesses(length))
    answers = {word for word, grade in grades.items() if grade is Likelihood.ANSWER}
    assert answers == set(LEXICON.answers(length))


@pytest.mark.parametrize(
    ("grade", "words"),
    [
        (Likelihood.COMMON, "GUANO FIBRE"),
        (Likelihood.UNCOMMON, "ADMIX"),
        (Likelihood.RARE, "THIOL"),
        (Likelihood.OBSCURE, "SOARE"),
        (Likelihood.INFLECTED, "CATS MENUS BOXES CRIED ELVES WIVES BAKED FREED BATTED WALKED"),
    ],
)
def test_other_guesses_are_graded_by_rarity_unless_they_are_inflected(grade, words):
    assert {LEXICON.likelihood(len(word))[word] for word in words.split()} == {grade}


def likely(length):
    return {it for it, grade in LEXICON.likelihood(length).items() if grade <= Likelihood.COMMON}


def test_words_that_people_know_are_likely_although_a_dictionary_finds_them_rare():
    assert those_in(likely, "MORPH SERIF GUNKY UMAMI") == "MORPH SERIF GUNKY UMAMI"


def test_little_known_words_and_odd_spellings_are_not_likely():
    assert those_in(likely, "UMIAK SLILY CLIPT") == ""


def test_the_likely_words_are_few_enough_to_plan_for():
    assert len(likely(5)) < 3300


def test_every_labelled_word_has_the_grade_of_its_label():
    assert labelled("added_likely.txt") <= likely(5)
    assert not labelled("excluded_likely.txt") & likely(5)


def test_familiar_is_not_the_same_as_likely():
    familiar = "TIDES RULES WOMEN ASKED FIBRE THIS PLAYING CHILDREN"
    assert those_in(LEXICON.familiar, familiar) == familiar
    assert those_in(LEXICON.familiar, "CLIPT HEWER DICTA FURLS WRYER SOARE WHORE SEMEN") == ""
    assert LEXICON.likelihood(5)["TIDES"] is Likelihood.INFLECTED


def test_offensive_words_are_listed_in_every_form_and_innocent_ones_are_not():
    offensive = "SPIC SPICK SPICS COONS DYKED FAGGY LESBO SLUTS WHORING NIGGERS BITCHIER"
    assert those_in(LEXICON.offensive, offensive) == offensive
    innocent = "SPADE SPICE PRICK SCRAP SHELL BIGGER COCKPIT RACCOON SQUAWK NIGGLE SHITAKE"
    assert those_in(LEXICON.offensive, innocent) == ""


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_offensive_words_are_guesses_but_never_answers_or_familiar(length):
    assert LEXICON.offensive(length) | LEXICON.familiar(length) <= LEXICON.guesses(length)
    assert LEXICON.familiar(length).issuperset(LEXICON.answers(length))
    assert not LEXICON.offensive(length) & LEXICON.familiar(length)


def test_the_licences_ship_with_the_words():
    assert "Copyright 2000-2018 by Kevin Atkinson" in shipped("LICENSES.txt")
    assert "Marc Brysbaert" in shipped("LICENSES.txt")
    assert "Sindre Sorhus" in shipped("LICENSES.txt")
