"""Turning values into text, in the ways that several formats share."""

from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT
from wordle_cli.domain.reports import SQUARES
from wordle_cli.views.blocks import Column, Legend, RecentResults, ShareGrid

_HIGH_CONTRAST_SQUARES = {**SQUARES, CORRECT: "🟧", PRESENT: "🟦"}
_ASCII_SQUARES = {CORRECT: "#", PRESENT: "+", INCORRECT: "."}

RESULT_LEGEND = Legend("3 is a win in three, X a loss, ? unfinished and - missed.")


def result_symbol(outcome: Outcome | None) -> str:
    """Return the short symbol for a game's outcome. `RESULT_LEGEND` explains the symbols."""
    if outcome is None:
        return "-"
    return {Status.WON: str(outcome.used), Status.LOST: "X", Status.PLAYING: "?"}[outcome.status]


def cell_text(column: Column, value: object) -> str:
    """Return a table's cell as text without colour."""
    if isinstance(value, RecentResults):
        return " ".join(map(result_symbol, value.outcomes))
    return column.text(value)


def padded(text: str, width: int, column: Column) -> str:
    """Pad a cell to a width on screen, with numbers on the right and other text on the left."""
    from rich.cells import cell_len  # Imported here, so that plain output never loads rich.

    space = " " * (width - cell_len(text))
    return space + text if column.numeric else text + space


def encodable(text: str, encoding: str) -> str:
    """Replace each character that the encoding lacks with a question mark."""
    return text.encode(encoding, "replace").decode(encoding)


def share_text(squares: ShareGrid, encoding: str = "utf-8") -> str:
    """Return the text of a share. ASCII marks replace the squares if the encoding has no emoji."""
    palette = _HIGH_CONTRAST_SQUARES if squares.high_contrast else SQUARES
    if "?" in encodable("".join(palette.values()), encoding):
        palette = _ASCII_SQUARES
    return squares.share.drawn_with(palette)


def share_url(squares: ShareGrid) -> str:
    """Return the address that opens a new post on X, with the share filled in."""
    from urllib.parse import quote  # Slow to import, and only links need it.

    return "https://x.com/intent/tweet?text=" + quote(share_text(squares), safe="")


def wiktionary_url(word: str, alphabet: Alphabet) -> str:
    """Return the address of a word in its own language's Wiktionary.

    Outside English the word may have lost its accents, so the address is that of a search for it.
    """
    from urllib.parse import quote

    page = word.lower() if alphabet == ENGLISH else f"Special:Search/{quote(word)}"
    return f"https://{alphabet.code}.wiktionary.org/wiki/{page}"
