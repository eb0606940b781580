"""Finds out which shape a word list has, and yields its entries. It asks if that is not clear."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers import lists
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, NoTable, heading_key
from wordle_cli.readers.tables.json_arrays import JsonArray, fields_of
from wordle_cli.readers.tables.questions import ask_about_columns, column_advice
from wordle_cli.readers.tables.sheets import SPACES, Sheet, TableRow
from wordle_cli.readers.unclear import Advice, UnclearFile
from wordle_cli.readers.word_lists import typed_lines

HEADINGS = {
    "word": ("word", "term", "words"),
    "difficulty": ("difficulty",),
    "meaning": ("meaning", "definition", "clue", "hint", "translation"),
}
_TOO_MANY_CELLS = (
    "It has too many cells. Put double quotes around its meaning or, in Markdown, write \\| for |."
)
_LONG_LINE = 8  # A line of this many words may just happen to hold WORD.
_HUNSPELL = re.compile(r"\d++ *+\n(?s:.*?)^[^\s/]++/\S", re.MULTILINE)
_TRAILING_COMMENT = re.compile(rf"(^|\s){typed_lines.COMMENT}", re.DOTALL)
_CELL_WITH_HASH = re.compile(r"\s*#(\d|[,;\t]| *\|)")  # A first cell such as # or #1 is no comment.


class WordEntry(NamedTuple):
    """A word, its difficulty and its meaning as they are written in the file, not yet checked."""

    line: int
    word: str
    difficulty: str = ""
    meaning: str = ""
    fault: str = ""  # Why the line can't be used, whatever its word.


def entries_of(
    sheet: Sheet, rule: HeaderRule, alphabet: Alphabet, *, all_words: bool
) -> tuple[Iterable[WordEntry], FoundTable]:
    """Try each shape in turn: a JSON array, a run of words, a word on each line, and a table."""
    if isinstance(sheet, JsonArray):
        return _array_entries(sheet, rule), FoundTable(sheet, ",")
    if _HUNSPELL.match(sheet.text):
        raise BadInput(
            f"{sheet.name} is a Hunspell dictionary, which holds stems and affix flags, not words. "
            "Expand it first, as Hunspell's unmunch does."
        )
    if all_words:
        whole = FoundTable(sheet, SPACES)
        return _all_words(whole, alphabet), whole
    table = _table_in(sheet, rule)
    may_be_run = not table.header or len(table.headings) >= _LONG_LINE or table.title
    is_table = rule.choices or table.first_row.is_comment  # That row is a header, such as #,Mot.
    if may_be_run and not is_table and (sheet.is_text or " " not in sheet.text):
        whole = FoundTable(sheet, table.separator)
        if run := typed_lines.run_of_words(whole, alphabet):
            return (WordEntry(*it) for it in run), whole
    if _is_typed(table, alphabet):
        if not table.positions:
            _check_typed(table, alphabet)
        return _typed_entries(table, alphabet), table
    if "word" not in table.positions:
        is_all_words = not rule.choices and typed_lines.may_be_all_words(table, alphabet)
        raise _question(table, may_be_all_words=is_all_words)
    return _table_entries(table, rule), table


def _question(table: FoundTable, *, may_be_all_words: bool = False) -> UnclearFile:
    start = "If the file has nothing but words, add --all-words. If it is a table, add"
    advice: list[Advice] = [start if may_be_all_words else "Add", column_advice("word")]
    if "meaning" not in table.positions:
        advice += [", and", column_advice("meaning"), "if it has meanings"]
    return ask_about_columns(table, "No column is named word.", *advice, ".")


def _table_in(sheet: Sheet, rule: HeaderRule) -> FoundTable:
    """A table that was typed may have only spaces between its columns."""
    for table in rule.tables(sheet, SPACES):
        if rule.chosen_headings or _is_header(table):
            return table
    is_split = any(row.cells[1:] for row in sheet.top(sheet.separators[0]))
    return rule.without_header(sheet, "" if is_split else SPACES)


def _is_header(table: FoundTable) -> bool:
    """WORD, TERM and HINT are ordinary words too, so a row with one heading needs more proof."""
    row, usual = table.first_row, table.usual
    heading = heading_key(row.cell(usual.get("word")))
    if "word" not in table.positions or not table.may_be_header(row):
        return False
    if heading == "term" and "meaning" not in usual:
        return False
    if table.separator == SPACES:  # Any sentence has spaces, so nearly all must be headings.
        others = sum(map(str.isalpha, row.cells)) - len(usual)
        return heading == "word" and len(usual) > 1 and others <= 1
    if len(usual) > 1:
        return True
    below = next((it for it in table.sample if not it.is_comment), row)
    if len(row.filled) > 1:  # If the user chose the word's column, another may have the heading.
        is_named = heading == "word" or (not heading and usual.items() <= table.positions.items())
        is_named = is_named and below is not row and not any(map(str.isdigit, row.cells))
    elif below.cells[1:] and "word" in map(heading_key, below.cells):
        is_named = False  # It is the title of the real header.
    else:
        is_named = heading == "word" or (row.filled == ["Words"] and below.filled[0].islower())
    return is_named and lists.has_only_a_title_above(table)


def _is_typed(table: FoundTable, alphabet: Alphabet) -> bool:
    """Tell whether the lines have at most a word and its difficulty, as a person types them."""
    if table.positions and table.sheet.is_markdown(table.separator):
        return False
    if len(table.headings) > 1:
        is_lined_up = table.separator in (SPACES, "\t") and table.sheet.is_text
        return is_lined_up and table.first_row.text.lower().split() == ["word", "difficulty"]
    return table.positions in ({}, {"word": 0}) and not typed_lines.has_columns(table, alphabet)


def _check_typed(table: FoundTable, alphabet: Alphabet) -> None:
    """With no header, a workbook's sheet may be only notes, and a first line may be a title."""
    if not table.sheet.is_text:
        faults = [bool(entry.fault) for entry in _typed_entries(table, alphabet)]
        if 2 * sum(faults) >= len(faults):
            raise NoTable.of(f"There is no list of words in {table.sheet.name}.")
    lists.check_first_line(table.sheet, typed_lines.lines_of(table), "word")


def _array_entries(array: JsonArray, rule: HeaderRule) -> Iterator[WordEntry]:
    """An item is a word or an object. Each object may use any of the usual headings as its keys."""
    table = next(iter(rule.tables(array)), None) or rule.without_header(array)
    if not any(isinstance(item, str) for item in array.items):
        if array.header and "word" not in table.positions:
            raise _question(table)
        if array.items and not array.header:
            raise BadInput(
                f'{array.name} is JSON, but it is not an array of words, such as ["apple", "fig"], '
                'or of objects that have a key named "word".'
            )
    chosen = {role: [heading_key(table.first_row.cell(at))] for role, at in table.chosen}
    keys = [
        chosen.get(role) or [it for it in usual if [it] not in chosen.values()]
        for role, usual in HEADINGS.items()
    ]
    fault = 'It is neither a word in double quotes, nor an object with a "word" and single values.'
    for number, item in enumerate(array.items, 1):
        cells = [item] if isinstance(item, str) else _cells_of(item, keys)
        yield WordEntry(number, *cells) if cells else WordEntry(number, "", fault=fault)


def _cells_of(item: object, keys: Sequence[Sequence[str]]) -> list[str]:
    """Return the text for each role, or nothing if the item has no word or has a nested value."""
    fields = fields_of(item) if isinstance(item, dict) else ()
    filled = {heading_key(key): it for key, it in fields if it not in (None, "")}
    values = [next((filled[it] for it in its_keys if it in filled), "") for its_keys in keys]
    is_flat = values[0] and isinstance(values[0], str) and not {list, dict} & set(map(type, values))
    return [str(value).strip() for value in values] if is_flat else []


def _all_words(table: FoundTable, alphabet: Alphabet) -> Iterator[WordEntry]:
    for (number, line), words in typed_lines.lines_of_words(table, alphabet):
        yield from (WordEntry(number, word) for word in words)
        if not words:
            fault = f"{quoted(line)} has something that is not a word. Put # before a title."
            yield WordEntry(number, line, fault=fault)


def _typed_entries(table: FoundTable, alphabet: Alphabet) -> Iterator[WordEntry]:
    for number, line in typed_lines.lines_of(table):
        if line.isalpha():  # Most lines of a long list are just this.
            yield WordEntry(number, line)
        elif not typed_lines.is_entry(cells := typed_lines.cells_on(line, alphabet)):
            fault = (
                f"{quoted(line)} is more than a word and a difficulty. Put # before a title. "
                "For more columns, start the file with a header such as word,meaning."
            )
            yield WordEntry(number, line, fault=fault)
        elif cells:
            yield WordEntry(number, *cells)


def _table_entries(table: FoundTable, rule: HeaderRule) -> Iterator[WordEntry]:
    """Read the rows. A later header, as in files that were joined, applies from there on."""
    last_line = 0
    for row in table.rows():
        if "word" in row.text.lower() and (later := _later_table(row, table, rule, last_line)):
            table = later
        elif not (row.is_comment and _is_only_a_comment(row, table)):
            row = _with_grammar_note(row, table)
            word, difficulty = _cleaned(table.cell(row, "word")), table.cell(row, "difficulty")
            last_line, meaning, fault = row.line, table.cell(row, "meaning"), ""
            if "meaning" in table.positions and table.is_overrun_by(row):
                meaning = _rest_of_line(row, table)
                fault = "" if meaning else _TOO_MANY_CELLS
            if word or any(map(_cleaned, row.cells)):
                yield WordEntry(row.line, word, _cleaned(difficulty), meaning, fault)


def _with_grammar_note(row: TableRow, table: FoundTable) -> TableRow:
    """Put "die Wolke, -n" together again, if it was typed in a CSV file without quotes."""
    at = table.positions["word"]
    if not (row.cell(at + 1).startswith(("-", "–", "¨")) and table.is_overrun_by(row)):
        return row
    entry = ", ".join(row.cells[at : at + 2])
    if entry not in row.text:
        return row
    text = row.text.replace(entry, "word", 1)  # So that its comma does not split the line again.
    return row._replace(text=text, cells=[*row.cells[:at], entry, *row.cells[at + 2 :]])


def _cleaned(cell: str) -> str:
    """Return a cell without its comment, and without the quotes and spaces around it."""
    if not cell or cell.isalnum():
        return cell
    return _TRAILING_COMMENT.sub("", cell).strip().strip(DOUBLE_QUOTES + "'").strip()


def _is_only_a_comment(row: TableRow, table: FoundTable) -> bool:
    """If the first column is not the word, its cells may start with #."""
    if table.positions.get("meaning") == 0:
        is_sentence = row.text.split()[0] in "#//" and f"{table.separator} " in row.text
        return is_sentence or not table.cell(row, "word").isalpha()
    return table.positions["word"] == 0 or not _CELL_WITH_HASH.match(row.text)


def _later_table(
    row: TableRow, table: FoundTable, rule: HeaderRule, last_line: int
) -> FoundTable | None:
    later = rule.under(row, table.sheet, table.separator)
    if not later or len(later.usual) < 2 or not _is_header(later):
        return None
    if table.sheet.is_markdown(table.separator) and 0 < last_line < row.line - 1:
        return later
    # HINT is a word whose meaning may be "word", and the other way round.
    old, new = table.positions, later.positions
    is_entry = new["word"] == old.get("meaning") or not ("meaning" in old or "difficulty" in new)
    has_only_headings = len(later.usual) == len(row.filled) and new.keys() >= old.keys()
    return later if has_only_headings and not is_entry else None


def _rest_of_line(row: TableRow, table: FoundTable) -> str:
    """Return a meaning that was typed in the last column, with commas and quotes of its own."""
    last, separator = table.width - 1, table.separator
    if table.positions.get("meaning") != last or table.sheet.is_markdown(separator):
        return ""
    *before, rest = row.text.split(None if separator == SPACES else separator, last)
    if any(cell.count('"') % 2 for cell in before):
        return ""
    if rest.lstrip().startswith('"') and separator != SPACES and not row.cell(last).startswith('"'):
        return row.cell(last)  # Its quotes show where it ends.
    return rest.strip().strip(separator)
