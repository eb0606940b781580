"""Finds the shares in a message. A share is a heading, usually with a grid of squares below."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Outcome, Status
from wordle_cli.domain.chat_league import Series
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.wording import count

_SEPARATOR = r"(?:[,.'’٬]|[^\S\n])"
_HEADING = re.compile(
    rf"""wordle (?P<daily>-cli)? [\s\#:]{{1,9}}
         (?: (?P<number> \d (?:{_SEPARATOR}?\d){{0,20}} ) (?> :[\w+-]{{1,40}}: | \W ){{1,24}}? )?
         (?P<attempts> \d\d? | [^\s\d] ) /6 (?! /?\d )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(rf"\d+|\d{{1,3}}({_SEPARATOR}\d{{3}})+")
_OUTCOMES = {
    **{
        str(used): Outcome(Status.WON, used, CLASSIC_ATTEMPTS)
        for used in range(1, CLASSIC_ATTEMPTS + 1)
    },
    "X": Outcome(Status.LOST, CLASSIC_ATTEMPTS, CLASSIC_ATTEMPTS),
}

_CORRECT = "🟩🟧"
_SQUARE = f"[{_CORRECT}🟨🟦⬛⬜🟥🟪🟫◼◻◾◽▪▫]"
_SQUARES = re.compile(f"{_SQUARE}{{4,}}|{_SQUARE}(?: {_SQUARE}){{3,9}}")
_NAMED_SQUARE = re.compile(r":(?:large_)?([a-z]{3,6})(?:_large)?_square:")
_ASCII_ROW = re.compile(r"^[^\S\n]*+([.+#]{5})(?!\S)", re.MULTILINE)
_FROM_ASCII = str.maketrans("#+.", "🟩🟨⬛")
_ANOTHER_SCORE = re.compile(r"[\dX]/\d")
_DIGIT = re.compile(r"\d")


class Claim(NamedTuple):
    """The puzzle and the result that a share's heading states."""

    puzzle: int
    outcome: Outcome


class Share(NamedTuple):
    """A share that was found, with its claim or else the reason why it can't be trusted."""

    line: int
    series: Series
    claim: Claim | str


def shares_in(text: str, line: int) -> Iterator[Share]:
    """Yield the shares in `text`, which starts on line number `line` of its file."""
    done = 0
    headings = list(_HEADING.finditer(text))
    for heading, following in zip_longest(headings, headings[1:]):
        start = heading.start()
        line, done = line + text.count("\n", done, start), start
        series = Series.DAILY if heading["daily"] else Series.TIMES
        rows = _grid(text[heading.end() : following.start() if following else None], series)
        before = text[max(start - 1, 0) : start]
        if not (before.isascii() and before.isalpha()):
            if heading["number"] or rows:  # Without either, it is talk.
                yield Share(line, series, _claim(heading, rows))
        elif heading[0].startswith("Wordle"):  # Unlike Swordle, "phewWordle" might be ours.
            yield Share(
                line, series, "Its heading is joined to a word, so it may be another game's."
            )


def _claim(heading: re.Match[str], rows: list[str]) -> Claim | str:
    number, used = heading["number"], heading["attempts"].upper()
    if not number or not _NUMBER.fullmatch(number):
        return "Its heading has no puzzle number that can be read."
    if used not in _OUTCOMES:
        return "Its heading has neither X nor 1 to 6 attempts."
    if rows and (fault := _contradiction(rows, _OUTCOMES[used])):
        return f"Its heading says {used}/6, but its grid {fault}."
    return Claim(int("".join(_DIGIT.findall(number))), _OUTCOMES[used])


def _contradiction(rows: list[str], outcome: Outcome) -> str | None:
    if any(len(row) != CLASSIC_LENGTH for row in rows):
        return f"is not {CLASSIC_LENGTH} squares wide"
    if len(rows) != outcome.used:
        return f"has {count(len(rows), 'row')}"
    won_at = next((at for at, row in enumerate(rows, 1) if _wins(row)), None)
    if won_at != (outcome.used if outcome.status is Status.WON else None):
        return f"is won in row {won_at}" if won_at else "is never won"
    return None


def _grid(text: str, series: Series) -> list[str]:
    """The rows under a heading, among any talk, but not those of a game that follows."""
    rows: list[str] = []
    for index, line in enumerate(_as_squares(text, series).split("\n")):
        found = _rows_on(line)
        is_whole = rows and (_wins(rows[-1]) or len(rows) >= CLASSIC_ATTEMPTS)
        # Every game's heading has a number in it.
        if not found and (is_whole or (_DIGIT if index else _ANOTHER_SCORE).search(line)):
            break
        rows += found
    return rows


def _as_squares(text: str, series: Series) -> str:
    """One character a square. Only whether a square is correct matters."""
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")  # These only choose a style.
    text = _NAMED_SQUARE.sub(lambda name: "🟩" if name[1] in ("green", "orange") else "⬛", text)
    if series is Series.DAILY and not _SQUARES.search(text):
        return _ASCII_ROW.sub(lambda row: row[1].translate(_FROM_ASCII), text)
    return text


def _rows_on(line: str) -> list[str]:
    """Some apps lose a share's line breaks, so a line may hold several rows."""
    runs = (run.replace(" ", "") for run in _SQUARES.findall(line))
    return [
        run[at : at + CLASSIC_LENGTH] for run in runs for at in range(0, len(run), CLASSIC_LENGTH)
    ]


def _wins(row: str) -> bool:
    return not row.strip(_CORRECT)
