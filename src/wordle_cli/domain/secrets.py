"""What a viewer may see of a game. Every report is made through `visible`."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple


class Role(Enum):
    REFEREE = auto()  # A program, which must see every board to do its job.
    PERSON = auto()  # Someone at the host's own terminal, who may want to play too.
    REMOTE = auto()  # A player over SSH, who is not trusted.


class Viewer(NamedTuple):
    """Who a report is for."""

    role: Role
    name: str | None = None


REFEREE = Viewer(Role.REFEREE)


class Visible(NamedTuple):
    """The parts of a game that a viewer may see. Its hints are never secret."""

    letters: bool  # Of the guesses, and of the nudges.
    answer: bool  # With its meaning and its spelling.


@cache
def visible(
    role: Role,
    *,
    answer_in_play: bool,
    is_cancelled: bool = False,
    is_anothers: bool = False,
    can_still_play: bool = False,
) -> Visible:
    """Decide what a viewer may see of a board, or of a round.

    `answer_in_play` means that the game is not over for all its players. The last two arguments
    say whether the board has another player's guesses, and whether the viewer can still play the
    same puzzle.
    """
    match role:
        case Role.REFEREE:
            return Visible(letters=True, answer=not answer_in_play)
        case Role.PERSON:
            is_harmless = not (is_anothers and can_still_play)
            return Visible(letters=is_harmless, answer=is_harmless and not answer_in_play)
        case Role.REMOTE:  # The host may start again with the word of a cancelled round.
            return Visible(letters=not is_anothers, answer=not (answer_in_play or is_cancelled))
