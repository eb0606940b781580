"""The languages that a game can be played in, and the letters of each.

No other module assumes which letters there are. To add a language, add an entry to `LANGUAGES`.
Session files hold normalized words, so the letters of a released language must never change.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat, zip_longest
from typing import Literal

LanguageCode = Literal[
    "en", "da", "de", "el", "es", "fi", "fr", "it", "nl", "no", "pl", "pt", "ru", "sv", "tr"
]

MAX_LETTERS = 64
# No word or name is this long, and Unicode takes seconds to sort a huge run of accents.
LONGEST_TO_NORMALIZE = 1000

# The ways to arrange A to Z on the keyboard that is drawn on screen, from the top row down.
KEYBOARD_LAYOUTS: Mapping[str, tuple[str, ...]] = {
    "qwerty": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "azerty": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "qwertz": ("QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"),
    "dvorak": ("PYFGCRL", "AOEUIDHTNS", "QJKXBMWVZ"),
    "colemak": ("QWFPGJLUY", "ARSTDHNEIO", "ZXCVBKM"),
}

_A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# An entry of a vocabulary list: a word, with an article before it or a grammar note after it.
_WRITTEN_ENTRY = re.compile(
    r"""(?: (?P<article> \w{1,4} ['’] | '? \w{1,5} (?= [ ] ) ) [ ]? )?
        (?P<word> [^\s\d"'’,(\[]++ )
        (?: [ ]? [(\[] (?= [^)\]]*? [^\W\d] ) [^)\]]*+ [)\]] )*+  # der Zug (Züge)
        (?: , [ ]? ¨? [-–] (?! \d ) .* )?                           # die Wolke, -n""",
    re.VERBOSE,
)
_DOTTED_I = "İ"
_FIRST_ACCENT, _LAST_ACCENT = "\u0300", "\u036f"  # Unicode's combining diacritical marks.
# Unicode does not split these into a letter and an accent, so their plain forms are listed here.
_PLAIN_FORMS = {"Æ": "AE", "Œ": "OE", "Ĳ": "IJ", "Đ": "D", "Ħ": "H", "Ł": "L", "Ø": "O", "Ŧ": "T"}


@dataclass(frozen=True)
class Alphabet:
    """The letters of one language. The game keeps every word in these capital letters."""

    code: LanguageCode
    name: str
    letters: str = _A_TO_Z
    summary: str = "A-Z"  # The letters, as a message lists them.
    layout: str | None = "qwerty"  # The usual layout of A to Z, or None if the language lacks them.
    extra_keys: tuple[str, ...] = ()  # The other letters, as they follow each row of the layout.
    drops_accents: bool = True  # Whether É is read as E. If not, it is refused.
    articles: str = ""  # What a vocabulary list puts before a word, such as "die" or "sich".

    def normalize(self, text: str) -> str:
        """Return typed text in the form that the game keeps. Check the result with `spells`.

        Letters become capitals, and lose any accent that this alphabet does not have. Anything
        else is kept, so that the word is refused instead of being turned into another word.
        """
        word = text.strip()
        if word.isascii() and _DOTTED_I not in self.letters:
            return word.upper()
        if not self.drops_accents or len(word) > LONGEST_TO_NORMALIZE:
            return word
        capitals = map(_to_alphabet, _compose(word), repeat(self.letters))
        return _compose("".join(capitals)).strip()

    def bare_word(self, entry: str) -> str:
        """Return the word in an entry such as "l'arbre", "die Wolke, -n" or "sich freuen (auf)".

        It is not normalized yet. Any other text is kept whole, so that it is refused as a word.
        """
        found = _WRITTEN_ENTRY.fullmatch(" ".join(entry.split()))
        article = found and (found["article"] or "").lower().replace("’", "'")
        return found["word"] if found and article in ("", *self.articles.split()) else entry

    def spelling(self, entry: str) -> str | None:
        """Return a valid entry as it is written, if that says more than its word's letters do.

        An article, a note or an accent that the alphabet drops says more. Letter case does not.
        """
        text = _compose(" ".join(entry[:LONGEST_TO_NORMALIZE].split()))
        capitals, word = "".join(map(_capital, text)), self.normalize(self.bare_word(text))
        return None if capitals.replace(_DOTTED_I, "I") == word.replace(_DOTTED_I, "I") else text

    def spells(self, text: str) -> bool:
        """Say whether the text is one or more of these capital letters, and nothing else."""
        return self._pattern.fullmatch(text) is not None

    def is_word(self, text: str) -> bool:
        """Say whether normalized text could be a word in a dictionary."""
        return len(text) <= MAX_LETTERS and self.spells(text)

    def keyboard(self, layout: str | None = None) -> tuple[str, ...]:
        """Return the rows of the keyboard, from the top down. Every letter is on it once.

        `layout` is a key of `KEYBOARD_LAYOUTS`, or None for the language's usual one. It moves only
        A to Z, so it has no effect on a language such as Greek.
        """
        latin_keys = KEYBOARD_LAYOUTS[layout or self.layout] if self.layout else ()
        rows = zip_longest(latin_keys, self.extra_keys, fillvalue="")
        return tuple(latin + extra for latin, extra in rows)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """A pattern is the fastest way to check the millions of letters in a large session."""
        return re.compile(f"[{self.letters}]+")


def _compose(text: str) -> str:
    """Join each letter and its accents into one character, where Unicode has such a character."""
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=1024)  # A long word list repeats a few dozen characters millions of times.
def _to_alphabet(character: str, letters: str) -> str:
    """Return what one character becomes in the alphabet that has these letters."""
    parts = unicodedata.normalize("NFD", character)
    base, first_accent = parts[0], parts[1:2]
    if _FIRST_ACCENT <= base <= _LAST_ACCENT:
        return ""
    # In Turkish the capital of i is İ. So is Î, whose accent stands in the place of the dot.
    if _DOTTED_I in letters and (base == "i" or character == "Î"):
        return _DOTTED_I
    capital = _capital(base)
    with_accent = _compose(capital + first_accent)
    for form in (with_accent, capital, _PLAIN_FORMS.get(capital, capital)):
        if all(letter in letters for letter in form):
            return form
    # It stays outside the alphabet. A few letters, such as ΐ, have no capital of their own.
    return _capital(character) if len(_capital(character)) == 1 else character


def _capital(character: str) -> str:
    """Return the capital of a character. Python's `upper` would turn the one letter ß into SS."""
    return "ẞ" if character == "ß" else character.upper()


ENGLISH = Alphabet("en", "English", drops_accents=False, articles="a an the to")

LANGUAGES: Mapping[str, Alphabet] = {
    alphabet.code: alphabet
    for alphabet in (
        ENGLISH,
        Alphabet(
            "da",
            "Danish",
            _A_TO_Z + "ÆØÅ",
            "A-Z and Æ Ø Å",
            extra_keys=("Å", "ÆØ"),
            articles="en et at",
        ),
        Alphabet(
            "de",
            "German",
            _A_TO_Z + "ÄÖÜẞ",
            "A-Z and Ä Ö Ü ẞ",
            layout="qwertz",
            extra_keys=("Ü", "ÖÄ", "ẞ"),
            articles="der die das ein eine sich",
        ),
        Alphabet(
            "el",
            "Greek",
            "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
            "Α-Ω",
            layout=None,
            extra_keys=("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
            articles="ο η το οι τα ένας μια μία ένα",
        ),
        Alphabet(
            "es",
            "Spanish",
            _A_TO_Z + "Ñ",
            "A-Z and Ñ",
            extra_keys=("", "Ñ"),
            articles="el la los las un una unos unas se",
        ),
        Alphabet("fi", "Finnish", _A_TO_Z + "ÅÄÖ", "A-Z and Å Ä Ö", extra_keys=("Å", "ÖÄ")),
        Alphabet("fr", "French", layout="azerty", articles="le la les l' un une des se s'"),
        Alphabet("it", "Italian", articles="il lo la i gli le l' un uno una un'"),
        Alphabet("nl", "Dutch", articles="de het een 't"),
        Alphabet(
            "no",
            "Norwegian",
            _A_TO_Z + "ÆØÅ",
            "A-Z and Æ Ø Å",
            extra_keys=("Å", "ØÆ"),
            articles="en ei et å",
        ),
        Alphabet(
            "pl",
            "Polish",
            _A_TO_Z + "ĄĆĘŁŃÓŚŹŻ",
            "A-Z and Ą Ć Ę Ł Ń Ó Ś Ź Ż",
            extra_keys=("", "", "", "ĄĆĘŁŃÓŚŹŻ"),
        ),
        Alphabet("pt", "Portuguese", articles="o a os as um uma uns umas se"),
        Alphabet(
            "ru",
            "Russian",
            "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            "А-Я",
            layout=None,
            extra_keys=("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
        ),
        Alphabet(
            "sv",
            "Swedish",
            _A_TO_Z + "ÅÄÖ",
            "A-Z and Å Ä Ö",
            extra_keys=("Å", "ÖÄ"),
            articles="en ett att",
        ),
        Alphabet(
            "tr",
            "Turkish",
            _A_TO_Z + "ÇĞİÖŞÜ",
            "A-Z and Ç Ğ İ Ö Ş Ü",
            extra_keys=("ĞÜ", "Şİ", "ÖÇ"),
            articles="bir",
        ),
    )
}
