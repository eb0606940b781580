"""What counts as a player's name, and when two spellings are one name."""

import unicodedata
from functools import lru_cache

from wordle_cli.domain.refusals import InvalidName
from wordle_cli.domain.wording import has_control, quoted

MAX_NAME = 64

DOUBLE_QUOTES = '"“”„'
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.


def parse_name(text: str) -> str:
    name = text.strip()
    if len(unicodedata.normalize("NFC", name)) > MAX_NAME:
        cause = f"is longer than {MAX_NAME} characters"
    elif any(quote in name for quote in DOUBLE_QUOTES):
        cause = "has a double quote in it"
    elif has_control(name):
        cause = "has a control, line-separator or direction-override character in it"
    elif not any(map(_is_visible, name)):
        cause = "has nothing visible in it"
    else:
        return name
    raise InvalidName(f"{quoted(text)} {cause}.")


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "ZM" and category != "Cf" and character not in _BLANK_GLYPHS


@lru_cache(maxsize=4096)  # A script names the same players over and over.
def name_key(name: str) -> str:
    """Return the same key for any case, spacing, Unicode form or apostrophe in a name."""
    plain = " ".join(name.split()).replace("’", "'")
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", plain).casefold())
