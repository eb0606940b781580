import pytest
from bad_input import bad_input
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.domain.hints import Row
from wordle_cli.errors import BadInput
from wordle_cli.readers.clues import read_clue

HINTS = [
    "IPIIC",
    "ipiic",
    "BYBBG",
    "bybbg",
    "01002",
    "⬛🟨⬛⬛🟩",
    "⬜\ufe0f🟨⬜\ufe0f⬜\ufe0f🟩",
    "⬛🟦⬜⬛🟧",
    ".+..#",
    "-y_Xg",
    "x1.-2",
    "_P..C",
    "b y b b g",
    "⬛ 🟨 ⬛ ⬛ 🟩",
]


@pytest.mark.parametrize("hints", HINTS)
@pytest.mark.parametrize("form", ["CRANE={}", "crane:{}", " crane  {} ", "Crane = {}"])
def test_every_usual_way_to_type_a_clue_means_the_same(form, hints):
    assert read_clue(form.format(hints)) == Row("CRANE", "IPIIC")
    assert read_clue(form.format(hints), suggested="SLATE") == Row("CRANE", "IPIIC")


@pytest.mark.parametrize("hints", HINTS)
def test_hints_alone_are_for_the_suggested_word(hints):
    assert read_clue(hints, suggested="SLATE") == Row("SLATE", "IPIIC")


def test_a_word_is_never_taken_for_hints():
    assert read_clue("piggy bybbg", suggested="SLATE") == Row("PIGGY", "IPIIC")
    with bad_input("has no hints"):
        read_clue("crony", suggested="SLATE")


def test_three_dots_that_a_phone_has_joined_are_three_hints():
    assert read_clue("crane …gg") == Row("CRANE", "IIICC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("CRANE", "has no hints"),
        ("crane:bybbg south:gybbb", "is more than one clue"),
        ("=IPIIC", "is not a word and its hints"),
        ("CR4NE=IPIIC", "is not a word and its hints"),
        ("STRAßE=IIIIIII", "is not a word and its hints"),
        ("CRANE=", "has 0 hints for 5 letters"),
        ("CRANE=IPII", "has 4 hints for 5 letters"),
        ("CRANE=IPIIQ", 'has "Q", which is not a hint'),
        ("CRANE=IPI=C", 'has "=", which is not a hint'),
        ("CRANE=BYBBC", "mixes two kinds of hint"),
        ("CRANE=0100🟩", "mixes two kinds of hint"),
    ],
)
def test_a_bad_clue_is_quoted_with_its_fault(text, cause):
    with pytest.raises(BadInput) as refusal:
        read_clue(text)
    assert refusal.value.detail.startswith(f'"{text}" {cause}')


@given(st.text("AbCIPgy012=: .🟩ß", max_size=12), st.sampled_from([None, "CAT"]))
def test_any_text_is_a_whole_clue_or_is_refused(text, suggested):
    try:
        word, hints = read_clue(text, suggested)
    except BadInput:
        return
    assert word.isupper()
    assert len(word) == len(hints)
    assert set(hints) <= set("CPI")
