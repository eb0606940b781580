"""Drawing answers so that none comes again until all have been used."""

from collections.abc import Iterable

from wordle_cli.domain.dictionary import Entries


class Deck:
    """The answers used in this pass through the dictionary."""

    def __init__(self, used: Iterable[str] = ()) -> None:
        self.used = set(used)

    def begin_pass_if_spent(self, entries: Entries) -> None:
        if all(word in self.used for word, difficulty in entries.items() if difficulty):
            self.used.clear()

    def draw(self, entries: Entries, previous: str | None, seed: int, round: int) -> str:
        """Hashes the seed and the round, since `random` may change from one Python to the next."""
        from hashlib import sha256  # Loading OpenSSL would slow every other command.

        unused = [
            word for word, difficulty in entries.items() if difficulty and word not in self.used
        ]
        choices = sorted(word for word in unused if word != previous) or unused
        digest = sha256(f"{seed}:{round}".encode()).digest()
        return choices[int.from_bytes(digest) % len(choices)]
