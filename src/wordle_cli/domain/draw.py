"""Drawing answers at random.

The draw uses a hash and not the `random` module, whose results may change between versions of
Python. The same seed then draws the same word on every machine and in every release.
"""

from collections.abc import Collection, Iterable


def pick(words: Iterable[str], seed: str) -> str:
    """The same seed picks the same word, whatever order the words come in."""
    from hashlib import sha256  # Loading OpenSSL would slow the commands that draw nothing.

    choices = sorted(words)
    return choices[int.from_bytes(sha256(seed.encode()).digest()) % len(choices)]


class Deck:
    """Deals answers like cards: no answer comes again until all have been used."""

    def __init__(self, used: Iterable[str] = ()) -> None:
        self.used = set(used)

    @classmethod
    def after(cls, dealt: Iterable[str], answers: Collection[str]) -> "Deck":
        """Return the deck as it is after these words have been dealt, in this order."""
        deck = cls()
        for word in dealt:
            if word in answers:
                deck.used.add(word)
                if len(deck.used) == len(answers):
                    deck.used.clear()
        return deck

    def deal(
        self, answers: Collection[str], chosen: str | None, previous: str | None, seed: str
    ) -> str:
        """Use the word that the host has `chosen`, or draw one that is not the `previous` one."""
        if self.used.issuperset(answers):
            self.used.clear()
        if chosen is None:
            unused = [word for word in answers if word not in self.used]
            chosen = pick([word for word in unused if word != previous] or unused, seed)
        self.used.add(chosen)
        return chosen
