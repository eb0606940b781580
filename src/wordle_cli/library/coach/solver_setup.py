"""Setting the solver up for a game: its words, their grades, and the stored first guesses."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Likelihood
from wordle_cli.domain.vocabulary import Vocabulary, builtin_vocabulary
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.solution import Suggestion

LEXICON = BuiltinLexicon()


class FrozenWords(NamedTuple):
    """A game's words, in a form that can be compared and be the key of a cache."""

    answers: frozenset[str]
    guesses: frozenset[str]
    alphabet: Alphabet


class Variant(NamedTuple):
    """A kind of Wordle, as the solver sees it."""

    words: FrozenWords
    hard: HardRule | None
    attempts: int
    exact: bool  # If true, only a listed answer can be the answer. If false, any word can.

    def opening(self, given: Iterable[str] = ()) -> Opening:
        """Set the solver up. It leaves out offensive guesses, unless the user has `given` them."""
        words, hard, attempts, exact = self
        length = len(next(iter(words.answers)))
        is_graded = words.alphabet == ENGLISH and length in BUILTIN_LENGTHS
        left_out = LEXICON.offensive(length).difference(given) if is_graded else frozenset()
        pool = _pool(words, left_out, length if is_graded else None, exact=exact)
        position = Position.opening(pool, hard, attempts)
        if not is_graded or words != builtin(length) or attempts != CLASSIC_ATTEMPTS:
            return Opening(position)
        openers = [Suggestion(*it) for it in LEXICON.openers(length, hard, exact=exact)]
        return Opening(position, openers, LEXICON.opener_totals(length))


def frozen(words: Vocabulary) -> FrozenWords:
    return FrozenWords(frozenset(words.answers), frozenset(words.guesses), words.alphabet)


@cache
def builtin(length: int) -> FrozenWords:
    return frozen(builtin_vocabulary(LEXICON, length))


@lru_cache(maxsize=4)  # Making a pool takes longer than most advice does.
def _pool(
    words: FrozenWords, left_out: frozenset[str], builtin_length: int | None, *, exact: bool
) -> WordPool:
    """Grade a game's words as the built-in ones are. Only its own answers get the top grade."""
    known: Mapping[str, Likelihood] = LEXICON.likelihood(builtin_length) if builtin_length else {}
    familiar = LEXICON.familiar(builtin_length) if builtin_length else frozenset()
    grades = {
        word: max(known.get(word, Likelihood.UNKNOWN), Likelihood.COMMON)
        for word in words.guesses
        if word not in left_out
    }
    return WordPool(grades | dict.fromkeys(words.answers, Likelihood.ANSWER), familiar, exact=exact)
