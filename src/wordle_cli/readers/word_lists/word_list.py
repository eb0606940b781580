"""Reading a word list: checking each of its entries, whatever shape the file has."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES, Alphabet
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.lists import WordList
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.vocabulary import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, InvalidOptions, Refusal
from wordle_cli.readers import lists
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import Choices, HeaderRule, read_each
from wordle_cli.readers.tables.sheet_choice import SheetChoice
from wordle_cli.readers.tables.sheets import Sheet
from wordle_cli.readers.unclear import UnclearFile
from wordle_cli.readers.word_lists.shapes import HEADINGS, WordEntry, entries_of

WORD_LIST_LIMIT = Limit("a word list", 16)
_PROGRESS_STEP = 4096

# A spreadsheet writes 5 as 5.0 or 5,00. Three zeros might mean a thousand, so those are refused.
_ZERO_DECIMALS = re.compile(r"[.,]00?$")
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]+)?E\+0?[0-2]", re.IGNORECASE)


@dataclass(kw_only=True)
class WordListReader:
    """Reads one word list, of any shape."""

    alphabet: Alphabet = ENGLISH
    columns: Choices | None = None  # None if the command can't choose columns.
    sheets: SheetChoice = field(default_factory=SheetChoice)
    all_words: bool = False  # The file has nothing but words, in any layout.
    ignore_difficulties: bool = False
    keep_going: bool = False  # Bad lines are listed in the result. Otherwise the first is refused.
    progress: ProgressCallback = silent

    def __post_init__(self) -> None:
        if self.all_words and self.columns:
            raise InvalidOptions("Give {} or {}, not both.", "all_words", "column")
        self._rule = HeaderRule(HEADINGS, self.columns or ())
        self._found = WordList()
        # Rows such as papa and papá are one word, so a word may have several meanings.
        self._meanings: dict[str, dict[str, None]] = defaultdict(dict)
        self._spellings: dict[str, dict[str, str]] = {}  # Each one, by its lower-case form.
        self._plain: dict[str, str] = {}  # How a word was first written, if not in lower case.

    def read(self, source: Source) -> WordList:
        found = self._found
        sheets, hidden = lists.list_sheets(source, WORD_LIST_LIMIT, self.sheets, self._rule)
        try:
            found.unused_sheets, found.hidden_sheets = self._read_sheets(sheets), list(hidden)
        except UnclearFile as error:
            if self.columns is not None:
                raise
            raise BadInput(
                f"{error.cause} If the file has nothing but words, add --all-words. Otherwise put "
                "# before any title, and give a table a header that has the heading word."
            ) from None
        found.meanings = {word: "; ".join(texts) for word, texts in self._meanings.items()}
        found.spellings = {word: "; ".join(it.values()) for word, it in self._spellings.items()}
        return found

    def _read_sheets(self, sheets: list[Sheet]) -> list[str]:
        """Return the names of those that have no list."""
        unused = read_each(sheets, self._read_sheet)
        for sheet, question in unused.items():
            # A few words with no header may be only the notes beside a table that is the real list.
            rows = sum(len(row.filled) > 1 for row in sheet.rows(sheet.separators[0]))
            if not self._found.header and rows > len(self._found.words):
                raise question
        return [sheet.name for sheet in unused]

    def _read_sheet(self, sheet: Sheet) -> None:
        found = self._found
        entries, table = entries_of(sheet, self._rule, self.alphabet, all_words=self.all_words)
        lists.note_header(found, table)
        if len(headings := list(filter(None, table.headings))) > 1:
            roles = table.positions
            found.lacks_difficulties |= "difficulty" not in roles and not self.ignore_difficulties
            found.lacks_meanings |= "meaning" not in roles and len(roles) < len(headings)
        self._sum = self._count = 0  # Of the sheet's difficulties so far, to recognise a TOTAL row.
        for done, entry in enumerate(entries, 1):
            if cause := entry.fault or self._add(entry):
                cause += "" if self.keep_going else self._language_advice(entry)
                lists.skip_or_refuse(found, sheet, entry.line, cause, keep_going=self.keep_going)
            if done % _PROGRESS_STEP == 0:
                self.progress(entry.line, sheet.length)

    def _add(self, entry: WordEntry) -> str | None:
        """Keep the entry, or return the reason why it cannot be kept."""
        if not entry.word:
            return "The word's place is empty."
        has_difficulty = entry.difficulty and not self.ignore_difficulties
        try:
            try:
                word = parse_word(entry.word, self.alphabet)
            except InvalidWord:
                word = parse_word(self.alphabet.bare_word(entry.word), self.alphabet)
            difficulty = _read_difficulty(entry.difficulty) if has_difficulty else None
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
        self._note_spelling(word, entry.word)
        words[word] = difficulty
        if entry.meaning:
            self._meanings[word][entry.meaning] = None
        return None

    def _note_spelling(self, word: str, text: str) -> None:
        """Once a word has a spelling, its plain form is one too, as papa is beside papá."""
        is_known = word in self._found.words
        spelling = None if text.isascii() and text.isalpha() else self.alphabet.spelling(text)
        if spelling and word not in self._spellings:
            plain = self._plain.get(word, word.lower())
            self._spellings[word] = {plain.lower(): plain} if is_known else {}
        if word in self._spellings:
            written = spelling or text.strip()
            self._spellings[word].setdefault(written.lower(), written)
        elif not is_known and text != word.lower():
            self._plain[word] = text.strip()

    def _language_advice(self, entry: WordEntry) -> str:
        """Return a sentence about --language if only other languages would take the entry."""
        codes = [
            code
            for code, it in LANGUAGES.items()
            if it.is_word(it.normalize(it.bare_word(entry.word)))
        ]
        if self.alphabet != ENGLISH or ENGLISH.code in codes or not codes:
            return ""
        return (
            f" If the list is not in English, give its code with --language ({', '.join(codes)})."
        )


@lru_cache(maxsize=256)  # A long list has the same few over and over.
def _read_difficulty(text: str) -> int:
    """Read a difficulty as a person or a spreadsheet writes it."""
    if _SCIENTIFIC.fullmatch(text):
        text = str(float(text.replace(",", ".")))
    try:
        return parse_difficulty(_ZERO_DECIMALS.sub("", text))
    except Refusal as refusal:
        raise InvalidDifficulty(
            f"{refusal.detail} If the column holds something else, such as a frequency, "
            "--difficulty N ignores it.",
        ) from None
