"""Small helpers for the sentences that people read, and for showing users' text in them safely."""

import unicodedata
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import eq

_LONGEST_QUOTE = 70
_CLOSE_MATCHES = 10
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def rounded(value: Fraction | float, places: int = 2) -> int | float:
    """Round with halves going up, as people do. Python's `round` would make 1.125 into 1.12."""
    top, bottom = value.as_integer_ratio()
    unit: int = 10**places
    parts = (2 * unit * top + bottom) // (2 * bottom)
    return parts / unit if parts % unit else parts // unit


def first_few(items: Sequence[str], most: int, separator: str = ", ") -> str:
    """List the first few items, and count the rest, as in "Ada, Bo and 3 more"."""
    if len(items) <= most + 1:  # Naming one more is shorter than counting it.
        return separator.join(items)
    return f"{separator.join(items[:most])} and {len(items) - most:,} more"


def quoted(text: str) -> str:
    """Put a user's text in quotes for one of our sentences, and shorten it if it is long."""
    return f'"{printable(text[:_LONGEST_QUOTE])}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


def printable(text: str) -> str:
    """Escape the control characters in users' text, which could control a terminal or add lines."""
    if not has_control(text):
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def has_control(text: str) -> bool:
    return not text.isprintable() and any(map(is_control, text))  # The first test is faster.


def is_control(character: str) -> bool:
    """Say whether the character could break a line, reorder it or control a terminal.

    That includes a lone surrogate, which is how Python keeps an argument's undecodable byte.
    """
    category = unicodedata.category(character)
    return category in ("Cc", "Zl", "Zp", "Cs") or character in _DIRECTION_OVERRIDES


def different_lengths(guess: str, answer: str) -> str:
    return f"{guess} has {count(len(guess), 'letter')}, but the answer {answer} has {len(answer)}."


@lru_cache(maxsize=256)  # It is slow, and a script may have the same mistake on every line.
def nearest(text: str, choices: tuple[str, ...], likeness: float = 0.6) -> str | None:
    """Return the choice that the text is most likely a typing mistake for, if any is close."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    close = get_close_matches(text, choices, n=_CLOSE_MATCHES, cutoff=likeness)
    # difflib finds ALLEY as close to APLLE as APPLE is, but most slips leave the rest in place.
    return max(
        close, key=lambda it: sum(map(eq, it, text)) - abs(len(it) - len(text)), default=None
    )


def did_you_mean(text: str, choices: Mapping[str, str]) -> str:
    """Return a sentence to append, or "". `choices` maps each key to the spelling to show."""
    similar = nearest(text, tuple(choices))
    return f" Did you mean {choices[similar]}?" if similar else ""
