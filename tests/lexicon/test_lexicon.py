"""The built-in words, which must never change once released."""

import hashlib
import re
from datetime import date
from importlib.resources import files

import pytest

from wordle_cli.domain.daily import Daily, Visit
from wordle_cli.domain.ports import BUILTIN_LENGTHS, Familiarity
from wordle_cli.lexicon import BuiltinLexicon

LEXICON = BuiltinLexicon()
FROZEN = {
    "answers-5.txt": "704ab99631c124b7f000ba2ff69c9b01c917c95b2abcba331729f64c62b38aac",
    "guesses-5.txt": "68cb38c3df378d18beb5d38b21cc920a941d4136f48efd19a2e04c4e664f4a02",
}


def shipped(name):
    return files("wordle_cli.lexicon").joinpath(name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", FROZEN)
def test_the_lists_are_frozen(name):
    """Dates and saved sessions refer to these words. Don't update a hash: see docs/words.md."""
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
    assert Daily(LEXICON).guess(Visit("Ann", day, day), answer).status == "won"


def test_every_word_is_five_capitals_and_every_answer_can_be_guessed():
    assert all(re.fullmatch("[A-Z]{5}", word) for word in LEXICON.guesses(5))
    assert LEXICON.guesses(5).issuperset(LEXICON.answers(5))


def test_there_are_years_of_answers_with_no_repeat():
    assert len(set(LEXICON.answers(5))) == len(LEXICON.answers(5)) >= 2000


def test_real_words_are_accepted():
    assert len(LEXICON.guesses(5)) >= 12_900
    assert LEXICON.guesses(5).issuperset(["ADMIN", "EMOJI", "SAUTE", "SALET", "COVID", "FIBRE"])


@pytest.mark.parametrize("word", ["BLEED", "TWEED", "ATLAS", "FOCUS", "EMOJI", "LATTE", "SUSHI"])
def test_familiar_words_are_answers_whatever_their_ending_or_age(word):
    assert word in LEXICON.answers(5)


@pytest.mark.parametrize(
    "word",
    ["TERMS", "ASKED", "FREED", "MENUS", "ELVES", "WOMEN", "GIPSY", "WHORE", "APTER", "GONNA"],
)
def test_inflections_slurs_and_oddities_are_only_guesses(word):
    assert word in LEXICON.guesses(5)
    assert word not in LEXICON.answers(5)


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_every_guess_has_a_familiarity_and_the_answers_have_their_own(length):
    grades = LEXICON.familiarity(length)
    assert list(grades) == sorted(LEXICON.guesses(length))
    answers = {word for word, grade in grades.items() if grade is Familiarity.ANSWER}
    assert answers == set(LEXICON.answers(length))


@pytest.mark.parametrize(
    ("grade", "words"),
    [
        (Familiarity.EVERYDAY, "GUANO FIBRE"),
        (Familiarity.UNCOMMON, "PARER"),
        (Familiarity.RARE, "THIOL"),
        (Familiarity.OBSCURE, "SOARE"),
        (Familiarity.INFLECTED, "CATS MENUS BOXES CRIED ELVES WIVES BAKED FREED BATTED WALKED"),
    ],
)
def test_other_guesses_are_graded_by_rarity_unless_they_are_inflected(grade, words):
    assert {LEXICON.familiarity(len(word))[word] for word in words.split()} == {grade}


def test_the_licences_ship_with_the_words():
    assert "Copyright 2000-2018 by Kevin Atkinson" in shipped("LICENSES.txt")
    assert "Sindre Sorhus" in shipped("LICENSES.txt")
