"""The letters that a game's words are made of. No other module assumes which they are."""

from dataclasses import dataclass

MAX_LETTERS = 64


@dataclass(frozen=True)
class Alphabet:
    """The letters of one language. The game keeps every word in these capital letters."""

    code: str
    letters: str
    summary: str  # The letters as a message lists them.

    def normalize(self, text: str) -> str:
        """Return typed text in the form that the game keeps. Check the result with `spells`."""
        word = text.strip()
        return word.upper() if word.isascii() else word  # `upper` would turn ß into SS.

    def spells(self, text: str) -> bool:
        """Say whether the text is one or more of these capital letters, and nothing else."""
        return bool(text) and not text.strip(self.letters)

    def is_word(self, text: str) -> bool:
        """Say whether normalized text could be a word in a dictionary."""
        return len(text) <= MAX_LETTERS and self.spells(text)


ENGLISH = Alphabet("en", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "A-Z")
