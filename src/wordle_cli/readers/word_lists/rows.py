"""Reads a word list that is a table, with a word in each row."""

import re
from collections.abc import Iterator, Sequence

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.readers.lists import is_comment, title_of
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, heading_key
from wordle_cli.readers.tables.sheets import SPACES, Sheet, TableRow
from wordle_cli.readers.word_lists.lines import BadLine, WordEntry, clean_cell

HEADINGS = {
    "word": ("word", "term", "words"),
    "meaning": ("meaning", "definition", "clue", "hint", "translation"),
    "difficulty": ("difficulty",),
}
_MOST_COLUMNS = 99

_ROW_NUMBER_HEADING = re.compile(r"#([,;\t]| *\|)")
# A first cell such as #1, #N/A or #REF!, which does not start a comment.
_VALUE_WITH_HASH = re.compile(r"\s*#(\d|N/A\b|[A-Z/0]+[!?][,;\t])")


def find_table(sheet: Sheet, rule: HeaderRule) -> FoundTable | None:
    """Find the header. Its headings may also be typed with spaces between them."""
    tables = rule.tables(sheet, {**sheet.tops, SPACES: sheet.top(SPACES)})
    return next((table for table in tables if _is_header(table, rule)), None)


def _is_header(table: FoundTable, rule: HeaderRule) -> bool:
    """WORD, TERM and HINT are ordinary words too, so a row with fewer headings needs more proof."""
    row, usual = table.header, table.usual
    if not row or (is_comment(row.text) and not _ROW_NUMBER_HEADING.match(row.text)):
        return False
    if "word" not in table.positions or rule.chosen_headings:
        return "word" in table.positions
    heading = heading_key(row.cell(usual.get("word")))
    if heading == "term" and "meaning" not in usual:
        return False
    if table.separator == SPACES:  # Any sentence has spaces, so nearly all must be headings.
        others = sum(map(str.isalpha, row.filled)) - len(usual)
        return heading == "word" and len(usual) > 1 and others <= 1
    return len(usual) > 1 or _is_header_with_one_heading(table, row, heading)


def _is_header_with_one_heading(table: FoundTable, row: TableRow, heading: str) -> bool:
    """The rows above it must not be lost, so none of them may look like a row of its table."""
    title, cells = title_of(table), row.filled
    if table.sheet.is_markdown(table.separator):
        return not any("|" in it.text for it in title)
    below = next((it for it in table.sample if not is_comment(it.text)), None)
    if len(cells) == 1:
        is_plural = cells == ["Words"] and below is not None and below.filled[0].islower()
        is_title = (
            below is not None and bool(below.cells[1:]) and "word" in map(heading_key, below.cells)
        )
        return (heading == "word" or is_plural) and not title and not is_title
    # If the user chose the word's column, the one heading may be that of the meaning.
    is_named = heading == "word" or (not heading and table.usual.items() <= table.positions.items())
    is_table = below is not None and (not title or len(below.cells) > 1)
    is_wider = all(len(it.filled) < len(cells) for it in title)
    return is_named and is_table and is_wider and not any(map(str.isdigit, cells))


def likely_columns(rows: Sequence[TableRow]) -> list[tuple[str, int]]:
    """Suggest the first column of single words, and for their meanings the one with most words."""
    width = min(len(rows[0].cells), _MOST_COLUMNS)
    columns = [[row.cell(at) for row in rows[1:] or rows] for at in range(width)]
    singles = [sum(map(_is_one_word, cells)) for cells in columns]
    word = next((at for at, count in enumerate(singles) if 2 * count > max(singles)), 0)
    words = [sum(map(str.isalpha, " ".join(cells).split())) for cells in columns]
    others = [(count, at) for at, count in enumerate(words) if count and at != word]
    return [("word", word), *([("meaning", max(others)[1])] if others else [])]


def _is_one_word(cell: str) -> bool:
    """The user may not have given the list's language yet, so any article will do."""
    return any(it.without_article(cell).isalpha() for it in LANGUAGES.values())


def table_entries(table: FoundTable, rule: HeaderRule) -> Iterator[WordEntry | BadLine]:
    """Read the rows. A later header, as in files that were joined, applies from there on."""
    last_line = 0
    for row in table.rows():
        if "word" in row.text.lower() and (later := _later_table(row, table, rule, last_line)):
            table = later
        elif not _is_comment(row, table.positions) and any(map(clean_cell, row.cells)):
            last_line = row.line + row.text.count("\n")
            yield _entry(row, table)


def _later_table(
    row: TableRow, table: FoundTable, rule: HeaderRule, last_line: int
) -> FoundTable | None:
    later = rule.under(row, table.sheet, table.separator, ())
    if not later or len(later.usual) < 2 or not _is_header(later, rule):
        return None
    old, new = table.positions, later.positions
    if last_line and row.line > last_line + 1 and table.sheet.is_markdown(table.separator):
        return later
    # HINT is a word whose meaning may be "word", and the other way round.
    is_entry = new["word"] == old.get("meaning") or not ("meaning" in old or "difficulty" in new)
    has_only_headings = len(later.usual) == len(row.filled) and new.keys() >= old.keys()
    return later if has_only_headings and not is_entry else None


def _is_comment(row: TableRow, positions: dict[str, int]) -> bool:
    if not is_comment(row.text) or positions["word"] == 0:
        return is_comment(row.text)
    if positions.get("meaning") == 0:  # It may start with #. Then a word follows, not a sentence.
        word = "".join(row.cells[positions["word"] :][:1])
        return not word.strip().isalpha() or (row.text.split()[0] in "#//" and word[0] == " ")
    return not _VALUE_WITH_HASH.match(row.text)


def _entry(row: TableRow, table: FoundTable) -> WordEntry | BadLine:
    word = clean_cell(table.cell(row, "word"))
    difficulty = clean_cell(table.cell(row, "difficulty"))
    meaning = table.cell(row, "meaning")
    is_split = row.has_open_quote or ("meaning" in table.positions and table.is_overrun_by(row))
    if is_split and not (meaning := _rest_of_line(row, table)):
        if row.has_open_quote:
            return BadLine(row.line, "A double quote is left open, or does not end its cell.")
        is_markdown = table.sheet.is_markdown(table.separator)
        advice = (
            "Write \\| for a | in a cell" if is_markdown else "Put double quotes around its meaning"
        )
        return BadLine(row.line, f"It has too many cells. {advice}.")
    return WordEntry(row.line, word, difficulty, meaning)


def _rest_of_line(row: TableRow, table: FoundTable) -> str:
    """Return a meaning that was typed in the last column, with commas and quotes of its own."""
    last, separator = table.width - 1, table.separator
    if table.positions.get("meaning") != last or table.sheet.is_markdown(separator):
        return ""
    *before, rest = row.text.split(None if separator == SPACES else separator, last)
    is_quoted = rest.lstrip().startswith('"')
    if (is_quoted and row.has_open_quote) or any(cell.count('"') % 2 for cell in before):
        return ""
    if is_quoted and separator != SPACES and not row.cell(last).startswith('"'):
        return row.cell(last)  # Its quotes show where it ends.
    return rest.strip().strip(separator)
