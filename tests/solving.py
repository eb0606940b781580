"""What the solver's tests share."""

from random import Random

from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.solution import Suggestion

BUILTIN = BuiltinLexicon()
RHYMES = ["BATCH", "HATCH", "LATCH", "MATCH", "PATCH"]
PROBE = "BLIMP"  # Tells all the rhymes apart.


def random_words(count, letters, alphabet="ABCDEFGHIJKLMNOPQRSTUVWXYZ"):
    random = Random(letters)
    return sorted({"".join(random.choices(alphabet, k=letters)) for _ in range(count)})


def listed(answers, guesses=(), hard=None, attempts=6):
    """The opening of a game whose answers are known."""
    return Position.opening(
        WordPool.of(Vocabulary(answers, guesses), {}, exact=True), hard, attempts
    )


def graded(familiarity, hard=None, attempts=6):
    """The opening of a game in which any word may be the answer."""
    return Position.opening(WordPool(familiarity, exact=False), hard, attempts)


def builtin(exact, hard=None, length=5):
    """The opening with the built-in words, and its stored openers."""
    opening = Position.opening(WordPool(BUILTIN.familiarity(length), exact), hard, 6)
    return opening, [Suggestion(*opener) for opener in BUILTIN.openers(length, exact, hard)]
