"""Small helpers for the sentences that people read."""

from collections.abc import Mapping
from functools import lru_cache

_LONGEST_QUOTE = 70


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str) -> str:
    """Users' text inside one of our sentences, cut short if it would drown it."""
    return f'"{text[:_LONGEST_QUOTE]}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


@lru_cache(maxsize=256)  # It is slow, and a script may make the same slip on every line.
def nearest(text: str, choices: tuple[str, ...], likeness: float = 0.6) -> str | None:
    """The choice that `text` is most likely a typing slip for."""
    from difflib import get_close_matches  # Only mistakes pay for this import.

    return next(iter(get_close_matches(text, choices, n=1, cutoff=likeness)), None)


def did_you_mean(text: str, choices: Mapping[str, str]) -> str:
    """A sentence to follow another, or nothing. `choices` has how to spell each one in it."""
    similar = nearest(text, tuple(choices))
    return f" Did you mean {choices[similar]}?" if similar else ""
