"""A game's words and rules as the solver's first position, with any openers stored for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Familiarity
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.errors import InvalidOptions
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.solver.graded_words import GradedWords
from wordle_cli.solver.position import Position
from wordle_cli.solver.reports import Suggestion


class Rules(NamedTuple):
    hard: HardRule | None
    attempts: int
    exact: bool  # The answer is one of the listed answers, not just any accepted word.


def builtin_words(lexicon: BuiltinLexicon, length: int) -> Vocabulary:
    if length not in BUILTIN_LENGTHS:
        raise InvalidOptions(
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, and "
            f"these have {length}. `wordle solve --answers FILE` takes words of any length."
        )
    return Vocabulary.builtin(lexicon, length)


def opening(
    lexicon: BuiltinLexicon, lists: Vocabulary, rules: Rules, answer: str | None = None
) -> tuple[Position, Sequence[Suggestion]]:
    """An `answer` that the lists would not allow for is let in."""
    length = len(answer or next(iter(lists.answers)))
    known: Mapping[str, Familiarity] = {}
    openers = []
    if length in BUILTIN_LENGTHS:
        known = lexicon.familiarity(length)
        if rules.attempts == CLASSIC_ATTEMPTS and _same(lists, builtin_words(lexicon, length)):
            openers = [Suggestion(*it) for it in lexicon.openers(length, rules.exact, rules.hard)]
    if answer and rules.exact:
        lists = lists._replace(answers=[*lists.answers, answer])
    elif answer:
        lists = lists._replace(guesses=[*lists.guesses, answer])
    words = GradedWords.of(lists, known, rules.exact)
    return Position.opening(words, rules.hard, rules.attempts), openers


def _same(lists: Vocabulary, others: Vocabulary) -> bool:
    return all(set(one) == set(other) for one, other in zip(lists, others, strict=True))
