"""The league's words, kept as a log of edits so that any round's words can be recovered."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from wordle_cli.domain.ports import CLASSIC_LENGTH, Lexicon
from wordle_cli.domain.words import DEFAULT_DIFFICULTY

# Entries map a word to its difficulty, which is GUESS_ONLY for a word that is never drawn.
Entries = Mapping[str, int]
GUESS_ONLY = 0

# Stands for the built-in words in an edit: their answers, or all their guesses.
BUILTIN = "*"


class Action(StrEnum):
    ANSWER = "answer"
    GUESS = "guess"
    REMOVE = "remove"


class Edit(NamedTuple):
    """One action on words of one length, in force from `round` on.

    The words stay in one string, so a command pays only for the lengths that it looks at.
    """

    round: int
    action: Action
    difficulty: int | None
    words: str

    @property
    def length(self) -> int | None:
        """That of its words, or None for the built-in ones."""
        return None if self.words == BUILTIN else len(self.words.partition(" ")[0])

    def outcome(self, entry: int | None) -> int | None:
        """What becomes of a word's entry. None is a word that is not in the dictionary."""
        if self.action is Action.ANSWER:
            return self.difficulty or entry or DEFAULT_DIFFICULTY
        return None if self.action is Action.REMOVE else entry or GUESS_ONLY


class Changes(NamedTuple):
    added: int
    changed: int
    unchanged: int


class _Replay:
    """The entries after the first `done` edits."""

    def __init__(self) -> None:
        self.entries: dict[str, int] = {}
        self.done = 0


class Dictionary:
    def __init__(self, lexicon: Lexicon, edits: Iterable[Edit] = ()) -> None:
        self.edits = list(edits)
        self._lexicon = lexicon
        self._replays: dict[int | None, _Replay] = {}

    def in_round(self, round: int, length: int | None = None) -> Entries:
        """The entries in force in a round, or just those of one length.

        This is a view that the next call for the same length moves on: copy it to keep it.
        """
        replay = self._replays.get(length)
        if replay is None or (replay.done and self.edits[replay.done - 1].round > round):
            replay = self._replays[length] = _Replay()
        while replay.done < len(self.edits) and self.edits[replay.done].round <= round:
            edit = self.edits[replay.done]
            for word in self._words_of(edit, length):
                if (entry := edit.outcome(replay.entries.get(word))) is None:
                    replay.entries.pop(word, None)
                else:
                    replay.entries[word] = entry
            replay.done += 1
        return replay.entries

    def edit(self, round: int, action: Action, words: Mapping[str, int | None]) -> Changes:
        """Applies an action to words, each with its difficulty, and logs what made a change."""
        entries = self.in_round(round)
        groups: dict[tuple[int | None, int], list[str]] = defaultdict(list)
        for word, difficulty in words.items():
            groups[difficulty, len(word)].append(word)
        affected: list[str] = []
        for (difficulty, _), group in groups.items():
            edit = Edit(round, action, difficulty, "")
            if news := _affected(edit, group, entries):
                self.edits.append(edit._replace(words=" ".join(news)))
                affected += news
        return _tally(affected, entries, len(words))

    def add_builtin(self, round: int, difficulty: int | None, guess_only: bool) -> Changes:
        entries = self.in_round(round)
        edits = [Edit(round, Action.GUESS, None, BUILTIN)]
        if not guess_only:
            edits.append(Edit(round, Action.ANSWER, difficulty, BUILTIN))
        affected = {w for edit in edits for w in _affected(edit, self._words_of(edit), entries)}
        if affected:
            self.edits += edits
        return _tally(affected, entries, len(self._lexicon.guesses(CLASSIC_LENGTH)))

    def merged_edits(self) -> Iterator[Edit]:
        """The same log with alike neighbours as one, so that words added singly load quickly."""
        runs = groupby(self.edits, lambda e: (e.round, e.action, e.difficulty, e.length))
        for (round, action, difficulty, _), alike in runs:
            yield Edit(
                round, action, difficulty, " ".join(dict.fromkeys(edit.words for edit in alike))
            )

    def own_words(self) -> set[str]:
        """Every word that the host has ever named."""
        return {word for edit in self.edits if edit.words != BUILTIN for word in edit.words.split()}

    def _words_of(self, edit: Edit, length: int | None = None) -> Collection[str]:
        if edit.words == BUILTIN:
            words = (
                self._lexicon.answers(CLASSIC_LENGTH)
                if edit.action is Action.ANSWER
                else self._lexicon.guesses(CLASSIC_LENGTH)
            )
            return [word for word in words if length in (None, len(word))]
        return edit.words.split() if length in (None, edit.length) else ()


def _affected(edit: Edit, words: Iterable[str], entries: Entries) -> list[str]:
    return [word for word in words if edit.outcome(entries.get(word)) != entries.get(word)]


def _tally(affected: Collection[str], before: Entries, total: int) -> Changes:
    changed = sum(word in before for word in affected)
    return Changes(len(affected) - changed, changed, total - len(affected))
