"""One player's game on one word. The league and the daily share it."""

from collections.abc import Container, Iterable
from enum import StrEnum
from typing import NamedTuple

from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.rules import GUESS_RULES


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Puzzle(NamedTuple):
    answer: str
    attempts: int
    hard: bool = False
    any_word: bool = False

    def board(self, guesses: Iterable[str] = ()) -> "Board":
        """The board after guesses that were accepted earlier."""
        return Board(self, tuple([mark(guess, self.answer) for guess in guesses]))


class Board(NamedTuple):
    puzzle: Puzzle
    rows: tuple[Row, ...]

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].word == self.puzzle.answer

    @property
    def status(self) -> Status:
        if self.won:
            return Status.WON
        return Status.PLAYING if len(self.rows) < self.puzzle.attempts else Status.LOST

    def play(self, text: str, dictionary: Container[str]) -> "Board":
        """A new board with one more row, or a Refusal."""
        word = text.strip()
        if word.isascii():  # Otherwise ß would pass for SS.
            word = word.upper()
        for rule in GUESS_RULES:
            rule(self, word, dictionary)
        return Board(self.puzzle, (*self.rows, mark(word, self.puzzle.answer)))
