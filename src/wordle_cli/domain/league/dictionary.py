"""The league's words, kept as a log of edits so that any round's words can be recovered."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sequence
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.edits import Action, Builtin, Edit, WordsOfLength
from wordle_cli.domain.vocabulary import Vocabulary, parse_word
from wordle_cli.domain.wording import did_you_mean


class Changes(NamedTuple):
    added: int
    changed: int
    unchanged: int


class Dictionary:
    """Words of different lengths never meet, so each length has a log of its own.

    An edit is always for the next round, whose number is the `round` that it is given.
    """

    def __init__(self, lexicon: Lexicon, logs: MutableMapping[int, list[Edit]]) -> None:
        self.logs = logs
        self._lexicon = lexicon
        self._coming: dict[int, WordsOfLength] = {}  # The shelves after every edit.
        self._in_play: dict[int, tuple[int, Vocabulary]] = {}  # Spares each guess a replay.

    # Looking

    def in_round(self, round: int, length: int) -> Vocabulary:
        """The words of a round that has started."""
        if length not in self._in_play or self._in_play[length][0] != round:
            shelf = self.shelf(length, round)
            self._in_play[length] = (
                round,
                Vocabulary(tuple(shelf.answers), frozenset(shelf.guesses)),
            )
        return self._in_play[length][1]

    def shelf(self, length: int, round: int | None = None) -> WordsOfLength:
        """A new one, as it stands in that round, or else after every edit."""
        shelf = WordsOfLength(self._lexicon, length)
        for edit in self.logs.get(length, ()):
            if round is None or edit.round <= round:
                shelf.apply(edit)
        return shelf

    def answers(self) -> dict[str, int]:
        """The next round's possible answers, with their difficulties."""
        answers: dict[str, int] = {}
        for length in self.logs:
            answers |= self._next(length).answers
        return answers

    def require_answer(self, text: str) -> str:
        word = parse_word(text)
        shelf = self._next(len(word))
        if word in shelf.answers:
            return word
        if word in shelf.guesses:
            raise refusals.NotAnAnswer(f"{word} is guess-only.", about=word)
        raise refusals.NotAnAnswer(_unknown(word, self.answers()), about=word)

    def require_known(self, word: str) -> None:
        if word not in self._next(len(word)).guesses:
            known = (known for length in self.logs for known in self._next(length).guesses)
            raise refusals.UnknownWord(_unknown(word, known))

    # Editing

    def edit(self, round: int, action: Action, words: Mapping[str, int | None]) -> Changes:
        """Applies an action to words, each with its difficulty, and logs what makes a change."""
        groups: dict[tuple[int, int | None], list[str]] = defaultdict(list)
        for word, difficulty in words.items():
            groups[len(word), difficulty].append(word)
        added = changed = 0
        for (length, difficulty), group in groups.items():
            shelf = self._next(length)
            if affected := shelf.affected_by(Edit(round, action, group, difficulty)):
                known = len(shelf.guesses.intersection(affected))
                added, changed = added + len(affected) - known, changed + known
                self._log(length, Edit(round, action, affected, difficulty))
        return Changes(added, changed, len(words) - added - changed)

    def add_builtin(
        self, round: int, lengths: Iterable[int], difficulty: int | None, guess_only: bool
    ) -> Changes:
        edits = [Edit(round, Action.GUESS, Builtin.WORDS)]
        if not guess_only:
            edits.append(Edit(round, Action.ANSWER, Builtin.WORDS, difficulty))
        added = changed = total = 0
        for length in lengths:
            shelf = self._next(length)
            affected = {word for edit in edits for word in shelf.affected_by(edit)}
            added += len(affected - shelf.guesses)
            changed += len(affected & shelf.guesses)
            total += len(self._lexicon.guesses(length))
            for edit in edits if affected else ():
                self._log(length, edit)
        return Changes(added, changed, total - added - changed)

    def keep_only(self, round: int, kept: Callable[[int], list[str] | Builtin]) -> int:
        """Makes guess-only every answer but those `kept` of its length, and returns how many."""
        retired = 0
        for length in self.logs:
            edit = Edit(round, Action.KEEP_ONLY, kept(length))
            if affected := self._next(length).affected_by(edit):
                retired += len(affected)
                self._log(length, edit)
        return retired

    def _next(self, length: int) -> WordsOfLength:
        if length not in self._coming:
            self._coming[length] = self.shelf(length)
        return self._coming[length]

    def _log(self, length: int, edit: Edit) -> None:
        self._next(length).apply(edit)
        log = self.logs.setdefault(length, [])
        if not log or not log[-1].absorb(edit):  # Words added singly then load as one edit.
            log.append(edit)


def _unknown(word: str, known: Iterable[str]) -> str:
    # A slip changes the length by a letter at most, and comparing the rest would take seconds.
    alike = {other: other for other in known if abs(len(other) - len(word)) <= 1}
    return f"{word} is not in the dictionary.{did_you_mean(word, alike)}"


class ListedWord(NamedTuple):
    word: str
    difficulty: int | None  # None for a guess-only word.
    waiting: bool
    removed: bool


class BuiltinWords(NamedTuple):
    answers: int
    guess_only: int
    waiting: bool


class WordListing(NamedTuple):
    words: Sequence[ListedWord]  # Those that the host has named.
    builtin: BuiltinWords | None


def list_words(dictionary: Dictionary, round: int) -> WordListing:
    """`round` is the one whose words are in force. None are in round 0, before the first."""
    words: list[ListedWord] = []
    imported_for: list[int] = []
    answers = guesses = 0
    for length, log in dictionary.logs.items():
        named = {word for edit in log if not isinstance(edit.words, Builtin) for word in edit.words}
        coming = dictionary.shelf(length)
        words += _listed(named, dictionary.shelf(length, round), coming)
        imported_for += [edit.round for edit in log if edit.words is Builtin.WORDS]
        answers += len(coming.answers.keys() - named)
        guesses += len(coming.guesses - named)
    words.sort()
    if not imported_for:
        return WordListing(words, None)
    return WordListing(words, BuiltinWords(answers, guesses - answers, max(imported_for) > round))


def _listed(words: set[str], now: WordsOfLength, coming: WordsOfLength) -> Iterator[ListedWord]:
    for word in words:
        difficulty = coming.answers.get(word)
        if word in coming.guesses:
            waiting = word not in now.guesses or now.answers.get(word) != difficulty
            yield ListedWord(word, difficulty, waiting, removed=False)
        elif word in now.guesses:
            yield ListedWord(word, now.answers.get(word), waiting=True, removed=True)
