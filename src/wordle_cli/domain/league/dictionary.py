"""The league's words. They are kept as a log of edits, so any round's words can be worked out."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Mapping, MutableMapping

from wordle_cli.domain import refusals
from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Lexicon
from wordle_cli.domain.league.edits import BuiltinMarker, Edit, EditAction, WordsOfLength, combined
from wordle_cli.domain.league.reports import WordsImported
from wordle_cli.domain.reports import Gloss
from wordle_cli.domain.vocabulary import (
    MAX_MEANING,
    Vocabulary,
    as_one_line,
    parse_entry,
    parse_word,
)
from wordle_cli.domain.wording import did_you_mean


class Dictionary:
    """A round uses words of only one length, so each length has a log of its own.

    An edit never affects a round that has started. Each method that edits takes the number of the
    next round as `round`.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        logs: MutableMapping[int, list[Edit]],
        meanings: MutableMapping[str, str],
        spellings: MutableMapping[str, str],
        alphabet: Alphabet = ENGLISH,
    ) -> None:
        self.logs = logs
        # These two are not in the log, because a new one applies at once.
        self.meanings = meanings
        self.spellings = spellings
        self.alphabet = alphabet
        self._lexicon = lexicon
        # Replaying a log is slow, so these keep the results that are needed again and again.
        self._latest: dict[int, WordsOfLength] = {}
        self._last_asked: tuple[int, int, Vocabulary] | None = None

    def empty_in(self, language: Alphabet) -> "Dictionary":
        return Dictionary(self._lexicon, {}, {}, {}, language)

    # Reading

    def latest(self, length: int) -> WordsOfLength:
        """Return the words after every edit, including edits that wait for the next round."""
        if length not in self._latest:
            self._latest[length] = WordsOfLength(self._lexicon, length, self.logs.get(length, ()))
        return self._latest[length]

    def in_round(self, round: int, length: int) -> WordsOfLength:
        """Return the words as they were in a round."""
        log = self.logs.get(length, [])
        if not log or log[-1].round <= round:
            return self.latest(length)
        return WordsOfLength(self._lexicon, length, (it for it in log if it.round <= round))

    def vocabulary(self, round: int, length: int) -> Vocabulary:
        """Return the words of a round that has started."""
        if self._last_asked is None or self._last_asked[:2] != (round, length):
            words = self.in_round(round, length)
            copy = Vocabulary(tuple(words.answers), frozenset(words.guesses), self.alphabet)
            self._last_asked = round, length, copy
        return self._last_asked[2]

    def answers(self) -> dict[str, int]:
        """Return the next round's possible answers, with their difficulties."""
        answers: dict[str, int] = {}
        for length in self.logs:
            answers |= self.latest(length).answers
        return answers

    def gloss(self, word: str) -> Gloss:
        return Gloss(self.meanings.get(word), self.spellings.get(word))

    def copy_log(self, length: int) -> tuple[Edit, ...]:
        """Return the edits that give the latest words, for a game that must keep those words."""
        return tuple(combined(self.logs.get(length, ())))

    def builtin_words(self, lengths: Iterable[int]) -> set[str]:
        return {word for length in lengths for word in self._lexicon.guesses(length)}

    def count_words(self) -> int:
        return sum(len(self.latest(length).guesses) for length in self.logs)

    def require_answer(self, text: str) -> str:
        word = parse_word(text, self.alphabet)
        words = self.latest(len(word))
        if word in words.answers:
            return word
        if word in words.guesses:
            raise refusals.NotAnAnswer(f"{word} is guess-only.", about=word)
        raise refusals.NotAnAnswer(self._not_found(word, answers_only=True), about=word)

    def require_known(self, text: str) -> None:
        word = parse_word(text, self.alphabet)
        if word not in self.latest(len(word)).guesses:
            raise refusals.UnknownWord(self._not_found(word, answers_only=False))

    # Editing

    def edit(
        self, round: int, action: EditAction, words: Mapping[str, int | None]
    ) -> WordsImported:
        """Apply an action to words, each with its difficulty. Only real changes are logged."""
        groups: dict[tuple[int, int | None], list[str]] = defaultdict(list)
        for word, difficulty in words.items():
            groups[len(word), difficulty].append(word)
        added = changed = 0
        for (length, difficulty), group in groups.items():
            before = self.latest(length)
            if affected := before.affected_by(Edit(round, action, tuple(group), difficulty)):
                known = len(before.guesses.intersection(affected))
                added, changed = added + len(affected) - known, changed + known
                self._log(length, Edit(round, action, affected, difficulty))
        return WordsImported(added, changed, len(words) - added - changed)

    def add_builtin(
        self, round: int, lengths: Iterable[int], difficulty: int | None, *, guess_only: bool
    ) -> WordsImported:
        edits = [Edit(round, EditAction.GUESS, BuiltinMarker.WORDS)]
        if not guess_only:
            edits.append(Edit(round, EditAction.ANSWER, BuiltinMarker.WORDS, difficulty))
        added = changed = total = 0
        for length in lengths:
            before = self.latest(length)
            affected = {word for edit in edits for word in before.affected_by(edit)}
            added += len(affected - before.guesses)
            changed += len(affected & before.guesses)
            total += len(self._lexicon.guesses(length))
            for edit in edits if affected else ():
                self._log(length, edit)
        return WordsImported(added, changed, total - added - changed)

    def keep_only(self, round: int, words: Collection[str], builtin: Collection[int]) -> int:
        """Make every answer guess-only except `words` and the built-in answers of some lengths.

        Returns how many answers became guess-only.
        """
        retired = 0
        for length in self.logs:
            kept = tuple(word for word in words if len(word) == length)
            edit = Edit(
                round, EditAction.KEEP_ONLY, BuiltinMarker.WORDS if length in builtin else kept
            )
            if affected := self.latest(length).affected_by(edit):
                retired += len(affected)
                self._log(length, edit)
        return retired

    def check_notes(
        self, notes: Mapping[str, str | None], new_words: Container[str]
    ) -> dict[str, str]:
        """Return the meanings or spellings that are not empty. Each must be for a known word."""
        checked = {}
        for text, note in notes.items():
            word, _ = parse_entry(text, self.alphabet)
            if word not in new_words:
                self.require_known(word)
            if line := as_one_line(note or ""):
                checked[word] = line
        return checked

    def set_spellings(self, spellings: Mapping[str, str], meanings: Mapping[str, str]) -> None:
        """Save checked spellings, before the `meanings` of the same entries.

        An entry with another meaning is another word, as papa is not papá. So an old spelling goes.
        """
        for word in meanings.keys() & self.spellings.keys():
            if self.meanings.get(word, meanings[word]) != meanings[word]:
                del self.spellings[word]
        self.spellings.update({word: it[:MAX_MEANING].rstrip() for word, it in spellings.items()})

    def set_meanings(self, meanings: Mapping[str, str]) -> int:
        """Save checked meanings. Returns how many of them were too long, and were cut."""
        self.meanings.update({word: it[:MAX_MEANING].rstrip() for word, it in meanings.items()})
        return sum(len(meaning) > MAX_MEANING for meaning in meanings.values())

    def _log(self, length: int, edit: Edit) -> None:
        self.latest(length).apply(edit)
        self.logs.setdefault(length, []).append(edit)

    def _not_found(self, word: str, *, answers_only: bool) -> Callable[[], str]:
        """Return an error's detail, which suggests the nearest of the words that there are now."""
        # A typing mistake changes the length by one letter at most. Comparing more takes seconds.
        logs = {n: tuple(self.logs.get(n, ())) for n in range(len(word) - 1, len(word) + 2)}

        def detail() -> str:
            similar: set[str] = set()
            for length, log in logs.items():
                words = WordsOfLength(self._lexicon, length, log)
                similar.update(words.answers if answers_only else words.guesses)
                if length in BUILTIN_LENGTHS:
                    similar.difference_update(self._lexicon.offensive(length))
            choices = {it: it for it in similar}
            return f"{word} is not in the dictionary.{did_you_mean(word, choices)}"

        return detail
