"""An edit to the dictionary, and what it does to the words of its length."""

from collections.abc import Collection
from enum import Enum, StrEnum
from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.vocabulary import DEFAULT_DIFFICULTY


class Action(StrEnum):
    ANSWER = "answer"  # The words become possible answers.
    GUESS = "guess"  # They become accepted guesses. An answer stays an answer.
    REMOVE = "remove"
    KEEP_ONLY = "keep-only"  # Every other answer becomes guess-only.


class Builtin(Enum):
    WORDS = "builtin"  # Its guesses for a GUESS, and otherwise its answers.


class Edit(NamedTuple):
    """One action on words of one length, in force from `round` on."""

    round: int
    action: Action
    words: list[str] | Builtin
    difficulty: int | None = None  # Without one, an answer keeps its own.

    def absorb(self, later: "Edit") -> bool:
        """Adds the next edit's words to its own if both do the same, and says whether it did."""
        alike = self._replace(words=[]) == later._replace(words=[])
        if isinstance(self.words, Builtin) or isinstance(later.words, Builtin) or not alike:
            return False
        if self.action is Action.KEEP_ONLY:  # Two of these keep fewer words, not more.
            return False
        self.words.extend(later.words)
        return True


class WordsOfLength:
    """The words of one length, as the edits so far leave them."""

    def __init__(self, lexicon: Lexicon, length: int) -> None:
        self.answers: dict[str, int] = {}  # Each with its difficulty.
        self.guesses: set[str] = set()  # The answers too.
        self._lexicon = lexicon
        self._length = length

    def affected_by(self, edit: Edit) -> list[str]:
        words = self._words_of(edit)
        match edit.action:
            case Action.ANSWER:
                return [w for w in words if self.answers.get(w) != self._difficulty(edit, w)]
            case Action.GUESS:
                return [word for word in words if word not in self.guesses]
            case Action.REMOVE:
                return [word for word in words if word in self.guesses]
            case Action.KEEP_ONLY:
                return list(self.answers.keys() - words)

    def apply(self, edit: Edit) -> None:
        words = self._words_of(edit)
        match edit.action:
            case Action.ANSWER:
                self.answers.update({word: self._difficulty(edit, word) for word in words})
                self.guesses.update(words)
            case Action.GUESS:
                self.guesses.update(words)
            case Action.REMOVE:
                self.guesses.difference_update(words)
                for word in words:
                    self.answers.pop(word, None)
            case Action.KEEP_ONLY:
                self.answers = {word: self.answers[word] for word in words if word in self.answers}

    def _difficulty(self, edit: Edit, word: str) -> int:
        return edit.difficulty or self.answers.get(word, DEFAULT_DIFFICULTY)

    def _words_of(self, edit: Edit) -> Collection[str]:
        if not isinstance(edit.words, Builtin):
            return edit.words
        builtin = self._lexicon.guesses if edit.action is Action.GUESS else self._lexicon.answers
        return builtin(self._length)
