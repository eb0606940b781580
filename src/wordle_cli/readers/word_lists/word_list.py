"""Reading a word list: finding out which shape the file has, and checking each of its entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES, Alphabet
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import InvalidDifficulty
from wordle_cli.domain.vocabulary import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.word_lists.cells import BadLine, Entry, read_run, split_cells
from wordle_cli.readers.word_lists.json_arrays import UnusableJson, read_array
from wordle_cli.readers.word_lists.tables import Columns, Header, RowReader, find_header

WORD_LIST_LIMIT = Limit("a word list", 16)
_PROGRESS_STEP = 4096

_CODE_FENCE = re.compile(r"(\s*+)```\w*+(.*)```\s*+", re.DOTALL)
_EXCEL_DELIMITER_LINE = re.compile(r'\s*"?sep=', re.IGNORECASE)
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S")
# A spreadsheet writes 5 as 5.0 or 5,00. Three zeros might mean a thousand, so those are refused.
_ZERO_DECIMALS = re.compile(r"[.,]00?$")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?E\+0?[0-2]", re.IGNORECASE)


class WordList(NamedTuple):
    """What a word list holds, and what the user should be told about how it was read."""

    words: dict[str, int | None]  # Each word, with its difficulty if the file gives one.
    meanings: dict[str, str]  # The meaning of each word that has one. Several are joined.
    skipped: list[str]  # The number and the cause of each bad line.
    header: str | None
    title: list[str]  # The lines above the header.
    lacks_difficulties: bool  # The header has several columns, and none is named difficulty.
    lacks_meanings: bool  # A column is unused, and none is named meaning.
    might_be_run: bool  # Without WORD in its first line, the file would be a run of words.


class _Contents(NamedTuple):
    """The parts of a file, before its entries are checked."""

    entries: Iterable[Entry | BadLine]
    title: Sequence[str] = ()
    header: Header | None = None


class _WordCollector:
    """Checks entries one at a time, and keeps the good ones."""

    def __init__(self, alphabet: Alphabet, ignore_difficulties: bool) -> None:
        self.difficulties: dict[str, int | None] = {}
        # Rows such as papa and papá are one word, so a word may have several meanings.
        self.meanings: dict[str, dict[str, None]] = defaultdict(dict)
        self._alphabet = alphabet
        self._ignore_difficulties = ignore_difficulties
        self._sum = 0  # The sum of the difficulties so far, to recognise a TOTAL row.

    def add(self, entry: Entry) -> BadLine | None:
        """Keep the entry, or return the reason why it cannot be kept."""
        if not entry.word:
            return BadLine(entry.line, "The word's place is empty.")
        try:
            word = parse_word(entry.word, self._alphabet)
            difficulty = None if self._ignore_difficulties else _read_difficulty(entry.difficulty)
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
        if entry.meaning:
            self.meanings[word][entry.meaning] = None
        return None


def read_word_list(
    source: Source,
    ignore_difficulties: bool = False,
    keep_going: bool = False,
    progress: ProgressCallback = silent,
    *,
    alphabet: Alphabet = ENGLISH,
) -> WordList:
    """Read a word list of any shape.

    The first bad line raises `BadInput`. With `keep_going`, bad lines are listed in the result.
    """
    lines = _without_code_fence(source.text(WORD_LIST_LIMIT)).split("\n")
    contents = _find_contents(lines)
    words, skipped = _WordCollector(alphabet, ignore_difficulties), []
    for done, entry in enumerate(contents.entries, 1):
        if bad := entry if isinstance(entry, BadLine) else words.add(entry):
            if not keep_going:
                advice = _suggest_language(entry) if alphabet == ENGLISH else ""
                raise BadInput(_explain_refusal(source.name, lines, bad, advice))
            skipped.append(f"Line {bad.line}: {bad.cause}")
        if done % _PROGRESS_STEP == 0:
            progress(entry.line, len(lines))
    header = contents.header
    columns = header.columns if header else Columns()
    no_difficulties = columns.difficulty is None
    return WordList(
        words=words.difficulties,
        meanings={word: "; ".join(texts) for word, texts in words.meanings.items()},
        skipped=skipped,
        header=header.text if header else None,
        title=[line.strip() for line in contents.title if split_cells(line)],
        lacks_difficulties=no_difficulties and not ignore_difficulties,
        lacks_meanings=columns.meaning is None and columns.has_unused,
        might_be_run=no_difficulties and not columns.markdown and read_run(lines, 0) is not None,
    )


def _without_code_fence(text: str) -> str:
    """Remove the backticks around a list that was copied from a chat, and keep its line numbers."""
    return fenced[1] + fenced[2] if (fenced := _CODE_FENCE.fullmatch(text)) else text


def _find_contents(lines: Sequence[str]) -> _Contents:
    """Try each shape in turn: a JSON array, a table with a header, a run, and plain rows."""
    with suppress(UnusableJson):  # Then it is read line by line, and its first bad line says why.
        if array := read_array(lines):
            return _Contents(array)
    start = 1 if _EXCEL_DELIMITER_LINE.match(lines[0]) else 0
    if header := find_header(lines, start):
        return _Contents(RowReader(lines, header.end, header), lines[: header.start], header)
    return _Contents(read_run(lines, start) or RowReader(lines, start), lines[:start])


def _read_difficulty(text: str) -> int | None:
    """Read a difficulty as a person or a spreadsheet writes it. An empty cell gives None."""
    if not text:
        return None
    if _SCIENTIFIC.fullmatch(text):
        text = str(float(text.replace(",", ".")))
    try:
        return parse_difficulty(_ZERO_DECIMALS.sub("", text))
    except Refusal as refusal:
        raise InvalidDifficulty(
            f"{refusal.detail} If the column holds something else, such as a frequency, "
            "--difficulty N ignores it.",
        ) from None


def _suggest_language(entry: Entry | BadLine) -> str:
    """Return a sentence about --language if the entry has letters that another language takes."""
    if isinstance(entry, BadLine) or entry.word.isascii():
        return ""
    codes = [code for code, it in LANGUAGES.items() if it.is_word(it.normalize(entry.word))]
    if not codes:
        return ""
    return f" If the list is not in English, give its code with --language ({', '.join(codes)})."


def _explain_refusal(name: str, lines: Sequence[str], bad: BadLine, advice: str) -> str:
    """Say why a file is refused.

    If it is another kind of file, --keep-going is not suggested: it would import the wrong words.
    """
    if lines[0].strip().isdigit() and any(map(_HUNSPELL_STEM.match, lines)):
        return (
            f"{name} is a Hunspell dictionary, which holds stems and affix flags, not words. "
            "Expand it first, as Hunspell's unmunch does."
        )
    try:
        read_array(lines)
    except UnusableJson as cause:
        return f'{name} is not an array of words such as ["apple", "maple"]: {cause}.'
    return (
        f"Line {bad.line} of {name}: {bad.cause}{advice} Nothing was taken from the file; "
        "--keep-going skips what is bad and takes the rest."
    )
