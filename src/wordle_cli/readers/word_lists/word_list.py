"""Reading a word list: checking each of its entries, whatever shape the file has."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES, Alphabet
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.lists import WordList
from wordle_cli.domain.refusals import InvalidDifficulty, InvalidWord
from wordle_cli.domain.vocabulary import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers import lists
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import Choices, HeaderRule, read_each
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
    ignore_difficulties: bool = False
    keep_going: bool = False  # Bad lines are listed in the result. Otherwise the first is refused.
    progress: ProgressCallback = silent

    def __post_init__(self) -> None:
        self._rule = HeaderRule(HEADINGS, self.columns or ())
        self._found = WordList()
        # Rows such as papa and papá are one word, so a word may have several meanings.
        self._meanings: dict[str, dict[str, None]] = defaultdict(dict)

    def read(self, source: Source) -> WordList:
        found, sheets = self._found, lists.list_sheets(source, WORD_LIST_LIMIT)
        try:
            found.unused_sheets = read_each(sheets, self._read_sheet)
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
        found = self._found
        entries, table = entries_of(sheet, self._rule, self.alphabet)
        sheet = table.sheet
        lists.note_header(found, table)
        if len(headings := list(filter(None, table.headings))) > 1:
            roles = table.positions
            found.lacks_difficulties |= "difficulty" not in roles and not self.ignore_difficulties
            found.lacks_meanings |= "meaning" not in roles and len(roles) < len(headings)
        self._sum = self._count = 0  # Of the sheet's difficulties so far, to recognise a TOTAL row.
        for done, entry in enumerate(entries, 1):
            if cause := entry.fault or self._add(entry):
                if not self.keep_going:
                    raise BadInput(
                        f"{sheet.place(entry.line)}: {cause}{self._language_advice(entry)} Nothing "
                        "was taken from the file; --keep-going skips what is bad and takes the "
                        "rest."
                    )
                place = f"Line {entry.line}" if sheet.is_text else sheet.place(entry.line)
                found.skipped.append(f"{place}: {cause}")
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
                word = parse_word(self.alphabet.without_article(entry.word), self.alphabet)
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
        words[word] = difficulty
        if entry.meaning:
            self._meanings[word][entry.meaning] = None
        return None

    def _language_advice(self, entry: WordEntry) -> str:
        """Return a sentence about --language if only other languages would take the entry."""
        codes = [
            code
            for code, it in LANGUAGES.items()
            if it.is_word(it.normalize(it.without_article(entry.word)))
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
