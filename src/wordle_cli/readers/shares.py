"""The shares in a piece of text: each a heading, and perhaps a grid of squares under it."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from wordle_cli.domain.wording import count

ATTEMPTS = 6
_LETTERS = 5

_SEPARATOR = r"(?:[,.'’٬]|[^\S\n])"
_HEADING = re.compile(
    rf"""wordle (?P<daily>-cli)? [\s\#:]{{1,9}}
         (?: (?P<number> \d (?:{_SEPARATOR}?\d){{0,20}} ) (?> :[\w+-]{{1,40}}: | \W ){{1,24}}? )?
         (?P<attempts> \d\d? | [^\s\d] ) /6 (?! /?\d )""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(rf"\d+|\d{{1,3}}({_SEPARATOR}\d{{3}})+")
_ATTEMPTS_USED = {**{str(used): used for used in range(1, ATTEMPTS + 1)}, "X": None}

_CORRECT = "🟩🟧"
_SQUARE = f"[{_CORRECT}🟨🟦⬛⬜🟥🟪🟫◼◻◾◽▪▫]"
_SQUARES = re.compile(f"{_SQUARE}{{4,}}|{_SQUARE}(?: {_SQUARE}){{3,9}}")
_NAMED_SQUARE = re.compile(r":(?:large_)?([a-z]{3,6})(?:_large)?_square:")
_ASCII_ROW = re.compile(r"^[^\S\n]*+([.+#]{5})(?!\S)", re.MULTILINE)
_FROM_ASCII = str.maketrans("#+.", "🟩🟨⬛")
_ANOTHER_SCORE = re.compile(r"[\dX]/\d")
_DIGIT = re.compile(r"\d")


class Game(StrEnum):
    TIMES = "times"
    DAILY = "daily"


class Claim(NamedTuple):
    """What a share says. `attempts` is None for a loss."""

    puzzle: int
    attempts: int | None


class Found(NamedTuple):
    """A share, with its claim or the reason not to believe it."""

    line: int
    game: Game
    claim: Claim | str


def shares_in(text: str, line: int) -> Iterator[Found]:
    """`line` is the number of the text's first."""
    done = 0
    headings = list(_HEADING.finditer(text))
    for heading, following in zip_longest(headings, headings[1:]):
        start = heading.start()
        line, done = line + text.count("\n", done, start), start
        game = Game.DAILY if heading["daily"] else Game.TIMES
        rows = _grid(text[heading.end() : following.start() if following else None], game)
        before = text[max(start - 1, 0) : start]
        if not (before.isascii() and before.isalpha()):
            if heading["number"] or rows:  # Without either, it is talk.
                yield Found(line, game, _claim(heading, rows))
        elif heading[0].startswith("Wordle"):  # Unlike Swordle, "phewWordle" might be ours.
            yield Found(line, game, "Its heading is joined to a word, so it may be another game's.")


def _claim(heading: re.Match[str], rows: list[str]) -> Claim | str:
    number, used = heading["number"], heading["attempts"].upper()
    if not number or not _NUMBER.fullmatch(number):
        return "Its heading has no puzzle number that can be read."
    if used not in _ATTEMPTS_USED:
        return f"Its heading has neither X nor 1 to {ATTEMPTS} attempts."
    attempts = _ATTEMPTS_USED[used]
    if rows and (fault := _contradiction(rows, attempts)):
        return f"Its heading says {used}/{ATTEMPTS}, but its grid {fault}."
    return Claim(int("".join(_DIGIT.findall(number))), attempts)


def _contradiction(rows: list[str], attempts: int | None) -> str | None:
    if any(len(row) != _LETTERS for row in rows):
        return f"is not {_LETTERS} squares wide"
    if len(rows) != (attempts or ATTEMPTS):
        return f"has {count(len(rows), 'row')}"
    won_at = next((at for at, row in enumerate(rows, 1) if _wins(row)), None)
    if won_at != attempts:
        return f"is won in row {won_at}" if won_at else "is never won"
    return None


def _grid(text: str, game: Game) -> list[str]:
    """The rows under a heading, among any talk, but not those of a game that follows."""
    rows: list[str] = []
    for index, line in enumerate(_as_squares(text, game).split("\n")):
        found = _rows_on(line)
        is_whole = rows and (_wins(rows[-1]) or len(rows) >= ATTEMPTS)
        # Every game's heading has a number in it.
        if not found and (is_whole or (_DIGIT if index else _ANOTHER_SCORE).search(line)):
            break
        rows += found
    return rows


def _as_squares(text: str, game: Game) -> str:
    """One character a square. Only whether a square is correct matters."""
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")  # These only choose a style.
    text = _NAMED_SQUARE.sub(lambda name: "🟩" if name[1] in ("green", "orange") else "⬛", text)
    if game is Game.DAILY and not _SQUARES.search(text):
        return _ASCII_ROW.sub(lambda row: row[1].translate(_FROM_ASCII), text)
    return text


def _rows_on(line: str) -> list[str]:
    """Some apps lose a share's line breaks, so a line may hold several rows."""
    runs = (run.replace(" ", "") for run in _SQUARES.findall(line))
    return [run[at : at + _LETTERS] for run in runs for at in range(0, len(run), _LETTERS)]


def _wins(row: str) -> bool:
    return not row.strip(_CORRECT)
