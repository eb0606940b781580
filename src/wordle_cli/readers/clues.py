"""Clues as people type them: CRANE=IPIIC, crane:bybbg, or a row of squares from a share."""

import re

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.domain.wording import count, quoted
from wordle_cli.errors import BadInput


def _alphabet(correct: str, present: str, incorrect: str) -> dict[str, str]:
    return (
        dict.fromkeys(correct, CORRECT)
        | dict.fromkeys(present, PRESENT)
        | dict.fromkeys(incorrect + ".-_Xx", INCORRECT)
    )


_ALPHABETS = (
    _alphabet("Cc", "Pp", "Ii"),
    _alphabet("Gg", "Yy", "Bb"),
    _alphabet("2", "1", "0"),
    _alphabet("🟩🟧", "🟨🟦", "⬛⬜"),
    _alphabet("#", "+", ""),
)
_SIGNS = {sign for alphabet in _ALPHABETS for sign in alphabet}
_SEPARATOR = re.compile(r"\s*[=:]\s*|\s+")
_ANOTHER_CLUE = re.compile(r"\s\w+[=:]")
_UNSEEN = re.compile(r"[\s\ufe0e\ufe0f]")  # Phones put a variation selector after some squares.


def read_clue(text: str, suggested: str | None = None) -> Row:
    """A word and its hints. Hints alone are for the `suggested` word, if there is one."""
    text = text.strip()
    spelt_out = text.replace("…", "...")  # Phones run three dots into one character.
    word, *rest = _SEPARATOR.split(spelt_out, maxsplit=1)
    if suggested and _is_hints_alone(spelt_out, word):
        word, rest = suggested, [spelt_out]
    if not ENGLISH.spells(ENGLISH.normalize(word)):
        raise BadInput(f"{quoted(text)} is not a word and its hints, as in CRANE=IPIIC.")
    if not rest:
        raise BadInput(f"{quoted(text)} has no hints. Join them on with =, as in CRANE=IPIIC.")
    if _ANOTHER_CLUE.search(rest[0]):
        raise BadInput(f"{quoted(text)} is more than one clue. Give them one at a time.")
    hints = _hints(_UNSEEN.sub("", rest[0]), text)
    if len(hints) != len(word):
        raise BadInput(
            f"{quoted(text)} has {count(len(hints), 'hint')} for {count(len(word), 'letter')}. "
            "Give one for each letter, as in CRANE=IPIIC."
        )
    return Row(word.upper(), hints)


def _is_hints_alone(text: str, first_field: str) -> bool:
    """A word may be spelt with the letters of hints, as PIGGY is, but then hints follow it."""
    word_first = (
        len(first_field) > 1
        and ENGLISH.spells(ENGLISH.normalize(first_field))
        and first_field != text
    )
    return not word_first and set(_UNSEEN.sub("", text)) <= _SIGNS


def _hints(signs: str, clue: str) -> str:
    for alphabet in _ALPHABETS:
        if set(signs) <= alphabet.keys():
            return "".join(alphabet[sign] for sign in signs)
    strays = [sign for sign in signs if sign not in _SIGNS]
    fault = f"has {quoted(strays[0])}, which is no hint" if strays else "mixes two kinds of hint"
    raise BadInput(
        f"{quoted(clue)} {fault}. Write right place, other place and incorrect as C, P or I; "
        "as G, Y or B; as 2, 1 or 0; or as squares."
    )
