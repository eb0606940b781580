"""What a player was told about the answer apart from the hints: its letters, or its meaning."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordle_cli.domain.hard_mode import AtLeast, InPlace
from wordle_cli.domain.reports import BoardReport


@dataclass(frozen=True)
class HasMeaning:
    """The word has the meaning that was shown. Only the answer is taken to have it."""

    answer: str

    def met_by(self, word: str) -> bool:
        return word == self.answer


Fact = AtLeast | InPlace | HasMeaning


class Told(NamedTuple):
    """One fact about the answer, and when the player learned it."""

    after: int  # How many guesses had been made.
    fact: Fact

    def __str__(self) -> str:
        match self.fact:
            case InPlace(letter, place):
                return f"that letter {place + 1} is {letter}"
            case AtLeast(letter):
                return f"that the word has the letter {letter}"
        return "the meaning"


def told_in(board: BoardReport, answer: str) -> Iterator[Told]:
    """Yield all that the player was told. A nudge that only counts the words rules none out."""
    if board.meaning_shown_after is not None:
        yield Told(board.meaning_shown_after, HasMeaning(answer))
    for nudge in board.nudges:
        if nudge.meaning:
            yield Told(nudge.after, HasMeaning(answer))
        elif nudge.letter and nudge.place:
            yield Told(nudge.after, InPlace(nudge.letter, nudge.place - 1))
        elif nudge.letter:
            yield Told(nudge.after, AtLeast(nudge.letter, 1))
