"""Codes are in people's chats, so they mean the same in every release."""

import hashlib
from string import ascii_uppercase, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import refusal

from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.solo import challenge
from wordle_cli.domain.solo.challenge import code_of, word_of
from wordle_cli.lexicon import BuiltinLexicon

words = st.text(ascii_uppercase, min_size=4, max_size=8)


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("MOON", "AFXAA3B"),
        ("BANJO", "UE3F3ZU5"),
        ("PLANET", "YA66MYXD9"),
        ("HERMIONE", "PJJ3PEAS6J6"),
    ],
)
def test_a_word_keeps_its_code(word, code):
    assert (code_of(word.lower()), word_of(f" {code.lower()} ")) == (code, word)


def test_the_codes_of_the_builtin_answers_are_frozen():
    answers = [word for length in BUILTIN_LENGTHS for word in BuiltinLexicon().answers(length)]
    digest = hashlib.sha256(" ".join(map(code_of, answers)).encode()).hexdigest()
    assert digest == "ff79ee7ab4480d55a2bdc3e8a44dbb5e5c47e59baaa372e9b70858286ab625ac"


@given(words)
def test_a_code_is_three_characters_longer_and_leads_back(word):
    assert (len(code_of(word)), word_of(code_of(word))) == (len(word) + 3, word)


@settings(max_examples=40)
@given(words)
def test_any_one_slip_or_swap_is_caught(word):
    code = code_of(word)
    slips = {
        code[:n] + c + code[n + 1 :] for n in range(len(code)) for c in ascii_uppercase + digits
    }
    swaps = {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    assert {refusal(word_of, wrong).code for wrong in (slips | swaps) - {code}} == {"invalid_code"}


@pytest.mark.parametrize("place", range(5))
def test_no_character_of_a_code_follows_from_one_letter(place):
    alike = [word for word in BuiltinLexicon().answers(5) if word[place] == "E"]
    assert all(len(set(column)) > 5 for column in zip(*map(code_of, alike), strict=True))


@pytest.mark.parametrize("text", ["", "ZZZZZZZZ", "2" * 6, "2" * 12, "UE3F3ZU", "ß" * 8])
def test_what_is_no_code(text):
    assert refusal(word_of, text).code == "invalid_code"


@pytest.mark.parametrize("letters", BUILTIN_LENGTHS)
def test_a_code_with_a_right_checksum_and_too_large_a_value_is_invalid(letters):
    def code(value):
        return challenge._written(value * challenge._PRIME, challenge._DIGITS, letters + 3)

    assert len(word_of(code(26**letters - 1))) == letters
    assert refusal(word_of, code(26**letters)).code == "invalid_code"


@pytest.mark.parametrize("text", ["fly", "strawberry", "r2d2", "maße", "Zoë Li"])
def test_what_cannot_be_a_challenge(text):
    assert refusal(code_of, text).code == "invalid_word"
