"""Challenge codes: a word in a form that can be sent to a friend without showing it.

Codes stay in people's chats, so this scheme must never change. The word is read as a number in base
26. It is scrambled, so that similar words get different codes, and then multiplied by a prime. One
wrong character, or two swapped ones, add an amount that the prime does not divide, so every such
mistake is detected.
"""

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.refusals import InvalidChallengeCode, InvalidWord
from wordle_cli.domain.wording import quoted

_LETTERS = ENGLISH.letters
_DIGITS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L, which look alike.
_CHECK_DIGITS = 3
_PRIME = 29_789  # The largest that fits in the check digits.
_STRIDE, _OFFSET = 129_061_748_747, 86_028_157_219  # The stride shares no factor with 26.


def code_of(text: str) -> str:
    word = ENGLISH.normalize(text)
    if not ENGLISH.is_word(word) or len(word) not in BUILTIN_LENGTHS:
        least, most = BUILTIN_LENGTHS[0], BUILTIN_LENGTHS[-1]
        raise InvalidWord(
            f"{quoted(text)} can't be a challenge: use {least} to {most} letters A-Z."
        )
    scrambled = (_value(word, _LETTERS) * _STRIDE + _OFFSET) % len(_LETTERS) ** len(word)
    return _written(scrambled * _PRIME, _DIGITS, len(word) + _CHECK_DIGITS)


def word_of(text: str) -> str:
    code = ENGLISH.normalize(text)
    letters = len(code) - _CHECK_DIGITS
    if letters in BUILTIN_LENGTHS and set(code) <= set(_DIGITS):
        scrambled, remainder = divmod(_value(code, _DIGITS), _PRIME)
        words = len(_LETTERS) ** letters
        if not remainder and scrambled < words:
            return _written(
                (scrambled - _OFFSET) * pow(_STRIDE, -1, words) % words, _LETTERS, letters
            )
    raise InvalidChallengeCode(
        f"{quoted(text)} is not a challenge code. Check for a typing mistake."
    )


def _value(text: str, digits: str) -> int:
    return sum(digits.index(digit) * pow(len(digits), place) for place, digit in enumerate(text))


def _written(value: int, digits: str, places: int) -> str:
    return "".join(digits[value // len(digits) ** place % len(digits)] for place in range(places))
