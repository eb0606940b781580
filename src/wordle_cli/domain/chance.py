"""Chance that is the same on every machine, since `random` may change between Pythons."""

from collections.abc import Iterable


def pick(words: Iterable[str], luck: str) -> str:
    """The same `luck` picks the same word, in whatever order the words come."""
    from hashlib import sha256  # Loading OpenSSL would slow the commands that draw nothing.

    choices = sorted(words)
    return choices[int.from_bytes(sha256(luck.encode()).digest()) % len(choices)]
