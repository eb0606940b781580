"""Setting the solver up for a game: its words, their grades, and the stored first guesses."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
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


class SolverRules(NamedTuple):
    """The rules that the solver plays by."""

    hard: HardRule | None
    attempts: int
    exact: bool  # If true, only a listed answer can be the answer. If false, any word can.


class FrozenWords(NamedTuple):
    """A game's words, in a form that can be compared and be the key of a cache."""

    answers: frozenset[str]
    guesses: frozenset[str]
    alphabet: Alphabet


def frozen(words: Vocabulary) -> FrozenWords:
    return FrozenWords(frozenset(words.answers), frozenset(words.guesses), words.alphabet)


def opening(words: FrozenWords, rules: SolverRules, given: Iterable[str] = ()) -> Opening:
    """Set the solver up. It leaves out offensive guesses, unless the user has `given` them."""
    length = len(next(iter(words.answers)))
    is_graded = words.alphabet == ENGLISH and length in BUILTIN_LENGTHS
    left_out = LEXICON.offensive(length).difference(given) if is_graded else frozenset()
    pool = _pool(words, left_out, length if is_graded else None, exact=rules.exact)
    position = Position.opening(pool, rules.hard, rules.attempts)
    is_builtin = is_graded and words == frozen(builtin_vocabulary(LEXICON, length))
    if not is_builtin or rules.attempts != CLASSIC_ATTEMPTS:
        return Opening(position)
    openers = [Suggestion(*it) for it in LEXICON.openers(length, rules.hard, exact=rules.exact)]
    return Opening(position, openers, LEXICON.opener_totals(length))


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
