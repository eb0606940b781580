"""Chance that is the same on every machine, since `random` may change between Pythons."""

from collections.abc import Collection, Iterable


def pick(words: Iterable[str], luck: str) -> str:
    """The same `luck` picks the same word, in whatever order the words come."""
    from hashlib import sha256  # Loading OpenSSL would slow the commands that draw nothing.

    choices = sorted(words)
    return choices[int.from_bytes(sha256(luck.encode()).digest()) % len(choices)]


class Deck:
    """The answers used in this pass through the dictionary."""

    def __init__(self, used: Iterable[str] = ()) -> None:
        self.used = set(used)

    def deal(
        self, answers: Collection[str], chosen: str | None, previous: str | None, luck: str
    ) -> str:
        """The host's `chosen` word, or else one that `luck` picks."""
        if self.used.issuperset(answers):
            self.used.clear()
        if chosen is None:
            unused = [word for word in answers if word not in self.used]
            chosen = pick([word for word in unused if word != previous] or unused, luck)
        self.used.add(chosen)
        return chosen
