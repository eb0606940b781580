"""Small helpers for the sentences that people read."""

from collections.abc import Mapping
from functools import lru_cache

_LONGEST_QUOTE = 70


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str) -> str:
    """Put a user's text in quotes for one of our sentences, and shorten it if it is long."""
    return f'"{text[:_LONGEST_QUOTE]}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


@lru_cache(maxsize=256)  # It is slow, and a script may have the same mistake on every line.
def nearest(text: str, choices: tuple[str, ...], likeness: float = 0.6) -> str | None:
    """Return the choice that the text is most likely a typing mistake for, if any is close."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    return next(iter(get_close_matches(text, choices, n=1, cutoff=likeness)), None)


def did_you_mean(text: str, choices: Mapping[str, str]) -> str:
    """Return a sentence to append, or "". `choices` maps each key to the spelling to show."""
    similar = nearest(text, tuple(choices))
    return f" Did you mean {choices[similar]}?" if similar else ""
