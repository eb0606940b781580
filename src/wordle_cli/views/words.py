"""The league's dictionary, and changes to it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.domain.league.dictionary import Changes, WordListing
from wordle_cli.domain.league.reports import WordAdded
from wordle_cli.domain.vocabulary import DEFAULT_DIFFICULTY
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Column, Message, Table, Tip
from wordle_cli.views.view import JsonObject, ViewOf

_FROM_NEXT_ROUND = "from the next round"
_NAMED_IN_SUMMARY = 5
_ONLY_ONE_COLUMN = (
    "Only the column under WORD was read. If the file is a run of words and not a table, "
    "take WORD out of its first line and import it again."
)

_WORD = Column("word", "Word")
_DIFFICULTY = Column("difficulty", "Difficulty", numeric=True, blank="guess-only")


class WordAddedView(ViewOf[WordAdded]):
    def json(self) -> JsonObject:
        word, difficulty, was_known = self.report
        return {"word": word, "difficulty": difficulty, "new": not was_known}

    def human(self) -> Blocks:
        word, difficulty, was_known = self.report
        done = f"{word} has" if was_known else f"Added {word}, with"
        yield Message(f"{done} {count(difficulty, 'attempt')}, {_FROM_NEXT_ROUND}.", "good")
        yield Tip("Start a round", "wordle start")


class WordsRemovedView(ViewOf[Sequence[str]]):
    def json(self) -> JsonObject:
        return {"removed": self.report}

    def human(self) -> Blocks:
        yield Message(f"Removed {', '.join(self.report)}, {_FROM_NEXT_ROUND}.", "good")


class Imported(NamedTuple):
    changes: Changes
    retired: int = 0  # Earlier answers that are guess-only now.
    skipped: Sequence[str] = ()  # Each bad line's number and cause.
    header: str | None = None
    title: Sequence[str] = ()
    lacks_difficulties: bool = False
    might_be_run: bool = False


class ImportedView(ViewOf[Imported]):
    def json(self) -> JsonObject:
        report = self.report
        return {
            "added": report.changes.added,
            "changed": report.changes.changed,
            "unchanged": report.changes.unchanged,
            "retired": report.retired,
            "skipped": len(report.skipped),
            "problems": report.skipped,
            "header": report.header,
            "title": report.title,
        }

    def stderr(self) -> Blocks:
        report = self.report
        added, changed, unchanged = report.changes
        yield Message(
            f"{count(added, 'word')} added, {changed:,} changed, {len(report.skipped):,} skipped, "
            f"{unchanged:,} already known.",
            "good",
        )
        if report.retired:
            yield Message(f"{count(report.retired, 'earlier answer')} became guess-only.")
        yield from some_of("Passed over the title: ", report.title)
        yield from passed_over(report.header)
        if report.lacks_difficulties:
            yield Message(f"No column is named difficulty, so new words get {DEFAULT_DIFFICULTY}.")
        if report.might_be_run:
            yield Message(_ONLY_ONE_COLUMN, "warning")
        yield from some_of("Skipped: ", report.skipped)

    def human(self) -> Blocks:
        yield from self.stderr()
        yield Tip(f"They count {_FROM_NEXT_ROUND}", "wordle start")


def passed_over(header: str | None) -> Blocks:
    return some_of("Passed over the header: ", [header] if header else [])


def some_of(label: str, lines: Sequence[str]) -> Blocks:
    """The first few, and a count of the rest unless that takes as much room as they would."""
    named = lines if len(lines) <= _NAMED_IN_SUMMARY + 1 else lines[:_NAMED_IN_SUMMARY]
    for line in named:
        yield Message(label + line.expandtabs(1), "quiet")
    if rest := len(lines) - len(named):
        yield Message(f"{label}{count(rest, 'more line')}; --json lists them all.", "quiet")


class WordListingView(ViewOf[WordListing]):
    def json(self) -> JsonObject:
        builtin = self.report.builtin
        return {
            "words": self.csv().records(),
            "builtin": builtin
            and {
                "answers": builtin.answers,
                "guess_only": builtin.guess_only,
                "waiting": builtin.waiting,
            },
        }

    def csv(self) -> Table:
        columns = _WORD, _DIFFICULTY, Column("waiting", "Waiting"), Column("removed", "Removed")
        return Table(columns, self.report.words)

    def table(self) -> Table:
        rows = [
            (
                word,
                attempts,
                "waiting to be removed" if removed else "waiting" if waits else "ready",
            )
            for word, attempts, waits, removed in self.report.words
        ]
        return Table((_WORD, _DIFFICULTY, Column("state", "State")), rows)

    def plain(self) -> Blocks:
        yield self.table()
        if builtin := self.report.builtin:
            yield Message(
                f"Built-in words: {count(builtin.answers, 'answer')}, "
                f"{builtin.guess_only:,} guess-only{' (waiting)' if builtin.waiting else ''}"
            )

    def human(self) -> Blocks:
        yield from self.plain()
        if not self.report.words and not self.report.builtin:
            yield Message("The dictionary is empty.")
            yield Tip("Fill it", "wordle import-words --builtin")
        elif any(word.waiting for word in self.report.words):
            yield Message(f"What is waiting counts {_FROM_NEXT_ROUND}.", "quiet")
