"""What the solver's tests share."""

from random import Random

from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.coach import solver_setup
from wordle_cli.solver.position import Position, WordPool

BUILTIN = BuiltinLexicon()
RHYMES = ["BATCH", "HATCH", "LATCH", "MATCH", "PATCH"]
PROBE = "BLIMP"  # It tells all the rhymes apart.


def random_words(count, letters, alphabet="ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
    random = Random(letters)
    return sorted({"".join(random.choices(alphabet, k=letters)) for _ in range(count)})


def listed(answers, guesses=(), hard=None, attempts=6, familiar=(PROBE,)):
    """Return the first position of a game whose answers are known."""
    grades = dict.fromkeys(guesses, Likelihood.UNKNOWN) | dict.fromkeys(answers, Likelihood.ANSWER)
    return Position.opening(WordPool(grades, familiar, exact=True), hard, attempts)


def graded(likelihood, hard=None, attempts=6, familiar=None):
    """Return the first position of a game in which any word may be the answer."""
    if familiar is None:
        familiar = [word for word, grade in likelihood.items() if grade is Likelihood.COMMON]
    return Position.opening(WordPool(likelihood, familiar, exact=False), hard, attempts)


def builtin(exact, hard=None, length=5):
    """Return the opening with the built-in words, and what is stored for it."""
    return solver_setup.Variant(solver_setup.builtin(length), hard, 6, exact).opening()
