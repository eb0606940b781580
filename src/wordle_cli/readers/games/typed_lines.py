"""Splits a list that has one game on each line, which may start with a date or a puzzle number."""

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_cli.errors import BadInput
from wordle_cli.readers.source import MAX_LINE
from wordle_cli.readers.tables.sheets import Sheet

_WORD = re.compile(r"""[^\s,;:|"'“”‘’]+""")
_TITLE = re.compile(r"(\W|my|wordle|games|guesses|words|results|scores)+", re.IGNORECASE)
_NUMBERED_HEADING = re.compile(r"\b(?:guess|word|attempt|try)[ _]?(\d)\b", re.IGNORECASE)
LABEL_HEADINGS = re.compile(r"^(?:\W|date|day|puzzle|wordle|game|number|no)*", re.IGNORECASE)

# A line may start with a label: a date or a puzzle number, such as "Thu 3 Apr" or "Wordle 1,384:".
# MARCH and SUNDAY can also be guesses, so a full name is part of a label only before a number.
_SHORT_NAMES = "|".join([*month_abbr[1:], *day_abbr])
_NAMES = "|".join(sorted({*month_abbr[1:], *month_name[1:], *day_abbr, *day_name, "Sept"}))
_DIGIT = r"\d(?:st|nd|rd|th|T|Z| ?[ap]m)?"
_LABEL = re.compile(
    rf"(?:\W|(?:{_NAMES}|wordle|puzzle|game|no)\b|{_DIGIT})*"
    rf"{_DIGIT}\b(?:\W+(?:{_SHORT_NAMES})\b)?\W*",
    re.IGNORECASE,
)
_DAY_ALONE = re.compile(rf"\W*(?:\w+day,? |\w{{3}},? )?\d?{_DIGIT}\.?[ -]")
# The # of a puzzle number comes after a name, or else at the start of a line with a game on it.
_NUMBER_SIGN = re.compile(r"(?i)(?<=wordle |puzzle )#|^\s*#(?=\d[\d,.]*(\W+[a-z]{4,8}\b){2})")
_NUMBER = r"(\d{1,3}[,.'’\s]\d{3}|\d{1,9})"
_PUZZLE = re.compile(
    rf"(?i)\W*+(?:wordle|puzzle|game|no)?\W*+{_NUMBER}(?:[.,]00?)?(?: [\dX]/6)?\W*+"
)
_NAMED_PUZZLE = re.compile(
    rf"(?i)(?:wordle|puzzle)\W*+{_NUMBER}\b(?![-/.]\d| (?:{_NAMES})\b)(?: \d/6)?"
)


class WrittenGame(NamedTuple):
    """A game as it is written in a line or a row, not yet checked."""

    line: int
    words: Sequence[str]  # The guesses. With no `answer`, a seventh word is the answer.
    answer: str = ""
    date: str = ""
    puzzle: str = ""
    label: str = ""  # What starts its line or is under an unknown heading. It shows only order.
    fault: str = ""  # Why it can't be used, whatever its words.


def games_on_lines(sheet: Sheet) -> Iterator[WrittenGame]:
    """Yield each game. A title such as "My Wordle games", and a header, may come first."""
    rows = ((row.line, row.text) for row in sheet.rows("\t"))
    lines = enumerate(sheet.text.split("\n"), 1) if sheet.is_text else rows
    has_started = False
    for number, line in lines:
        text = _without_comment(line[:MAX_LINE])
        if _NUMBERED_HEADING.search(text):
            _check_header(text, sheet.place(number), has_started=has_started)
        elif (has_started or not is_title(text)) and (game := game_on(number, line)):
            has_started = True
            yield game


def is_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text))


def game_on(number: int, line: str) -> WrittenGame | None:
    """Return the game on one line, or None if the line has no words."""
    if len(line) > MAX_LINE:
        return WrittenGame(number, (), fault=f"It is over the limit of {MAX_LINE:,} characters.")
    text = _without_comment(line)
    label = match[0] if (match := _LABEL.match(text)) else ""
    words = words_in(text[len(label) :])
    if words and words[0].title() in month_name and _DAY_ALONE.fullmatch(label):
        if len(words[0]) == len(words[-1]):
            fault = (
                f"{words[0].upper()} may be a month or a guess. "
                "Write the date with its year, or leave it out."
            )
            return WrittenGame(number, words, fault=fault)
        label, words = label + words[0], words[1:]
    label = label.strip(" \t,;:|-")
    if puzzle_in(label) is not None:
        date, puzzle = "", label
    else:
        named = _NAMED_PUZZLE.search(label)
        date, puzzle = _NAMED_PUZZLE.sub("", label).strip(), named[0] if named else ""
    return WrittenGame(number, words, "", date, puzzle, label) if words else None


def puzzle_in(text: str) -> int | None:
    """Read a puzzle's number, such as 1384, #1384 or "Wordle 1,384 4/6"."""
    found = _PUZZLE.fullmatch(text)
    return int("".join(filter(str.isdigit, found[1]))) if found else None


def words_in(text: str) -> list[str]:
    """Return the words before any comment. A dash stands for no word."""
    return [word for word in _WORD.findall(text.partition("#")[0]) if word.strip("-–—")]


def _without_comment(line: str) -> str:
    return _NUMBER_SIGN.sub("", line).partition("#")[0].strip()


def _check_header(text: str, place: str, *, has_started: bool) -> None:
    """Refuse headings that were typed above the lines, unless they are in the order of a game."""
    if has_started:
        raise BadInput(f"{place}: A header must come first. Put # before a title above it.")
    columns = " ".join(_WORD.findall(_NUMBERED_HEADING.sub(r"\1", text)))
    columns = LABEL_HEADINGS.sub("", columns).lower()
    if not "1 2 3 4 5 6".startswith(columns) and columns != "1 2 3 4 5 6 answer":
        raise BadInput(
            f"{place}: These headings are not Guess 1 to Guess 6 in order, and then Answer. "
            "For other columns, put commas or tabs between the cells of each row."
        )
