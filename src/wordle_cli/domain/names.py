"""What counts as a player's name, and when two spellings are one name."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain

from wordle_cli.domain.alphabet import LONGEST_TO_NORMALIZE
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.domain.wording import did_you_mean, has_control, quoted

MAX_NAME = 64

DOUBLE_QUOTES = '"“”„'
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
# Unicode's ignorable characters, and the blank Braille cell. Those that spell out a flag do show.
_INVISIBLE = (
    "(\U0001f3f4[\U000e0020-\U000e007f]+)|[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    "\u200b-\u200f\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def parse_name(text: str) -> str:
    name = text.strip()
    if len(name) > LONGEST_TO_NORMALIZE or len(unicodedata.normalize("NFC", name)) > MAX_NAME:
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
    """Return the same key for all the spellings of a name that a reader would take for one."""
    if name.isascii():
        return caseless(name)
    visible = re.sub(_INVISIBLE, r"\1", name).translate(_FROM_FULL_WIDTH)
    return caseless(visible).replace("i\u0307", "i").replace("ı", "i")  # The four Turkish I's.


def caseless(name: str) -> str:
    """Return the same text for any case, spacing, Unicode form or apostrophe in a name."""
    plain = " ".join(name.split()).replace("’", "'")
    if len(plain) > LONGEST_TO_NORMALIZE:
        return plain
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", plain).casefold())


class NameIndex:
    """Finds a saved name from any of its spellings.

    A session file may hold two names with one `name_key`. Each is then found by its own spelling.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = {}
        self._frozen: tuple[str, ...] | None = None
        for name in names:
            self.add(name)

    def find(self, text: str) -> str | None:
        alike = self._by_key.get(name_key(text))
        if alike and len(alike) > 1:
            return max(alike, key=lambda name: caseless(name) == caseless(text))
        return alike[0] if alike else None

    def add(self, name: str) -> None:
        self._by_key.setdefault(name_key(name), []).append(name)
        self._frozen = None

    def remove(self, name: str) -> None:
        self._by_key[name_key(name)].remove(name)
        self._frozen = None

    def not_found(self, text: str, problem: str) -> Callable[[], str]:
        """Return an error's detail, which suggests the nearest of the names that there are now."""
        if self._frozen is None:
            self._frozen = tuple(chain.from_iterable(self._by_key.values()))
        names = self._frozen
        return lambda: (
            f"{quoted(text)} {problem}."
            + did_you_mean(name_key(text), {name_key(name): name for name in names})
        )
