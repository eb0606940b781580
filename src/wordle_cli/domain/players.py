"""Players' names, and the league's list of them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordle_cli.domain.wording import nearest, quoted
from wordle_cli.errors import Refusal

MAX_NAME = 64

# What could break a line, reorder it or drive a terminal: controls, line separators and
# direction overrides. Lone surrogates are bytes of an argument that were not text.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
DOUBLE_QUOTES = '"“”„'
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.


def parse_name(text: str) -> str:
    name = text.strip()
    if len(unicodedata.normalize("NFC", name)) > MAX_NAME:
        cause = f"is longer than {MAX_NAME} characters"
    elif any(quote in name for quote in DOUBLE_QUOTES):
        cause = "holds a double quote"
    elif UNPRINTABLE.search(name):
        cause = "holds a control, line-separator or direction-override character"
    elif not any(map(_is_visible, name)):
        cause = "has nothing visible in it"
    else:
        return name
    raise Refusal("Invalid name", f"{quoted(text)} {cause}. Choose another name.")


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "ZM" and category != "Cf" and character not in _BLANK_GLYPHS


@lru_cache(maxsize=4096)  # A script names the same players over and over.
def name_key(name: str) -> str:
    """Equal for all spellings of a name: any case or composition, or a word processor's."""
    plain = " ".join(name.split()).replace("’", "'")
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", plain).casefold())


class Roster:
    """The registered players. Each keeps a seat, their place in `names`, through any rename."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names: list[str] = []
        self._seats: dict[str, int] = {}
        self.register(names)

    def register(self, texts: Iterable[str]) -> Sequence[str]:
        """Registers all of them or none."""
        new: dict[str, str] = {}
        for name in map(parse_name, texts):
            key = self._free_key(name)
            if key in new:
                raise Refusal("Already registered", f"{name} is named twice. Name each once.")
            new[key] = name
        for key, name in new.items():
            self._seats[key] = len(self.names)
            self.names.append(name)
        return list(new.values())

    def rename(self, seat: int, text: str) -> None:
        name = parse_name(text)
        key = self._free_key(name, unless_at=seat)
        del self._seats[name_key(self.names[seat])]
        self._seats[key] = seat
        self.names[seat] = name

    def seat_of(self, text: str) -> int:
        key = name_key(text)
        if key in self._seats:
            return self._seats[key]
        similar = nearest(key, tuple(self._seats))
        way_out = (
            f"Did you mean {self.names[self._seats[similar]]}?"
            if similar
            else "Add them with `wordle register`."
        )
        raise Refusal("Unknown player", f"{quoted(text)} is not registered. {way_out}")

    def _free_key(self, name: str, unless_at: int | None = None) -> str:
        key = name_key(name)
        if key in self._seats and self._seats[key] != unless_at:
            raise Refusal(
                "Already registered",
                f"{self.names[self._seats[key]]} is already in the league. Choose another name.",
            )
        return key
