"""Reading clues as people type them: crane bybbg, CRANE=IPIIC, or a word and a row of squares."""

import re
from collections.abc import Iterable

from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.domain.wording import count, quoted
from wordle_cli.errors import BadInput


def _notation(correct: str, present: str, incorrect: str) -> dict[str, str]:
    """Map each sign of one way of writing hints to the hint that it means."""
    return (
        dict.fromkeys(correct, CORRECT)
        | dict.fromkeys(present, PRESENT)
        | dict.fromkeys(incorrect + ".-_Xx", INCORRECT)
    )


_NOTATIONS = (
    _notation("Cc", "Pp", "Ii"),
    _notation("Gg", "Yy", "Bb"),
    _notation("2", "1", "0"),
    _notation("🟩🟧", "🟨🟦", "⬛⬜"),
    _notation("#", "+", ""),
)
_SIGNS = {sign for notation in _NOTATIONS for sign in notation}
_HOW = "Give G for green, Y for yellow or B for black for each letter, as in CRANE=BYBBG."
_SEPARATOR = re.compile(r"\s*[=:]\s*|\s+")
_ANOTHER_CLUE = re.compile(r"\s\w+[=:]")
_INVISIBLE = re.compile(r"[\s\ufe0e\ufe0f]")  # Phones put a variation selector after some squares.


def read_clues(arguments: Iterable[str], alphabet: Alphabet = ENGLISH) -> list[Row]:
    """Read the clues of a command line, where a space may have parted a word from its hints."""
    clues: list[str] = []
    for argument in arguments:
        if clues and not _is_whole(clues[-1]) and not _is_whole(argument):
            clues[-1] += f" {argument}"
        else:
            clues.append(argument)
    return [read_clue(clue, alphabet=alphabet) for clue in clues]


def read_clue(text: str, suggested: str | None = None, alphabet: Alphabet = ENGLISH) -> Row:
    """Read a word and its hints. If the text has only hints, they are for the `suggested` word."""
    text = text.strip()
    word, *rest = _SEPARATOR.split(text, maxsplit=1)
    if suggested and _is_hints_alone(text, word):
        word, rest = suggested, [text]
    return _clue(word, rest[0] if rest else None, text, alphabet)


def clue_of(word: str, hints: str, alphabet: Alphabet) -> Row:
    """Read a clue whose word and hints are given separately."""
    return _clue(word, hints, f"{word}={hints}", alphabet)


def _clue(typed_word: str, signs: str | None, text: str, alphabet: Alphabet) -> Row:
    """Check both parts of a clue. `text` is the whole clue, to quote in an error."""
    word = alphabet.normalize(typed_word)
    if not alphabet.spells(word):
        raise BadInput(
            f"{quoted(text)} is not a word and its hints, because a word has only the letters "
            f"{alphabet.summary}. {_HOW}"
        )
    if signs is None:
        raise BadInput(f"{quoted(text)} has no hints. {_HOW}")
    if _ANOTHER_CLUE.search(signs):
        raise BadInput(f"{quoted(text)} is more than one clue. Give them one at a time.")
    hints = _hints(_tidy(signs), text)
    if len(hints) != len(word):
        raise BadInput(
            f"{quoted(text)} has {count(len(hints), 'hint')} for {count(len(word), 'letter')}. "
            f"{_HOW}"
        )
    return Row(word, hints)


def _is_whole(text: str) -> bool:
    return len(list(filter(None, _SEPARATOR.split(text)))) > 1


def _tidy(signs: str) -> str:
    return _INVISIBLE.sub("", signs).replace("…", "...")  # Phones join three dots into one sign.


def _is_hints_alone(text: str, first_field: str) -> bool:
    """Say whether the text has no word. PIGGY is spelt with hint signs, but hints follow it."""
    starts_with_word = len(first_field) > 1 and first_field.isalpha() and first_field != text
    return not starts_with_word and set(_tidy(text)) <= _SIGNS


def _hints(signs: str, clue: str) -> str:
    for notation in _NOTATIONS:
        if set(signs) <= notation.keys():
            return "".join(notation[sign] for sign in signs)
    strays = [sign for sign in signs if sign not in _SIGNS]
    fault = f"has {quoted(strays[0])}, which is not a hint" if strays else "mixes two kinds of hint"
    raise BadInput(
        f"{quoted(clue)} {fault}. {_HOW} You can also use C, P and I; 2, 1 and 0; or squares."
    )
