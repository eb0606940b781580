"""A word list, in whichever shape it comes, to words and difficulties."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle_cli.domain.interfaces import Progress, silent
from wordle_cli.domain.refusals import InvalidDifficulty
from wordle_cli.domain.vocabulary import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.word_lists.cells import BadLine, Entry, loose_cells
from wordle_cli.readers.word_lists.headers import Header, find_header
from wordle_cli.readers.word_lists.rows import Rows
from wordle_cli.readers.word_lists.runs import array_entries, run_entries

WORD_LIST_LIMIT = Limit("a word list", 16)
_PROGRESS_STEP = 4096

_EXCELS_DELIMITER_NOTE = re.compile(r'\s*"?sep=', re.IGNORECASE)
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S")
# A spreadsheet's 5.0 or 5,00. Three zeros might be a thousand, and are left to be refused.
_EMPTY_DECIMALS = re.compile(r"[.,]00?$")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?E\+0?[0-2]", re.IGNORECASE)


class WordList(NamedTuple):
    words: dict[str, int | None]
    skipped: list[str]
    header: str | None
    title: list[str]
    lacks_difficulties: bool  # Its header has several columns, and none is named difficulty.
    might_be_run: bool  # But for WORD in its first line, it would be a run of words.


class _Layout(NamedTuple):
    entries: Iterable[Entry | BadLine]
    title: Sequence[str] = ()
    header: Header | None = None


class _Words:
    """The good entries so far."""

    def __init__(self, ignore_difficulties: bool) -> None:
        self.difficulties: dict[str, int | None] = {}
        self._ignore_difficulties = ignore_difficulties
        self._sum = 0

    def add(self, entry: Entry) -> BadLine | None:
        """Adds it, or says why not."""
        if not entry.word:
            return BadLine(entry.line, "The word's place is empty.")
        try:
            word = parse_word(entry.word)
            difficulty = None if self._ignore_difficulties else _difficulty(entry.difficulty)
        except Refusal as refusal:
            return BadLine(entry.line, refusal.detail)
        if word == "TOTAL" and len(self.difficulties) > 1 and difficulty == self._sum:
            return BadLine(
                entry.line,
                f"TOTAL {difficulty} looks like a spreadsheet's sum of the rows above. "
                "Delete the row, or move it to the top if it is meant as a word.",
            )
        self._sum += (difficulty or 0) - (self.difficulties.get(word) or 0)
        self.difficulties[word] = difficulty
        return None


def read_word_list(
    source: Source,
    ignore_difficulties: bool = False,
    keep_going: bool = False,
    progress: Progress = silent,
) -> WordList:
    lines = source.text(WORD_LIST_LIMIT).split("\n")
    entries, title, header = _layout(lines)
    words, skipped = _Words(ignore_difficulties), []
    for done, entry in enumerate(entries, 1):
        if bad := entry if isinstance(entry, BadLine) else words.add(entry):
            if not keep_going:
                raise BadInput(_why_refused(source.name, lines, bad))
            skipped.append(f"Line {bad.line}: {bad.cause}")
        if done % _PROGRESS_STEP == 0:
            progress(entry.line, len(lines))
    one_column = header is not None and header.columns.difficulty is None
    return WordList(
        words.difficulties,
        skipped,
        header.text if header else None,
        [line.strip() for line in title if loose_cells(line)],
        one_column and not ignore_difficulties,
        one_column and run_entries(lines, 0) is not None,
    )


def _layout(lines: Sequence[str]) -> _Layout:
    if isinstance(array := array_entries(lines), Iterator):
        return _Layout(array)
    start = 1 if _EXCELS_DELIMITER_NOTE.match(lines[0]) else 0
    if header := find_header(lines, start):
        return _Layout(Rows(lines, header.end, header), lines[: header.start], header)
    return _Layout(run_entries(lines, start) or Rows(lines, start), lines[:start])


def _difficulty(text: str) -> int | None:
    if not text:
        return None
    if _SCIENTIFIC.fullmatch(text):
        text = str(float(text.replace(",", ".")))
    try:
        return parse_difficulty(_EMPTY_DECIMALS.sub("", text))
    except Refusal as refusal:
        raise InvalidDifficulty(
            f"{refusal.detail} If the column holds something else, such as a frequency, "
            "--difficulty N ignores it.",
        ) from None


def _why_refused(name: str, lines: Sequence[str], bad: BadLine) -> str:
    """Where the file is of another kind, skipping its bad lines would leave the wrong words."""
    if lines[0].strip().isdigit() and any(map(_HUNSPELL_STEM.match, lines)):
        return (
            f"{name} is a Hunspell dictionary, which holds stems and affix flags, not words. "
            "Expand it first, as Hunspell's unmunch does."
        )
    if isinstance(cause := array_entries(lines), str):
        return f'{name} is not an array of words such as ["apple", "maple"]: {cause}.'
    return (
        f"Line {bad.line} of {name}: {bad.cause} Nothing was taken from the file; "
        "--keep-going skips what is bad and takes the rest."
    )
