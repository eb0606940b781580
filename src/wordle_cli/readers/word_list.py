"""A word list to words and difficulties."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.domain.ports import Progress, silent
from wordle_cli.domain.wording import quoted
from wordle_cli.domain.words import parse_difficulty, parse_word
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers.lines import Limit, Source
from wordle_cli.readers.rows import BadRow, Columns, header_columns, loose_cells

WORD_LIST_LIMIT = Limit("a word list", 16)
_PROGRESS_STEP = 4096

# A spreadsheet's 5.0 or 5,00. Three zeros might be a thousand, and are left to be refused.
_EMPTY_DECIMALS = re.compile(r"[.,]00?$")


class WordList(NamedTuple):
    words: dict[str, int | None]
    skipped: list[str]
    header: str | None
    title: list[str]
    lacks_difficulties: bool  # Its header has several columns, and none is named difficulty.


def read_word_list(
    source: Source,
    ignore_difficulties: bool = False,
    keep_going: bool = False,
    progress: Progress = silent,
) -> WordList:
    lines = [text for _, text in source.lines(WORD_LIST_LIMIT)]
    header_at, columns = _find_header(lines)
    header = None if header_at < 0 else lines[header_at].strip()
    title = [line.strip() for line in lines[: max(header_at, 0)] if loose_cells(line)]
    result = WordList({}, [], header, title, columns.difficulty is None and not ignore_difficulties)

    at = header_at + 1
    while at < len(lines):
        span = 1
        try:
            if repeated := header_columns(lines[at], is_first_row=False):
                columns = repeated  # Exports that were joined each bring their own header.
            else:
                word, difficulty, span = columns.read(lines, at)
                if word is not None:
                    word = parse_word(word)
                    attempts = _difficulty(difficulty, ignore_difficulties, columns)
                    _refuse_a_sum(word, attempts, result.words)
                    result.words[word] = attempts
        except (BadRow, Refusal) as error:
            cause = error.detail if isinstance(error, Refusal) else str(error)
            if not keep_going:
                raise BadInput(
                    f"Line {at + 1} of {source.name}: {cause} Nothing was taken from the file; "
                    "import-words --keep-going skips such lines."
                ) from None
            result.skipped.append(f"Line {at + 1}: {cause}")
        at += span
        if at % _PROGRESS_STEP == 0:
            progress(at, len(lines))
    return result


def _find_header(lines: Sequence[str]) -> tuple[int, Columns]:
    """Its index, or -1. A row that names both columns beats a first row that names only one."""
    for index, line in enumerate(lines):
        if columns := header_columns(line, is_first_row=False):
            return index, columns
    for index, line in enumerate(lines):
        if columns := header_columns(line, is_first_row=True):
            return index, columns
        if loose_cells(line):
            break
    return -1, Columns()


def _refuse_a_sum(word: str, difficulty: int | None, above: dict[str, int | None]) -> None:
    if word == "TOTAL" and len(above) > 1 and difficulty == sum(filter(None, above.values())):
        raise BadRow(
            f"TOTAL {difficulty} looks like a spreadsheet's sum of the rows above. "
            "Delete the row, or move it to the top if it is meant as a word."
        )


def _difficulty(text: str, ignored: bool, columns: Columns) -> int | None:
    if not text:
        return None
    has_digit = any(map(str.isdigit, text))
    if not has_digit and not columns.named:  # Or "ice cream" might pass for ICE.
        raise BadRow(
            f"{quoted(text)} stands where a difficulty belongs. Put one word on each line, "
            "and # before a title."
        )
    if ignored:
        return None
    try:
        return parse_difficulty(_EMPTY_DECIMALS.sub("", text))
    except Refusal as refusal:
        raise BadRow(
            f"{refusal.detail} If the column holds something else, such as a frequency, "
            "--difficulty N ignores it."
        ) from None
