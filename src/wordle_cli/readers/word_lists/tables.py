"""Reading a word list that has one word in each row: typed lines, CSV or a Markdown table."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from wordle_cli.domain.wording import quoted
from wordle_cli.readers.word_lists.cells import (
    MEANING_NAMES,
    BadLine,
    Entry,
    clean_cell,
    is_comment,
    read_run,
    split_cells,
    text_after_cells,
)

_DELIMITERS = ",;\t"
_PIPE = "|"
_TITLE_WORDS = {"list", "of"}  # "Word list" and "Word of the day" are titles, not headers.
_MAX_TITLE_LINES = 20
_MAX_HEADER_LINES = 10
_MAX_HEADINGS = 100  # A line with more is a run of words that happens to contain WORD.

_OPEN_QUOTE = re.compile(r'(^|[,;\t|]) *+"[^"]*+$')
_NUMBER = re.compile(r"\s*[\d.,]+\s*")
_DIGIT = re.compile(r"\d")
_ROW_NUMBER_HEADING = re.compile(r"#([,;\t]| *\|)")
# The # of a first cell such as #1, #N/A or #REF!, which does not start a comment.
_HASH_OF_A_VALUE = re.compile(r"^\s*#(?=\d|N/A\b|[A-Z/0]+[!?][,;\t])")

_UNESCAPED_PIPE = re.compile(r"(?<!\\)\|")
_MARKDOWN_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")  # The row of hyphens under a header.
_MARKDOWN_EMPHASIS = "*_`"

csv.field_size_limit(1 << 30)  # The limit on the file's size is the only one.


@dataclass(frozen=True)
class Columns:
    """Which cell of a row holds what. By default a row is a word and then its difficulty."""

    delimiter: str | None = None  # None means any mix of spaces, tabs, commas and semicolons.
    markdown: bool = False
    word: int = 0
    difficulty: int | None = 1
    meaning: int | None = None
    count: int | None = None  # How many columns the header names, if it names them all.

    def split(self, line: str) -> list[str]:
        """Split a row in which quotes are ordinary text. A meaning keeps its own delimiters."""
        if self.delimiter is None:
            return self._split_at_spaces(line)
        cells = (
            _split_at_pipes(line, self) if self.delimiter == _PIPE else line.split(self.delimiter)
        )
        if self.meaning is None or self.count is None or len(cells) <= self.count:
            return cells
        # The row has too many cells, because someone typed a meaning such as: a fruit, often red
        end, last = self.meaning + 1, self.meaning + 1 + len(cells) - self.count
        while end < last and (self._ends_with_meaning or _continues_a_sentence(cells[end])):
            end += 1
        meaning = self.delimiter.join(cells[self.meaning : end]).strip().strip(self.delimiter)
        return [*cells[: self.meaning], meaning, *cells[end:]]

    def ignores(self, line: str) -> bool:
        """Say whether the line is a comment, or the rule of a Markdown table."""
        if not is_comment(line):
            return self.markdown and bool(_MARKDOWN_RULE.fullmatch(line))
        if not self.starts_with_meaning:
            return True
        # A meaning may begin with # or //. Then a word follows it, and not the rest of a sentence.
        word = _cell(self.split(line), self.word)
        if line.split()[0] in ("#", "//") and self.delimiter == "," and word.startswith(" "):
            return True
        return not clean_cell(word).isalpha()

    def needs_csv_parser(self, line: str) -> bool:
        """Say whether the row has quotes that may enclose a cell."""
        if '"' not in line or self.delimiter is None or self.markdown:
            return False
        if not self._ends_with_meaning:
            return True
        *before, meaning = self.split(line)
        return meaning.lstrip().startswith('"') or any(cell.count('"') % 2 for cell in before)

    def entry(self, number: int, cells: Sequence[str]) -> Entry:
        """Pick the cells that matter. The meaning is free text, so it cannot have a comment."""
        word = clean_cell(_cell(cells, self.word))
        return Entry(
            number,
            word.strip(_MARKDOWN_EMPHASIS) if self.markdown else word,
            clean_cell(_cell(cells, self.difficulty)),
            _cell(cells, self.meaning).strip(),
        )

    @property
    def has_unused(self) -> bool:
        return (self.count or 0) > len({self.word, self.difficulty, self.meaning} - {None})

    @property
    def starts_with_meaning(self) -> bool:
        return self.meaning == 0 and self.delimiter is not None

    @property
    def _ends_with_meaning(self) -> bool:
        return self.meaning is not None and self.meaning + 1 == self.count

    def _split_at_spaces(self, line: str) -> list[str]:
        """A meaning takes the rest of the line, unless another column has to follow it."""
        cells = split_cells(line)
        if self.meaning is None or self.meaning < max(self.word, self.difficulty or 0):
            return cells
        if self._ends_with_meaning or len(cells) > (self.count or 0):
            return [*cells[: self.meaning], text_after_cells(line, self.meaning)]
        return cells


def _split_at_pipes(line: str, columns: Columns) -> list[str]:
    """Split at each | that has no backslash before it. Markdown may also begin a row with one."""
    text = line.strip().removeprefix(_PIPE) if columns.markdown else line
    cells = [cell.replace("\\|", _PIPE) for cell in _UNESCAPED_PIPE.split(text)]
    return cells if cells[-1] or len(cells) == 1 else cells[:-1]


def _continues_a_sentence(cell: str) -> bool:
    """People put a space after a comma, and a spreadsheet does not."""
    return cell.startswith(" ") and not _NUMBER.fullmatch(cell)


def _cell(cells: Sequence[str], index: int | None) -> str:
    """Return the cell in a column. It is empty if the row is short or there is no such column."""
    return cells[index] if index is not None and index < len(cells) else ""


class Header(NamedTuple):
    """The row that names the columns. It is `lines[start:end]` of the file."""

    text: str
    columns: Columns
    start: int
    end: int


def find_header(lines: Sequence[str], start: int) -> Header | None:
    """Find the header at or after the index `start`.

    WORD, HINT and CLUE are ordinary words too, so the fewer columns a row names, the nearer the top
    it must be. With `difficulty` it may be anywhere. With a meaning it may follow a short title.
    With only `word` it must be the first row.
    """
    first = _first_row_header(lines, start)
    first_is_delimited = first is not None and first.columns.delimiter is not None
    if first and first_is_delimited and first.columns.meaning is not None:
        return first
    for at in range(start, len(lines)):
        if header := _header_at(lines, at):
            if header.columns.difficulty is not None or header.columns.markdown:
                return header
            is_under_title = not first_is_delimited and at - start <= _MAX_TITLE_LINES
            if is_under_title and read_run(lines, start) is None:
                return header
    return first


def _first_row_header(lines: Sequence[str], start: int) -> Header | None:
    for at in range(start, len(lines)):
        if header := _header_at(lines, at, is_first_row=True):
            return header
        if split_cells(lines[at]):
            return _plural_header(lines, at)
    return None


def _plural_header(lines: Sequence[str], at: int) -> Header | None:
    """Take `Words` for a header only if the next word is in lower case. WORDS is an answer too."""
    below = next(filter(None, map(split_cells, lines[at + 1 :])), [""])
    if split_cells(lines[at]) == ["Words"] and below[0].islower():
        return Header(lines[at].strip(), Columns(), at, at + 1)
    return None


def _header_at(lines: Sequence[str], at: int, is_first_row: bool = False) -> Header | None:
    """Return the header that begins at the index `at`, if one does."""
    if "word" not in lines[at].lower() and '"' not in lines[at]:
        return None
    for end in _possible_ends(lines, at):
        text = " ".join(lines[at:end])
        if "word" in text.lower():
            for splitting, headings in _possible_splits(text, "".join(lines[end : end + 1])):
                if columns := _name_columns(splitting, headings, is_first_row):
                    return Header(text.strip(), columns, at, end)
    return None


def _possible_ends(lines: Sequence[str], at: int) -> tuple[int, ...]:
    """Return where a header could end. A quoted heading may continue on the next lines."""
    if lines[at].count('"') % 2 and _OPEN_QUOTE.search(lines[at].replace('""', "")):
        for last in range(at + 1, min(at + _MAX_HEADER_LINES, len(lines))):
            if lines[last].count('"') % 2:
                return last + 1, at + 1
    return (at + 1,)


def _possible_splits(text: str, next_line: str) -> Iterator[tuple[Columns, list[str]]]:
    """Yield each way in which a header might be split, with the headings that it would give."""
    # A lone # is the heading of a column of row numbers. With more after it, it starts a comment.
    if is_comment(text) and not _ROW_NUMBER_HEADING.match(text):
        return
    has_outer_pipes = text.lstrip().startswith(_PIPE) and text.rstrip().endswith(_PIPE)
    if has_outer_pipes or (_PIPE in text and _MARKDOWN_RULE.fullmatch(next_line)):
        markdown = Columns(_PIPE, markdown=True)
        yield markdown, [cell.strip().strip(_MARKDOWN_EMPHASIS) for cell in markdown.split(text)]
        return
    for delimiter in _DELIMITERS + _PIPE:
        if delimiter in text:
            cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
            yield Columns(delimiter), cells
    if not any(delimiter in text for delimiter in _DELIMITERS):
        yield Columns(), split_cells(text)


def _name_columns(splitting: Columns, headings: list[str], is_first_row: bool) -> Columns | None:
    """Return the columns that these headings name, or None if they are not a header."""
    names = [clean_cell(heading).lower() for heading in headings]
    if "word" not in names or sum(map(str.isalpha, names)) > _MAX_HEADINGS:
        return None
    if any(map(_NUMBER.fullmatch, names)):
        return None
    if splitting.delimiter in (None, "\t") and list(filter(None, names)) == ["word", "difficulty"]:
        return Columns()  # It was typed by hand, so its tabs may only line things up.
    difficulty = names.index("difficulty") if "difficulty" in names else None
    meaning = next((names.index(name) for name in MEANING_NAMES if name in names), None)
    is_title = not _TITLE_WORDS.isdisjoint(names) and not (
        splitting.delimiter and meaning is not None
    )
    if difficulty is None and not splitting.markdown:
        if meaning is None and not is_first_row:
            return None
        if is_title or len(names) == 1:
            return Columns() if is_first_row else None
    return Columns(
        splitting.delimiter,
        splitting.markdown,
        names.index("word"),
        difficulty,
        meaning,
        len(names),
    )


class RowReader:
    """Reads the rows of a table, from the index `start` to the end of the file."""

    def __init__(self, lines: Sequence[str], start: int, header: Header | None = None) -> None:
        self._lines = lines
        self._at = start
        self._has_header = header is not None
        self._columns = header.columns if header else Columns()
        # We looked as far as this line for the end of an open quote, and did not find it. Looking
        # again for each quote that opens before this line would take quadratic time.
        self._searched_to = 0

    def __iter__(self) -> Iterator[Entry | BadLine]:
        while self._at < len(self._lines):
            line = self._lines[self._at]
            if line.isalpha() and self._columns.word == 0:  # Most rows of a long list are this.
                self._at += 1
                yield Entry(self._at, line)
            elif (header := _header_at(self._lines, self._at)) and self._starts_new_table(header):
                self._at, self._columns, self._has_header = header.end, header.columns, True
            else:
                self._at += 1
                if entry := self._read_row(self._at, line):
                    yield entry

    def _starts_new_table(self, header: Header) -> bool:
        """Tell the header of a joined export from a row whose meaning only looks like one."""
        old, new = self._columns, header.columns
        if new.markdown:
            has_rule = _MARKDOWN_RULE.fullmatch(_cell(self._lines, header.end))
            return bool(has_rule) or new == old or not old.markdown
        if old.meaning is None:
            return new.difficulty is not None
        if new.delimiter != old.delimiter:
            return len(old.split(header.text)) == 1  # It cannot be a row of the old table.
        word_is_in_meaning = new.word >= old.meaning and new.word != old.word
        if new.meaning is None:
            return not word_is_in_meaning
        return not word_is_in_meaning or (new.difficulty is not None and new.count == old.count)

    def _read_row(self, number: int, line: str) -> Entry | BadLine | None:
        """Return what a row holds, or None if it is empty or a comment."""
        columns = self._columns
        if columns.word > 0 and not columns.starts_with_meaning:
            line = _HASH_OF_A_VALUE.sub("", line)
        if columns.ignores(line):
            return None
        try:
            cells = self._split(line)
        except csv.Error:
            return BadLine(number, "A double quote is left open, or does not end its cell.")
        if columns.count is None:
            # Without this check, "ice cream" would be read as ICE when difficulties are ignored.
            if len(cells) > 2 or (len(cells) == 2 and not _DIGIT.search(cells[1])):
                return BadLine(number, self._explain_extra_cells(line, cells))
            return Entry(number, *cells) if cells else None
        return columns.entry(number, cells) if any(map(clean_cell, cells)) else None

    def _split(self, line: str) -> list[str]:
        """Split a row. If a quoted cell continues on the next lines, those are read too."""
        columns = self._columns
        if not (columns.delimiter and columns.needs_csv_parser(line)):
            return columns.split(line)
        ahead = range(self._at, len(self._lines)) if self._at > self._searched_to else ()
        texts = (text.strip(" ") + "\n" for text in chain([line], (self._lines[i] for i in ahead)))
        reader = csv.reader(texts, delimiter=columns.delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            self._searched_to = max(self._searched_to, self._at + reader.line_num - 2)
            if columns.meaning is not None and line.count('"') % 2 == 0:
                return columns.split(line)  # A typed meaning such as: "Hi" in French
            raise
        self._at += reader.line_num - 1
        return cells

    def _explain_extra_cells(self, line: str, cells: Sequence[str]) -> str:
        if len(cells) == 2 and not re.search("[,;\t]", line):
            return (
                f"{quoted(cells[1])} stands where a difficulty belongs. Put one word on each "
                "line, and # before a title."
            )
        return (
            f"{quoted(line)} is more than a word and a difficulty"
            f"{'' if self._has_header else ', and no column is named word'}. Start the file with "
            "a header that names every column, such as word,meaning or word,difficulty,notes."
        )
