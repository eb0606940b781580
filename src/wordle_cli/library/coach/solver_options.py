"""The options that describe a game to the solver, and their checks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypedDict

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS, LanguageCode
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.refusals import InvalidWord
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary, parse_word
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.library.arguments import (
    HardRuleName,
    alphabet_of,
    hard_rule_of,
    list_of,
    require_range,
    require_type,
)
from wordle_cli.library.coach.solver_setup import FrozenWords, builtin, frozen


class SolverOptions(TypedDict, total=False):
    """The keyword arguments of `solve` and `solve_all`."""

    hard: bool
    hard_rule: HardRuleName | None
    attempts: int
    length: int | None
    answers: Iterable[str] | None
    guesses: Iterable[str] | None
    language: LanguageCode | None


class GameToSolve:
    """The checked options. A list that was not given is empty."""

    def __init__(
        self,
        *,
        hard: bool = False,
        hard_rule: str | None = None,
        attempts: int = CLASSIC_ATTEMPTS,
        length: int | None = None,
        answers: Iterable[str] | None = None,
        guesses: Iterable[str] | None = None,
        language: str | None = None,
    ) -> None:
        require_type(int, attempts=attempts)
        require_range(DIFFICULTIES, attempts=attempts)
        require_range(range(1, MAX_LETTERS + 1), length=length)
        self.hard = hard_rule_of(hard=hard, hard_rule=hard_rule)
        self.attempts = attempts
        self.alphabet = alphabet_of(language) or ENGLISH
        self._chosen_length = length
        self._length = length  # If none was chosen, the first list decides it.
        self.answers = self.read_list("answers", answers)
        self.guesses = self.read_list("guesses", guesses)

    def read_list(self, name: str, texts: Iterable[str] | None) -> list[str]:
        """Return the words to use from the argument that has this name."""
        if texts is None:
            return []
        words = [parse_word(text, self.alphabet) for text in list_of(str, name, texts)]
        return self.select(name, words)

    def select(self, source: str, words: Iterable[str]) -> list[str]:
        """Keep all the lists to one length, or raise BadInput that names this list's `source`."""
        chosen = self._chosen_length
        kept = [word for word in words if chosen in (None, len(word))]
        if not kept:
            kind = f"words of {count(chosen, 'letter')}" if chosen else "words"
            raise BadInput(f"{source} has no {kind}.")
        self._length = self._length or len(kept[0])
        for word in kept:
            if len(word) != self._length:
                raise BadInput(
                    f"{word} in {source} does not have {count(self._length, 'letter')}. "
                    "Give words of one length only, or choose the length to use."
                )
        return kept

    def vocabulary(self, played: Sequence[str] = ()) -> FrozenWords:
        """Fill in a missing list with the built-in words that are as long as those `played`."""
        length = self._length or (len(played[0]) if played else CLASSIC_LENGTH)
        for word in played:
            if len(word) != length:
                letters = count(length, "letter")
                raise InvalidOptions(f"{word} does not have the answers' {letters}.")
        if self.answers:  # The user's own answers never get the built-in guesses added.
            return frozen(Vocabulary(self.answers, self.guesses or self.answers, self.alphabet))
        if self.alphabet != ENGLISH:
            raise InvalidOptions(
                "The built-in words are English, so {} needs {}.", "language", "answers"
            )
        if length not in BUILTIN_LENGTHS:
            raise InvalidOptions(
                f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, "
                f"and these have {length}. With {{}}, the words can have any length.",
                "answers",
            )
        words = builtin(length)
        return frozen(Vocabulary(words.answers, self.guesses or words.guesses))


@contextmanager
def as_value_error() -> Iterator[None]:
    """A bad word is a bad argument here, because it did not come from a file or a player."""
    try:
        yield
    except (BadInput, InvalidWord) as error:
        raise InvalidOptions(error.detail) from None
