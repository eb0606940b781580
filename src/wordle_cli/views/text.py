"""Values as text, the same in every format."""

from fractions import Fraction

from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT
from wordle_cli.domain.players import UNPRINTABLE
from wordle_cli.domain.reports import Share

_SQUARES = {CORRECT: "🟩", PRESENT: "🟨", INCORRECT: "⬛"}
_HIGH_CONTRAST_SQUARES = {**_SQUARES, CORRECT: "🟧", PRESENT: "🟦"}
_ASCII_SQUARES = {CORRECT: "#", PRESENT: "+", INCORRECT: "."}


def rounded(value: Fraction | float) -> int | float:
    """Half up to two decimals, where `round` would take 1.125 to 1.12."""
    top, bottom = value.as_integer_ratio()
    hundredths = (200 * top + bottom) // (2 * bottom)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def printable(text: str) -> str:
    """Spells out whatever in users' text could drive a terminal or forge a line."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "replace").decode(encoding) == text


def share_text(share: Share, high_contrast: bool, encoding: str = "utf-8") -> str:
    squares = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    if not can_encode("".join(squares.values()), encoding):
        squares = _ASCII_SQUARES
    grid = ("".join(squares[hint] for hint in row) for row in share.hints)
    return "\n".join((share.heading, *grid))


def share_url(share: Share, high_contrast: bool) -> str:
    from urllib.parse import quote  # Slow to import, and only sharing needs it.

    return "https://x.com/intent/post?text=" + quote(share_text(share, high_contrast), safe="")
