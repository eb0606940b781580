"""Reading a word list: finding out which shape the file has, and checking each of its entries."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES, Alphabet
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.lists import WordList
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.vocabulary import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers import lists
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import (
    Choices,
    FoundTable,
    HeaderRule,
    NoTable,
    checked_choices,
    read_each,
)
from wordle_cli.readers.tables.sheets import SPACES, Sheet
from wordle_cli.readers.unclear import UnclearFile
from wordle_cli.readers.word_lists.json_arrays import read_array
from wordle_cli.readers.word_lists.lines import BadLine, TypedLines, WordEntry, is_comment
from wordle_cli.readers.word_lists.rows import HEADINGS, find_table, likely_columns, table_entries

WORD_LIST_LIMIT = Limit("a word list", 16)
_PROGRESS_STEP = 4096

_HUNSPELL = re.compile(r"\d+\s*\n(?s:.*?)^[^\s/]++/\S", re.MULTILINE)
# A spreadsheet writes 5 as 5.0 or 5,00. Three zeros might mean a thousand, so those are refused.
_ZERO_DECIMALS = re.compile(r"[.,]00?$")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?E\+0?[0-2]", re.IGNORECASE)


@dataclass(kw_only=True)
class WordListReader:
    """Reads one word list, of any shape."""

    alphabet: Alphabet = ENGLISH
    columns: Choices | None = None  # None if the command can't choose columns.
    ignore_difficulties: bool = False
    keep_going: bool = False  # Bad lines are listed in the result. Otherwise the first is refused.
    progress: ProgressCallback = silent

    def __post_init__(self) -> None:
        self._rule = HeaderRule(HEADINGS, checked_choices(self.columns or (), HEADINGS))
        self._found = WordList()
        # Rows such as papa and papá are one word, so a word may have several meanings.
        self._meanings: dict[str, dict[str, None]] = defaultdict(dict)

    def read(self, source: Source) -> WordList:
        found, sheets = self._found, lists.list_sheets(source, WORD_LIST_LIMIT)
        self._has_several_sheets = len(sheets) > 1
        try:
            _, found.unused_sheets = read_each(sheets, self._read_sheet)
        except UnclearFile as error:
            if self.columns is not None:
                raise
            raise BadInput(
                f"{error.cause} Start the file with a header that has the heading word, and put # "
                "before any title."
            ) from None
        found.meanings = {word: "; ".join(texts) for word, texts in self._meanings.items()}
        return found

    def _read_sheet(self, sheet: Sheet) -> None:
        found, length = self._found, sheet.text.count("\n") + 1
        self._sum = self._count = 0  # Of the sheet's difficulties so far, to recognise a TOTAL row.
        for done, entry in enumerate(self._entries(sheet), 1):
            if cause := entry.cause if isinstance(entry, BadLine) else self._add(entry):
                if not self.keep_going:
                    raise BadInput(
                        f"{sheet.place(entry.line)}: {cause}{self._language_advice(entry)} Nothing "
                        "was taken from the file; --keep-going skips what is bad and takes the rest."
                    )
                place = (
                    sheet.place(entry.line) if self._has_several_sheets else f"Line {entry.line}"
                )
                found.skipped.append(f"{place}: {cause}")
            if done % _PROGRESS_STEP == 0:
                self.progress(entry.line, length)

    def _entries(self, sheet: Sheet) -> Iterable[WordEntry | BadLine]:
        if array := read_array(sheet):
            return array
        if _HUNSPELL.match(sheet.text) and not self.keep_going:
            raise BadInput(
                f"{sheet.name} is a Hunspell dictionary, which holds stems and affix flags, not "
                "words. Expand it first, as Hunspell's unmunch does."
            )
        table = find_table(sheet, self._rule) or self._rule.without_header(sheet, _separator(sheet))
        if table.header:
            self._found.header = self._found.header or table.header.text.strip()
            self._found.title += [it.text.strip() for it in table.title if not is_comment(it.text)]
        if _may_be_typed(table) and (entries := self._typed_entries(table)) is not None:
            return entries
        positions = table.positions
        self._found.lacks_difficulties |= not (
            "difficulty" in positions or self.ignore_difficulties
        )
        self._found.lacks_meanings |= "meaning" not in positions and table.width > len(positions)
        return table_entries(table, self._rule)

    def _typed_entries(self, table: FoundTable) -> Iterable[WordEntry | BadLine] | None:
        """Read lines that have no columns. Ask if they may have, unless a column was chosen."""
        typed = TypedLines(table.sheet.text, self.alphabet)
        if header := table.header:
            again = header.text.lower()
            typed.lines = [
                it
                for it in typed.lines
                if it[0] > header.line and not (len(header.filled) > 1 and it[1].lower() == again)
            ]
        elif not table.chosen and (run := typed.run()):
            return run
        rows = [row for row in table.sample if not is_comment(row.text)]
        wide = typed.first_row_of_table()
        has_title = not header and lists.looks_like_title([line for _, line in typed.lines])
        if table.chosen:
            has_columns = not (header or has_title) and all(row.cells[1:] for row in rows)
            return None if wide or (has_columns and table.separator != SPACES) else typed.entries()
        if wide and (rows := [row for row in rows if row.line >= wide]):
            raise lists.ask_about_columns(table, rows[0], likely_columns(rows, self.alphabet))
        if self._has_several_sheets and not header and not _is_mostly_words(typed):
            raise NoTable.of(f"The {table.sheet.name} has no list of words.")
        if has_title:
            raise lists.ask_about_title(table, typed.lines[0][0], "word")
        return typed.entries()

    def _add(self, entry: WordEntry) -> str | None:
        """Keep the entry, or return the reason why it cannot be kept."""
        if not entry.word:
            return "The word's place is empty."
        try:
            try:
                word = parse_word(entry.word, self.alphabet)
            except InvalidWord:
                word = parse_word(self.alphabet.without_article(entry.word), self.alphabet)
            difficulty = None if self.ignore_difficulties else _read_difficulty(entry.difficulty)
        except Refusal as refusal:
            return refusal.detail
        words = self._found.words
        if difficulty:
            if word == "TOTAL" and self._count > 1 and difficulty == self._sum:
                return (
                    f"TOTAL {difficulty} looks like a spreadsheet's sum of the rows above. "
                    "Delete the row, or move it to the top if it is meant as a word."
                )
            self._sum += difficulty - (words.get(word) or 0)
        self._count += 1
        words[word] = difficulty
        if entry.meaning:
            self._meanings[word][entry.meaning] = None
        return None

    def _language_advice(self, entry: WordEntry | BadLine) -> str:
        """Return a sentence about --language if another language would take the entry."""
        if (
            isinstance(entry, BadLine)
            or self.alphabet != ENGLISH
            or (ENGLISH.is_word(entry.word.upper()) and entry.word.isascii())
        ):
            return ""
        codes = [
            code
            for code, it in LANGUAGES.items()
            if it.is_word(it.normalize(it.without_article(entry.word)))
        ]
        advice = (
            f" If the list is not in English, give its code with --language ({', '.join(codes)})."
        )
        return advice if codes else ""


def _separator(sheet: Sheet) -> str:
    """A list with no other separator may have been typed with spaces between its columns."""
    top = sheet.tops[sheet.separator]
    return sheet.separator if any(row.cells[1:] for row in top) else SPACES


def _may_be_typed(table: FoundTable) -> bool:
    """Tell whether the columns are at most a word and its difficulty, as a person would type them."""
    if table.sheet.is_markdown(table.separator) and table.positions:
        return False
    is_lined_up = table.separator in (SPACES, "\t") and table.sheet.cells_can_spill
    if table.header and is_lined_up and len(table.header.filled) == 2:
        positions = table.positions
        return positions.keys() == {"word", "difficulty"} and positions["word"] == 0
    is_narrow = not table.header or len(table.header.cells) == 1
    return is_narrow and table.positions in ({}, {"word": 0})


def _is_mostly_words(typed: TypedLines) -> bool:
    return 2 * sum(isinstance(it, WordEntry) for it in typed.entries()) > len(typed.lines)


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
