"""Finds out which shape a word list has, and asks when that is not clear."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.errors import BadInput
from wordle_cli.readers import lists
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, NoTable, without_title
from wordle_cli.readers.tables.sheets import SPACES, Sheet, TableRow
from wordle_cli.readers.word_lists.json_arrays import read_array
from wordle_cli.readers.word_lists.lines import BadLine, TypedLines, WordEntry
from wordle_cli.readers.word_lists.rows import find_table, likely_columns, table_entries

_LONG_LINE = 8  # A line of this many words may just happen to hold WORD.
_HUNSPELL = re.compile(r"\d++ *+\n(?s:.*?)^[^\s/]++/\S", re.MULTILINE)


class ListContents(NamedTuple):
    """The entries of a sheet, before they are checked."""

    entries: Iterable[WordEntry | BadLine]
    table: FoundTable | None = None


def contents_of(sheet: Sheet, rule: HeaderRule, alphabet: Alphabet) -> ListContents:
    """Try each shape in turn: a JSON array, a run of words, a word on each line, and a table."""
    if array := read_array(sheet):
        return ListContents(array)
    if _HUNSPELL.match(sheet.text):
        raise BadInput(
            f"{sheet.name} is a Hunspell dictionary, which holds stems and affix flags, not words. "
            "Expand it first, as Hunspell's unmunch does."
        )
    table = find_table(sheet, rule) or _without_header(sheet, rule)
    header = table.header
    may_be_run = not header or len(header.filled) >= _LONG_LINE or lists.title_of(table)
    is_sentence = not sheet.cells_can_spill and " " in sheet.text  # As in a sheet of notes.
    typed = TypedLines(sheet.text, alphabet)
    if may_be_run and not (rule.choices or is_sentence) and (run := typed.run()):
        return ListContents(run)
    typed.start_under(header)
    if _may_be_typed(table) and not _has_columns(table, typed):
        return ListContents(typed.entries(), table)
    return ListContents(table_entries(table, rule), table)


def _without_header(sheet: Sheet, rule: HeaderRule) -> FoundTable:
    top = sheet.tops[sheet.separator]
    if rule.choices and "word" not in dict(rule.choices) and top:
        table = FoundTable(sheet, sheet.separator, None, top, ())
        rows = without_title(top)
        raise lists.ask_about_columns(table, rows[0], likely_columns(rows)[:1])
    # A list with no other separator may have been typed with spaces between its columns.
    return rule.without_header(
        sheet, sheet.separator if any(it.cells[1:] for it in top) else SPACES
    )


def _may_be_typed(table: FoundTable) -> bool:
    """Tell whether the table has at most a word and its difficulty, as a person types them."""
    header, positions = table.header, table.positions
    if positions and table.sheet.is_markdown(table.separator):
        return False
    if header and len(header.cells) > 1:
        is_lined_up = table.separator in (SPACES, "\t") and table.sheet.cells_can_spill
        is_pair = len(header.filled) == 2 and positions.keys() == {"word", "difficulty"}
        return is_lined_up and is_pair and positions["word"] == 0
    return positions in ({}, {"word": 0})


def _has_columns(table: FoundTable, typed: TypedLines) -> bool:
    """Tell whether the lines are a table after all. If nothing names its columns, ask."""
    wide = typed.are_a_table()
    if table.header:
        return wide and len(table.header.cells) == 1
    rows: Sequence[TableRow] = [row for row in table.top if not lists.is_comment(row.text)]
    has_title = lists.looks_like_title(line for _, line in typed)
    if table.chosen:
        is_split = table.separator != SPACES and all(row.cells[1:] for row in rows)
        return wide or (is_split and not has_title)
    if wide and (rows := without_title(rows)):
        raise lists.ask_about_columns(table, rows[0], likely_columns(rows))
    if not table.sheet.cells_can_spill and not typed.are_mostly_words():
        raise NoTable.of(f"There is no list of words in {table.sheet.name}.")
    if has_title:
        raise lists.ask_about_title(table.sheet, next(iter(typed))[0], "word")
    return False
