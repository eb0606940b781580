"""Reading games that were played elsewhere: one that was typed, or a list with one on each line."""

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.wording import different_lengths, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.dates import ORDERS, readings
from wordle_cli.readers.source import Limit, Source

GAME_LIST_LIMIT = Limit("a list of games", 1)

_WORD = re.compile(r"""[^\s,;:|"'“”‘’]+""")
# A file may start with a title such as "My Wordle games", or with a spreadsheet's "sep=;".
_TITLE = re.compile(r"sep=.|(\W|my|wordle|games|guesses|words|results|scores)+", re.IGNORECASE)
_NUMBERED_HEADING = re.compile(r"\b(?:guess|word|attempt|try)[ _]?(\d)\b", re.IGNORECASE)
_LABEL_HEADINGS = re.compile(r"^(?:\W|date|day|puzzle|wordle|game|number|no)*", re.IGNORECASE)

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
_PUZZLE_LABEL = re.compile(r"(?i)\W*(?:wordle|puzzle|game|no)?\W*(\d+)[,.]?(\d{3})?( \d/6)?\W*")
_LEAP_YEAR = 2024  # It stands in for a year that is left out.
_MANY_SINGLE_WORDS = 3
_HOW = "Write all the guesses of one game on each line."


@dataclass(frozen=True)
class TypedGame:
    """The guesses of a finished game. In a game that was won, the last guess is the answer."""

    guesses: tuple[str, ...]
    answer: str
    place: str  # The start of a message about it, such as "Line 3 of games.txt: ".
    day: date | None = None  # The date and the puzzle's number, if the file gives them.
    puzzle: int | None = None


def typed_game(texts: Sequence[str], answer: str | None = None, place: str = "") -> TypedGame:
    """Check that these guesses could have been one game. By default, the last is the answer."""
    guesses = tuple(map(ENGLISH.normalize, texts))
    answer = guesses[-1] if answer is None else ENGLISH.normalize(answer)
    if fault := _fault(guesses, answer):
        raise BadInput(place + fault)
    return TypedGame(guesses, answer, place)


def listed_game(texts: Sequence[str], place: str) -> TypedGame:
    """Check one game of a list: its guesses, and then the answer if all six guesses missed."""
    if not 0 < len(texts) <= CLASSIC_ATTEMPTS + 1:
        raise BadInput(
            f"{place}It has {len(texts)} words. A game has 1 to {CLASSIC_ATTEMPTS} guesses, "
            "followed by the answer if it was lost."
        )
    game = typed_game(texts, place=place)
    return replace(game, guesses=game.guesses[:CLASSIC_ATTEMPTS])


def read_games(source: Source) -> list[TypedGame]:
    """Return the games, oldest first. The first bad line refuses the whole file."""
    games: list[TypedGame] = []
    labels: list[str] = []
    for number, line in source.lines(GAME_LIST_LIMIT):
        text = _NUMBER_SIGN.sub("", line).partition("#")[0].strip()
        place = f"Line {number} of {source.name}: "
        if _NUMBERED_HEADING.search(text):
            if games:
                raise BadInput(f"{place}A header must come first. Put # before a title above it.")
            _check_header(text, place)
        elif games or not _TITLE.fullmatch(text):
            label, words = _label_and_words(text, place)
            if words:
                games.append(listed_game(words, place))
                labels.append(label)
    if not games:
        raise BadInput(f"{source.name} has no games. {_HOW}")
    single = sum(len(game.guesses) == 1 for game in games)
    if single >= _MANY_SINGLE_WORDS and 2 * single > len(games):
        fault = f"{single:,} lines of {source.name} have only one word"
        raise BadInput(f"{fault}, so each would be a win at the first guess. {_HOW}")
    return games[::-1] if _is_newest_first(labels) else games


def _is_newest_first(labels: Sequence[str]) -> bool:
    """Tell whether the labels only go back in time, and can't be read as going forward."""
    timelines = [[_day_number(label, order) for label in labels] for order in ORDERS]
    whole = [days for days in timelines if all(days)]
    falls = any(days == sorted(days, reverse=True) for days in whole)
    # Two lines prove nothing, because 30 Dec and 2 Jan seem to go back.
    return len(labels) > 2 and falls and not any(days == sorted(days) for days in whole)


def _day_number(label: str, order: str) -> int:
    """Return a number that rises by one each day, or 0 if the label has no puzzle or date."""
    if puzzle := _PUZZLE_LABEL.fullmatch(label):
        return int(puzzle[1] + (puzzle[2] or ""))
    days = readings(label) or readings(f"{label.rstrip(' ,;:|-')} {_LEAP_YEAR}", _LEAP_YEAR)
    return days[order].toordinal() if order in days else 0


def _label_and_words(text: str, place: str) -> tuple[str, list[str]]:
    label = match[0] if (match := _LABEL.match(text)) else ""
    words = [word for word in _WORD.findall(text, len(label)) if word != "-"]
    if not (words and words[0].title() in month_name and _DAY_ALONE.fullmatch(label)):
        return label.strip(), words
    if len(words[0]) == len(words[-1]):
        raise BadInput(
            f"{place}{words[0].upper()} may be a month or a guess. "
            "Write the date with its year, or leave it out."
        )
    return label + words[0], words[1:]


def _check_header(text: str, place: str) -> None:
    """Refuse a spreadsheet's headings, unless they are in the order of a game."""
    columns = " ".join(_WORD.findall(_NUMBERED_HEADING.sub(r"\1", text)))
    columns = _LABEL_HEADINGS.sub("", columns).lower()
    if not "1 2 3 4 5 6".startswith(columns) and columns != "1 2 3 4 5 6 answer":
        raise BadInput(
            f"{place}The columns must be Guess 1 to Guess 6 in order, then Answer for lost games "
            "only. A date or a puzzle number may come first."
        )


def _fault(guesses: Sequence[str], answer: str) -> str | None:
    """Say what stops these words from being one game, if anything does."""
    for word in (*guesses, answer):
        if not ENGLISH.is_word(word):
            return f"{quoted(word)} is not a word of the letters {ENGLISH.summary}."
    for word in guesses:
        if len(word) != len(answer):
            return different_lengths(word, answer)
    if len(answer) not in BUILTIN_LENGTHS:
        return (
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, "
            f"so a game on {answer} can't be reviewed."
        )
    if answer in guesses[:-1]:
        return f"{answer} is the answer, so no guess can come after it."
    return None
