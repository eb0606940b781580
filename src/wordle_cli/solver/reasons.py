"""Why a guess was weaker than the solver's, in a sentence."""

from collections.abc import Sequence

from wordle_cli.domain.hints import INCORRECT, PRESENT, Row, best_hints
from wordle_cli.solver.position import Position
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.word_sets import split

_REAL_RISK = 0.05


def why_weak(
    position: Position, earlier: Sequence[Row], played: Suggestion, best: Suggestion
) -> str:
    """The plainest cause that holds."""
    word, candidates = played.word, position.candidates
    if len(candidates) == 1:
        return f"The hints already pointed to {best.word}."
    if len(split(candidates, word)) == 1:
        return "Its hints could tell nothing new."
    if word not in candidates and (len(candidates) == 2 or position.attempts_left == 1):
        return f"It was time to try a likely answer, such as {best.word}."
    if played.chance_of_loss >= best.chance_of_loss + _REAL_RISK:
        return (
            f"Its risk of losing was {played.chance_of_loss:.0%}, "
            f"against {best.chance_of_loss:.0%} for {best.word}."
        )
    if wasted := _ruled_out(word, earlier) - _ruled_out(best.word, earlier):
        return f"It used {', '.join(sorted(wasted))}, already ruled out."
    if misplaced := _misplaced(word, earlier) - _misplaced(best.word, earlier):
        return f"It put {min(misplaced)} back where it could not be."
    left, best_left = _usually_left(position, word), _usually_left(position, best.word)
    if left > best_left:
        return f"It leaves about {left:,} words on average, and {best.word} {best_left:,}."
    return (
        f"It needs {played.expected_guesses:.1f} guesses on average, "
        f"and {best.word} {best.expected_guesses:.1f}."
    )


def _ruled_out(word: str, earlier: Sequence[Row]) -> set[str]:
    known = best_hints(earlier)
    return {letter for letter in word if known.get(letter) == INCORRECT}


def _misplaced(word: str, earlier: Sequence[Row]) -> set[str]:
    return {
        letter
        for row in earlier
        for letter, tried, hint in zip(word, row.word, row.hints, strict=True)
        if letter == tried and hint == PRESENT
    }


def _usually_left(position: Position, guess: str) -> int:
    """Each word counts by its weight, so that the likeliest counts as one."""
    weight_of = position.words.weight_of
    squares = sum(weight_of(group) ** 2 for group in split(position.candidates, guess))
    return round(squares / position.weight / weight_of(position.candidates[:1]))
