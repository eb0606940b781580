"""Finds the shares in a message. A share is a heading, usually with a grid of squares below."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Outcome, Status
from wordle_cli.domain.chat_league import Series
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.wording import count
from wordle_cli.readers.chats.chat_app import (
    INVISIBLE_MARK,
    QUOTED,
    SPACE,
    ClaimedResult,
    Message,
    Share,
)
from wordle_cli.readers.chats.whatsapp import PASTED_MESSAGE, QUOTE_SIGN

# What a heading writes before its "/6", and the outcome that this stands for.
OUTCOMES = {
    **{
        str(used): Outcome(Status.WON, used, CLASSIC_ATTEMPTS)
        for used in range(1, CLASSIC_ATTEMPTS + 1)
    },
    "X": Outcome(Status.LOST, CLASSIC_ATTEMPTS, CLASSIC_ATTEMPTS),
}

_THOUSANDS = rf"(?:[,.'’٬]|{SPACE})"
_HEADING = re.compile(
    rf"""wordle (?P<daily>-cli)? [\s\#:]{{1,9}}
         (?: (?P<number> \d (?:{_THOUSANDS}?\d){{0,20}} ) (?> :[\w+-]{{1,40}}: | \W ){{1,24}}? )?
         (?P<attempts> \d\d? | [^\s\d] ) /6 (?! /?\d )""",
    re.VERBOSE | re.IGNORECASE,
)
_PRACTICE_HEADING = re.compile(r"wordle-cli (?:practice|challenge \S{1,40}) (?:\d\d?|X)/\d")
_NUMBER = re.compile(rf"\d{{1,21}}|\d{{1,3}}({_THOUSANDS}\d{{3}}){{1,6}}")

_CORRECT = "🟩🟧"
SQUARE = f"[{_CORRECT}🟨🟦⬛⬜🟥🟪🟫◼◻◾◽▪▫]"
_SQUARES = re.compile(f"{SQUARE}{{4,}}|{SQUARE}(?: {SQUARE}){{3,9}}")
_ROW = re.compile(f".{{1,{CLASSIC_LENGTH}}}")
_START_OF_ROW = re.compile(rf"\s*+({SQUARE}{{1,3}})")
_NAMED_SQUARE = re.compile(r":(?:large_)?([a-z]{3,6})(?:_large)?_square:")
_ASCII_ROW = re.compile(rf"^{SPACE}*+([.+#]{{5}})(?!\S)", re.MULTILINE)
_FROM_ASCII = str.maketrans("#+.", "🟩🟨⬛")
_ANOTHER_SCORE = re.compile(r"[\dX]/\d")
_LOOK_BACK = 30
_WORDS_AT_END = re.compile(r"[^\W\d] +[^\W\d]+,? +\Z")  # Two words, with no full stop or colon.
_DIGIT = re.compile(r"\d")
_INVISIBLE_MARK = re.compile(INVISIBLE_MARK)

# A phone sends a reaction as a message that repeats the other person's text: Loved “Wordle...”.
# In other languages it is known by its shape, which is a few words and a quoted share with a grid.
_REACTION = rf"""\A \s*+ (?:
      (?: Loved | Liked | Disliked | Laughed\ at | Emphasi[sz]ed | Questioned
        | (?: Reacted\ .{{1,30}}? | [^\w\s]{{1,12}} ) \s+ to | Removed\ .{{1,30}}?\ from
      ) \s*+ (?: “ (?s:.*) ” | " (?s:.*) " | [“"] (?s:.*) )
    | (?= [^\W\d] | „ ) [^\d\n“„«]{{0,40}}+ [“„«] \s? Wordle [^“”»]*? {SQUARE} [^“”»\w]*+ [“”»]
)"""
# Someone else's words inside a message.
_QUOTATION = re.compile(
    rf"""( ^ {SPACE}*+ {QUOTE_SIGN} .*
         | {PASTED_MESSAGE} (?s:.*)
         | \A \s*+ (?: \[Forwarded\] | Forwarded $ ) (?s:.*)
         | {_REACTION} )""",
    re.VERBOSE | re.MULTILINE,
)


def shares_in(message: Message) -> Iterator[Share]:
    """Yield the shares in a message. Each has the line of its own heading."""
    if "/6" not in message.text:  # Most messages are talk, and this test is far the quickest.
        return
    line = message.line
    # Splitting gives the author's own words and the quotations in turn.
    for place, piece in enumerate(_QUOTATION.split(_INVISIBLE_MARK.sub("", message.text))):
        doubt = message.doubt or (QUOTED if place % 2 else None)
        for offset, series, claim in _claims_in(piece):
            yield Share(line + offset, message.author, series, doubt or claim)
        line += piece.count("\n")


def has_share(text: str) -> bool:
    return "/6" in text and any(_claims_in(text))


def count_practice_shares(text: str) -> int:
    """Count the shares of practice games and challenges, which belong in no table."""
    return len(_PRACTICE_HEADING.findall(text))


@lru_cache(maxsize=4096)  # Many players share each puzzle, so this saves time and memory.
def puzzle_number(text: str) -> int | None:
    """Read a number such as 1234, 1,234 or 1 234. Return None if the text is not one."""
    return int("".join(_DIGIT.findall(text))) if _NUMBER.fullmatch(text) else None


def _claims_in(text: str) -> Iterator[tuple[int, Series, ClaimedResult | str]]:
    """Yield what each heading claims, with the number of lines of `text` above it."""
    offset = done = 0
    headings = list(_HEADING.finditer(text))
    for heading, following in zip_longest(headings, headings[1:]):
        start = heading.start()
        offset, done = offset + text.count("\n", done, start), start
        series = Series.DAILY if heading["daily"] else Series.TIMES
        rows = _grid(text[heading.end() : following.start() if following else None], series)
        before = text[max(start - 1, 0) : start]
        if not (before.isascii() and before.isalpha()):
            if heading["number"] or rows:  # With neither, it is only talk about Wordle.
                yield offset, series, _claim(heading, rows)
        elif heading[0].startswith("Wordle"):  # "Swordle" is another game. "phewWordle" may not be.
            yield offset, series, "Its heading is joined to a word, so it may be another game's."


def _claim(heading: re.Match[str], rows: list[str]) -> ClaimedResult | str:
    puzzle, used = puzzle_number(heading["number"] or ""), heading["attempts"].upper()
    if puzzle is None:
        return "Its heading has no puzzle number that can be read."
    if used not in OUTCOMES:
        return "Its heading has neither X nor 1 to 6 attempts."
    if rows and (fault := _contradiction(rows, OUTCOMES[used])):
        return f"Its heading says {used}/6, but its grid {fault}."
    before = heading.string[max(heading.start() - _LOOK_BACK, 0) : heading.start()]
    may_be_talk = not rows and _WORDS_AT_END.search(before) is not None
    return ClaimedResult(puzzle, OUTCOMES[used], bool(rows), may_be_talk)


def _contradiction(rows: list[str], outcome: Outcome) -> str | None:
    """Say how a grid disagrees with its heading, or return None if it agrees.

    Careless copying does no harm: the last row may be cut short, and the grid may be repeated.
    """
    if any(len(row) != CLASSIC_LENGTH for row in rows[:-1]):
        return f"is not {CLASSIC_LENGTH} squares wide"
    grid = rows[: outcome.used]
    copies = len(rows) // outcome.used
    if len(rows) % outcome.used or not "".join(grid * copies).startswith("".join(rows)):
        return f"has {count(len(rows), 'row')}"
    is_won = outcome.status is Status.WON
    if not is_won and len(grid[-1]) < CLASSIC_LENGTH:
        grid.pop()  # Its missing squares may be wrong ones, so it does not show a win.
    won_at = next((at for at, row in enumerate(grid, 1) if _is_all_correct(row)), None)
    if won_at != (outcome.used if is_won else None):
        return f"is won in row {won_at}" if won_at else "is never won"
    return None


def _grid(text: str, series: Series) -> list[str]:
    """Return the rows under a heading. Talk may come between them, but another game ends them."""
    rows: list[str] = []
    cut_row = None  # A few squares are a row only if they come straight after the last whole one.
    follows_row = False
    for index, line in enumerate(_as_squares(text, series).split("\n")):
        if found := _rows_on(line):
            rows += found
            cut_row = None
        elif rows and (_is_all_correct(rows[-1]) or len(rows) >= CLASSIC_ATTEMPTS):
            break
        elif follows_row and (start := _START_OF_ROW.match(line)):
            cut_row = start[1]
        elif (_DIGIT if index else _ANOTHER_SCORE).search(line):
            break  # Every game's heading has a number in it.
        follows_row = bool(found)
    return [*rows, cut_row] if cut_row else rows


def _as_squares(text: str, series: Series) -> str:
    """Rewrite the text with one character for each square, however the app wrote them."""
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")  # These only choose a style.
    text = _NAMED_SQUARE.sub(lambda name: "🟩" if name[1] in ("green", "orange") else "⬛", text)
    if series is Series.DAILY and not _SQUARES.search(text):
        return _ASCII_ROW.sub(lambda row: row[1].translate(_FROM_ASCII), text)
    return text


def _rows_on(line: str) -> list[str]:
    """Return the rows on one line. Some apps lose a share's line breaks, so there may be many."""
    return [row for run in _SQUARES.findall(line) for row in _ROW.findall(run.replace(" ", ""))]


def _is_all_correct(row: str) -> bool:
    return not row.strip(_CORRECT)
