"""Finding the clue at fault, when no word fits them all."""

from collections.abc import Sequence

from wordle_cli.domain.hints import CORRECT, INCORRECT, Row
from wordle_cli.domain.wording import count
from wordle_cli.solver.position import Position


def why_nothing_fits(opening: Position, earlier: Sequence[Row], clue: Row, left: int) -> str:
    """The `earlier` clues leave some words, and `clue` then leaves none."""
    for other in earlier:
        for letter in clue.word:
            if _disagree(clue, other, letter) or _disagree(other, clue, letter):
                return f"{_typed(clue)} contradicts {_typed(other)} about {letter}."
    alone = opening._replace(candidates=opening.fitting(clue))
    if not alone.candidates:
        return f"No word gives {_typed(clue)}."
    for other in earlier:
        if not alone.fitting(other):
            return f"No word gives both {_typed(clue)} and {_typed(other)}."
    return f"{_typed(clue)} rules out the {count(left, 'word')} that the clues before it leave."


def _disagree(one: Row, other: Row, letter: str) -> bool:
    """Whether one row finds a letter where, or more often than, the other allows."""
    found, allowed = _hints_by_place(one, letter), _hints_by_place(other, letter)
    for place, hint in found.items():
        if hint == CORRECT and (place in allowed) != (other.hints[place] == CORRECT):
            return True
    return INCORRECT in allowed.values() and _times_found(found) > _times_found(allowed)


def _hints_by_place(row: Row, letter: str) -> dict[int, str]:
    return {place: row.hints[place] for place, each in enumerate(row.word) if each == letter}


def _times_found(hints: dict[int, str]) -> int:
    return sum(hint != INCORRECT for hint in hints.values())


def _typed(row: Row) -> str:
    return f"{row.word}={row.hints}"
