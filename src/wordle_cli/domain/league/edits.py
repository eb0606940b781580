"""One edit to the league's dictionary, and the words that result from a series of edits."""

from collections.abc import Collection, Iterable, Iterator
from enum import Enum, StrEnum
from itertools import groupby
from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.vocabulary import DEFAULT_DIFFICULTY


class EditAction(StrEnum):
    """What an edit does to its words."""

    ANSWER = "answer"  # The words become possible answers.
    GUESS = "guess"  # They become accepted guesses. An answer stays an answer.
    REMOVE = "remove"
    KEEP_ONLY = "keep-only"  # Every other answer becomes guess-only.


class BuiltinMarker(Enum):
    """Stands for the built-in words in an edit, so that a session file need not list them."""

    WORDS = "builtin"  # The built-in guesses in a GUESS edit, and otherwise the built-in answers.


class Edit(NamedTuple):
    """One action on words of one length. It applies from the given round on."""

    round: int
    action: EditAction
    words: tuple[str, ...] | BuiltinMarker
    difficulty: int | None = None  # With None, a word that is already an answer keeps its own.


def combined(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Join neighbouring edits that do the same thing, so that a long log loads quickly."""
    for _, group in groupby(edits, _effect):
        first, *rest = alike = list(group)
        words = (
            word for it in alike if not isinstance(it.words, BuiltinMarker) for word in it.words
        )
        yield first._replace(words=tuple(words)) if rest else first


def _effect(edit: Edit) -> object:
    """Return a value that is equal for two edits only if their words can be joined."""
    if edit.words is BuiltinMarker.WORDS or edit.action is EditAction.KEEP_ONLY:
        return object()
    return edit.round, edit.action, edit.difficulty


class WordsOfLength:
    """The dictionary's words of one length, after some edits."""

    def __init__(self, lexicon: Lexicon, length: int, edits: Iterable[Edit]) -> None:
        self.answers: dict[str, int] = {}  # Each answer, with its difficulty.
        self.guesses: set[str] = set()  # This includes the answers.
        self._lexicon = lexicon
        self._length = length
        for edit in edits:
            self.apply(edit)

    def affected_by(self, edit: Edit) -> tuple[str, ...]:
        """Return the words that the edit would change."""
        words = self._words_of(edit)
        match edit.action:
            case EditAction.ANSWER:
                return tuple(w for w in words if self.answers.get(w) != self._difficulty(edit, w))
            case EditAction.GUESS:
                return tuple(word for word in words if word not in self.guesses)
            case EditAction.REMOVE:
                return tuple(word for word in words if word in self.guesses)
            case EditAction.KEEP_ONLY:
                return tuple(self.answers.keys() - words)

    def apply(self, edit: Edit) -> None:
        words = self._words_of(edit)
        match edit.action:
            case EditAction.ANSWER:
                self.answers.update({word: self._difficulty(edit, word) for word in words})
                self.guesses.update(words)
            case EditAction.GUESS:
                self.guesses.update(words)
            case EditAction.REMOVE:
                self.guesses.difference_update(words)
                for word in words:
                    self.answers.pop(word, None)
            case EditAction.KEEP_ONLY:
                self.answers = {word: self.answers[word] for word in words if word in self.answers}

    def _difficulty(self, edit: Edit, word: str) -> int:
        return edit.difficulty or self.answers.get(word, DEFAULT_DIFFICULTY)

    def _words_of(self, edit: Edit) -> Collection[str]:
        if not isinstance(edit.words, BuiltinMarker):
            return edit.words
        if edit.action is EditAction.GUESS:
            return self._lexicon.guesses(self._length)
        return self._lexicon.answers(self._length)
