"""The league's dictionary, and changes to it."""

from collections.abc import Sequence

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES
from wordle_cli.domain.league.queries import ListedWord, WordListing
from wordle_cli.domain.league.reports import WordAdded, WordsImported
from wordle_cli.domain.lists import WordList
from wordle_cli.domain.vocabulary import DEFAULT_DIFFICULTY, MAX_MEANING
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Audience, Blocks, Column, Message, Table, Tip
from wordle_cli.views.boards import gloss_notes
from wordle_cli.views.columns import NOT_DATA, with_meanings
from wordle_cli.views.data import JsonObject, as_data, key_if, picked
from wordle_cli.views.files import how_it_was_read, some_of
from wordle_cli.views.game_labels import language_key
from wordle_cli.views.view import ViewOf

_FROM_NEXT_ROUND = "from the next round"

_WORD = Column("word", "Word")
_DIFFICULTY = Column("difficulty", "Difficulty", numeric=True, blank="guess-only")


class WordAddedView(ViewOf[WordAdded]):
    """An answer that was added to the dictionary, or given a new difficulty."""

    not_in_json = ("meaning_cut",)

    def stderr(self) -> Blocks:
        return _meanings_cut(self.report.meaning_cut)

    def human(self) -> Blocks:
        added = self.report
        done = f"Added {added.word}, with" if added.new else f"{added.word} has"
        yield Message(f"{done} {count(added.difficulty, 'attempt')}, {_FROM_NEXT_ROUND}.", "good")
        yield from gloss_notes(added.meaning, added.spelling)
        yield from self.stderr()


class WordsRemovedView(ViewOf[Sequence[str]]):
    """The words that were taken out of the dictionary."""

    json_key = "removed"

    def human(self) -> Blocks:
        yield Message(f"Removed {', '.join(self.report)}, {_FROM_NEXT_ROUND}.", "good")


class ImportedView(ViewOf[WordsImported]):
    """What an import did to the dictionary."""

    def __init__(self, imported: WordsImported, notes: WordList) -> None:
        super().__init__(imported)
        self._notes = notes

    def json(self) -> JsonObject:
        notes = self._notes
        return {
            **super().json(),
            "retired": self.report.retired,
            "skipped": len(notes.skipped),
            "problems": notes.skipped,
            **picked(notes, ["header", "title"]),
            **key_if("unused_sheets", notes.unused_sheets),
            **key_if("hidden_sheets", notes.hidden_sheets),
        }

    def stderr(self) -> Blocks:
        imported, notes = self.report, self._notes
        figures = {
            "changed": imported.changed,
            "skipped": len(notes.skipped),
            "already known": imported.unchanged,
        }
        others = "".join(f", {number:,} {what}" for what, number in figures.items() if number)
        yield Message(f"{count(imported.added, 'word')} added{others}.", "good")
        yield from how_it_was_read(notes, list(notes.words))
        if imported.retired:
            yield Message(f"{count(imported.retired, 'earlier answer')} became guess-only.")
        if imported.dropped:
            yield Message(f"Deleted {count(imported.dropped, 'word')} of the earlier language.")
        if imported.meanings:
            yield Message(f"Saved {count(imported.meanings, 'meaning')}.")
        yield from _meanings_cut(imported.meanings_cut)
        if notes.lacks_difficulties:
            yield Message(f"No column is named difficulty, so new words get {DEFAULT_DIFFICULTY}.")
        if notes.lacks_meanings:
            yield Message(
                "To keep a column of translations or definitions, use --column meaning=COLUMN."
            )
        yield from some_of("Skipped: ", notes.skipped)

    def human(self) -> Blocks:
        yield from self.stderr()
        yield Tip("To use them in the league, start a round", "wordle start")
        if self.report.meanings:  # Then it is probably a list to learn.
            yield Tip("To practise them alone", "wordle practice --own-words")


def _meanings_cut(number: int) -> Blocks:
    if number:
        yield Message(f"Cut {count(number, 'meaning')} to {MAX_MEANING} characters.", "warning")


class WordListingView(ViewOf[WordListing]):
    """The words of the dictionary."""

    def json(self) -> JsonObject:
        return {
            "words": as_data(self.report.rows),
            **language_key(self.report.language),
            "builtin": as_data(self.report.builtin),
        }

    def table(self) -> Table:
        flags = (Column(key, key, audience=Audience.PROGRAMS) for key in ("waiting", "removed"))
        table = Table.of((_WORD, _DIFFICULTY, *flags), self.report)
        state = Column("state", "State", audience=NOT_DATA)
        return with_meanings(table.with_column(state, map(_state, self.report)), self.report)

    def plain(self) -> Blocks:
        return self.table(), *self._builtin()

    def _builtin(self) -> Blocks:
        if builtin := self.report.builtin:
            yield Message(
                f"Built-in words: {count(builtin.answers, 'answer')}, "
                f"{builtin.guess_only:,} guess-only{' (waiting)' if builtin.waiting else ''}"
            )

    def human(self) -> Blocks:
        yield self.table()
        yield from self._builtin()
        if self.report.language != ENGLISH.code:
            yield Message(f"Language: {LANGUAGES[self.report.language].name}")
        if self.report.meanings_hidden:
            yield Message("Meanings are hidden while a round is open.", "quiet")
        if not self.report and not self.report.builtin:
            yield Message("The dictionary is empty.")
            yield Tip("Fill it", "wordle import-words --builtin")
        elif any(word.waiting for word in self.report):
            yield Message(f"A waiting change applies {_FROM_NEXT_ROUND}.", "quiet")


def _state(word: ListedWord) -> str:
    if word.removed:
        return "waiting to be removed"
    return "waiting" if word.waiting else "ready"
