"""The two grades of a guess: skill and luck. docs/internals/solver.md has the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from wordle_cli.domain.wording import rounded
from wordle_cli.solver.position import Position
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.word_sets import Words, hint_key

TOP_GRADE = 99
WEAK_BELOW = 90


def skill(played: Suggestion, best: Suggestion) -> int:
    """Grade a guess: 99 if it is as good as the best, and 0 if it wastes a whole attempt."""
    extra_risk = max(played.chance_of_loss - best.chance_of_loss, 0) / (1 - best.chance_of_loss)
    return round(TOP_GRADE * max(1 - extra_guesses(played, best) - extra_risk, 0))


def extra_guesses(played: Suggestion, best: Suggestion) -> float:
    return max(played.expected_guesses - best.expected_guesses, 0)


def counting_waste(position: Position, played: Suggestion, best: Suggestion) -> Suggestion:
    """Make a guess that can't win, and that tells nothing, expect a whole guess more than the best.

    Its own plan may seem quicker than that, because it has no attempt to spare for a safe guess.
    """
    guess, words = played.word, position.candidates
    hints = hint_key(guess, words[0])
    if guess in words or any(hint_key(guess, word) != hints for word in words):
        return played
    return replace(played, expected_guesses=max(played.expected_guesses, best.expected_guesses + 1))


def luck(position: Position, guess: str, groups: Sequence[Words], left: Words) -> int:
    """Grade the words that a guess left by the chance of leaving more. A tie counts half."""
    weight_of = position.words.weight_of
    # Words from outside the list weigh almost nothing, but are no easier to tell apart.
    size = weight_of if left in groups else len
    real = 0 if left == (guess,) else size(left)
    halves = 0
    for group in groups:
        to_find = 0 if group == (guess,) else size(group)
        halves += weight_of(group) * ((to_find > real) + (to_find >= real))
    return round(Fraction(TOP_GRADE * halves, 2 * position.weight))


def mean_grade(grades: Iterable[int]) -> int:
    values = list(grades)
    return int(rounded(Fraction(sum(values), len(values)), places=0))
