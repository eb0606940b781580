"""Each language's letters, its keyboard, and the rules of the game over its alphabet."""

import unicodedata
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_cli.domain.alphabet import ENGLISH, KEYBOARD_LAYOUTS, LANGUAGES
from wordle_cli.domain.hard_mode import HardRule, allowed
from wordle_cli.domain.hints import mark

every_alphabet = pytest.mark.parametrize("alphabet", LANGUAGES.values(), ids=list(LANGUAGES))
NOT_ENGLISH = [alphabet for alphabet in LANGUAGES.values() if alphabet != ENGLISH]
A_TO_Z = set("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


def small_letters(word, alphabet):
    """Return a word as its language writes it in small letters."""
    if alphabet.code == "tr":
        word = word.replace("İ", "i").replace("I", "ı")
    return word.lower()


def test_each_language_has_its_letters():
    extra = dict.fromkeys(["en", "fr", "it", "nl", "pt"], "")
    extra |= {"es": "Ñ", "de": "ÄÖÜẞ", "sv": "ÅÄÖ", "fi": "ÅÄÖ", "da": "ÆØÅ", "no": "ÆØÅ"}
    extra |= {"pl": "ĄĆĘŁŃÓŚŹŻ", "tr": "ÇĞİÖŞÜ"}
    expected = {code: A_TO_Z | set(letters) for code, letters in extra.items()}
    expected["el"] = set(map(chr, range(0x391, 0x3AA))) - {"\u03a2"}
    expected["ru"] = set(map(chr, range(0x410, 0x430)))
    assert {code: set(LANGUAGES[code].letters) for code in expected} == expected


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("en", " apple\n", "APPLE"),
        ("es", "niños árbol pingüino", "NIÑOS ARBOL PINGUINO"),
        ("pt", "maçãs limão piñon", "MACAS LIMAO PINON"),
        ("fr", "cœur Œuvre cæcum naïve ﬁlle", "COEUR OEUVRE CAECUM NAIVE FILLE"),
        ("it", "perché smørrebrød złoty đak", "PERCHE SMORREBROD ZLOTY DAK"),
        ("nl", "ĳzer Ĳs ijs reëel", "IJZER IJS IJS REEEL"),
        ("de", "größe GRÖẞE grösse café", "GRÖẞE GRÖẞE GRÖSSE CAFE"),
        ("sv", "åsna idé müsli æøö", "ÅSNA IDE MUSLI AEOÖ"),
        ("fi", "pöytä šakki", "PÖYTÄ SAKKI"),
        ("da", "æbler søster én ǻǿǽ œ", "ÆBLER SØSTER EN ÅØÆ OE"),
        ("no", "blåbær fôr", "BLÅBÆR FOR"),
        ("pl", "żółć źdźbło gęś café", "ŻÓŁĆ ŹDŹBŁO GĘŚ CAFE"),
        ("tr", "kilit", "KİLİT"),
        ("tr", "kılıç KILIÇ İzmir yağış", "KILIÇ KILIÇ İZMİR YAĞIŞ"),
        ("tr", "kâğıt millî MİLLÎ i\u0307l", "KAĞIT MİLLİ MİLLİ İL"),
        ("de", "İzmir kılıç", "IZMIR KILIC"),
        ("el", "σοφός Άλφα προϊόν ταΐζω ΰ ᾠδή", "ΣΟΦΟΣ ΑΛΦΑ ΠΡΟΙΟΝ ΤΑΙΖΩ Υ ΩΔΗ"),
        ("ru", "ёлка ЁЖ йогурт за\u0301мок", "ЕЛКА ЕЖ ЙОГУРТ ЗАМОК"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_what_typed_words_become(code, typed, word, form):
    alphabet = LANGUAGES[code]
    assert alphabet.normalize(unicodedata.normalize(form, typed)) == word
    assert all(map(alphabet.is_word, word.split()))


@pytest.mark.parametrize(
    ("code", "typed", "kept"),
    [
        ("en", "café", "café"),
        ("en", "straße", "straße"),
        ("en", "ﬁx", "ﬁx"),
        ("en", "kılıc", "kılıc"),
        ("fr", "straße", "STRAẞE"),
        ("fr", "l'eau", "L'EAU"),
        ("da", "þing", "ÞING"),
        ("es", "aйb", "AЙB"),
        ("es", "1ª", "1ª"),
        ("es", "aΐ", "Aΐ"),
        ("el", "σοφόs", "ΣΟΦΟS"),
        ("ru", "їжак", "ЇЖАК"),
        ("ru", "ice", "ICE"),
        ("de", "日本", "日本"),
    ],
)
def test_a_letter_outside_the_alphabet_is_kept_so_that_the_word_is_refused(code, typed, kept):
    assert LANGUAGES[code].normalize(typed) == kept
    assert not LANGUAGES[code].spells(kept)


def test_a_word_has_from_1_to_64_capitals():
    greek = LANGUAGES["el"]
    assert [greek.is_word("Ω" * length) for length in (0, 1, 64, 65)] == [False, True, True, False]
    assert not greek.is_word("ΩωΩ")


@every_alphabet
def test_every_letter_can_be_typed_small_or_as_a_capital(alphabet):
    for letter in alphabet.letters:
        assert alphabet.normalize(letter) == letter
        assert alphabet.normalize(small_letters(letter, alphabet)) == letter


# Latin, Greek and Cyrillic letters with every accent, and then anything at all.
TEXT = st.text(
    st.characters(max_codepoint=0x52F)
    | st.characters(min_codepoint=0x1E00, max_codepoint=0x1FFF)
    | st.sampled_from(" iIıİßẞ\u0301\u0303\u0307\u0308\u0345")
    | st.characters(),
    max_size=8,
)


@given(TEXT)
def test_normalizing_twice_changes_nothing(text):
    for alphabet in LANGUAGES.values():
        word = alphabet.normalize(text)
        assert alphabet.normalize(word) == word


@pytest.mark.parametrize("code", ["es", "tr", "el", "ru"])
def test_no_european_character_changes_a_second_time(code):
    once = LANGUAGES[code].normalize(" ".join(map(chr, [*range(0x530), *range(0x1E00, 0x2000)])))
    assert LANGUAGES[code].normalize(once) == once


@given(TEXT)
def test_composed_and_decomposed_text_are_the_same_word(text):
    for alphabet in NOT_ENGLISH:
        assert alphabet.normalize(unicodedata.normalize("NFD", text)) == alphabet.normalize(text)


@given(TEXT)
def test_no_letter_is_ever_dropped(text):
    letters = sum(map(str.isalpha, unicodedata.normalize("NFC", text)))
    for alphabet in NOT_ENGLISH:
        assert sum(map(str.isalpha, alphabet.normalize(text))) >= letters


@given(TEXT)
def test_english_takes_a_to_z_and_nothing_else(text):
    is_plain = text.strip().isascii() and text.strip().isalpha()
    assert ENGLISH.spells(ENGLISH.normalize(text)) == is_plain


@every_alphabet
def test_every_keyboard_has_each_letter_once_and_fits_the_screen(alphabet):
    for layout in (None, *KEYBOARD_LAYOUTS):
        rows = alphabet.keyboard(layout)
        assert sorted("".join(rows)) == sorted(set(alphabet.letters))
        assert len(rows) == (4 if alphabet.code == "pl" else 3)
        assert max(map(len, rows)) <= 13


@pytest.mark.parametrize(
    ("code", "layout", "rows"),
    [
        ("en", None, "QWERTYUIOP ASDFGHJKL ZXCVBNM"),
        ("en", "dvorak", "PYFGCRL AOEUIDHTNS QJKXBMWVZ"),
        ("fr", None, "AZERTYUIOP QSDFGHJKLM WXCVBN"),
        ("fr", "qwerty", "QWERTYUIOP ASDFGHJKL ZXCVBNM"),
        ("de", None, "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMẞ"),
        ("es", "colemak", "QWFPGJLUY ARSTDHNEIOÑ ZXCVBKM"),
        ("tr", None, "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ"),
        ("ru", "azerty", "ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ"),
    ],
)
def test_keyboards(code, layout, rows):
    assert LANGUAGES[code].keyboard(layout) == tuple(rows.split())


@every_alphabet
@settings(max_examples=15)
@given(random=st.randoms(use_true_random=True))
def test_hints_and_hard_mode_count_the_letters_of_every_alphabet(alphabet, random):
    """Words are typed in small letters with separate accents, but each letter gets one hint."""
    # A few letters make repeats likely. The last ones are those that A to Z lacks.
    letters = random.sample(alphabet.letters, 2) + random.sample(alphabet.letters[-9:], 3)
    answer, first, *others = words = ["".join(random.choices(letters, k=5)) for _ in range(30)]
    typed = [unicodedata.normalize("NFD", small_letters(word, alphabet)) for word in words]
    assert list(map(alphabet.normalize, typed)) == words

    row = mark(alphabet.normalize(typed[1]), answer)
    greens = [place for place, hint in enumerate(row.hints) if hint == "C"]
    found = Counter(letter for letter, hint in zip(first, row.hints, strict=True) if hint != "I")
    assert greens == [place for place in range(5) if first[place] == answer[place]]
    assert found == Counter(first) & Counter(answer)

    grey = Counter(first) - found
    times = [
        word
        for word in [answer, *others]
        if found <= Counter(word) and all(word[place] == first[place] for place in greens)
    ]
    strict = [word for word in times if all(word.count(it) == found[it] for it in grey)]
    assert list(allowed([answer, *others], [row], HardRule.TIMES)) == times
    assert list(allowed([answer, *others], [row], HardRule.STRICT)) == strict
    assert answer in strict
