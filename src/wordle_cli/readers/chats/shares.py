"""Finds the shares in a message. A share is a heading, usually with a grid of squares below."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Outcome, Status
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.series import Series
from wordle_cli.domain.wording import count
from wordle_cli.readers.chats.chat_app import ChatMessage, ClaimedResult, Doubt, FoundShare
from wordle_cli.readers.chats.quotations import passages
from wordle_cli.readers.chats.stamps import INVISIBLE_MARK, SPACE

# What a heading writes before its "/6", and the outcome that this stands for.
OUTCOMES = {
    **{
        str(used): Outcome(Status.WON, used, CLASSIC_ATTEMPTS)
        for used in range(1, CLASSIC_ATTEMPTS + 1)
    },
    "X": Outcome(Status.LOST, CLASSIC_ATTEMPTS, CLASSIC_ATTEMPTS),
}

_THOUSANDS = rf"(?:[,.'’٬]|{SPACE})"
_HEADING = re.compile(  # Not at the end of a longer name, such as Swordle.
    rf"""wordle (?<! [a-z]wordle ) (?P<daily>-cli)? [\s\#:*_]{{1,9}}
         (?: (?P<number> \d (?:{_THOUSANDS}?\d){{0,20}} ) (?> :[\w+-]{{1,40}}: | [\W_] ){{1,24}}? )?
         (?P<attempts> \d\d? | [^\s\d] ) /6 (?! /?\d )""",
    re.VERBOSE | re.IGNORECASE,
)
_OWN_GAME = re.compile(r"wordle-cli (?:practice|round \d+|challenge \S{1,40}) (?:\d{1,3}|X)/\d")
# Games whose squares could be taken for a Wordle's. "Wordle (ES)" is in another language.
_OTHER_GAME = re.compile(
    rf"""{_OWN_GAME.pattern.replace(" ", "[ ]")} | wordle\ ?\(\w\w\) | le\ mot \W{{1,3}} [@\d]
      | (?<![a-z])
        (?: worldle | dordle | quordle | octordle | sedecordle | duotrigordle | xordle | nerdle
          | heardle | globle | tradle | travle | flagle | bandle | sutom | wördl | woordle | lewdle
          | taylordle | squardle | primel
          | (?: waffle | framed | term\.?oo? | parole ) [^a-z\n]{{0,9}} \d  # These are words too.
        )""",
    re.VERBOSE | re.IGNORECASE,
)
_UNKNOWN_GAME = re.compile(  # A line that has only a name, and then a number or a score.
    r"""[\W_]{0,9}+ (?! wordle \b ) (?P<name> [^\W\d_]{2,30}+ (?: [ .'-] [^\W\d_]{1,30}+ ){0,2}+ )
        [\W_]{1,9}+ (?: \d | X/\d ) [\dX\W]{0,40}+""",
    re.VERBOSE | re.IGNORECASE,
)
_ATTEMPTS = re.compile(r"0?([1-7X])(?:[.,]0+)?(?:E\+0+| ?/ ?6)?\*?", re.IGNORECASE)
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
_DIGIT = re.compile(r"\d")
_COLOUR = re.compile("[🟩🟧🟨🟦]|_square:")
_STYLE_MARKS = " \t\xa0*_~`#|"  # Bold text, a heading or a spoiler may start with these.


class _Claim(NamedTuple):
    offset: int  # The number of lines above it.
    series: Series | None
    result: ClaimedResult | str
    heading: str | None = None  # The name of the other game, if it is a grid under one.


def shares_in(message: ChatMessage) -> Iterator[FoundShare]:
    """Yield the shares in a message, and what else looks like one. Each has its own line."""
    if "/6" not in message.text and not _COLOUR.search(message.text):  # Most messages are talk.
        return
    line, starts_line = message.line, True
    for text, is_quoted in passages(INVISIBLE_MARK.sub("", message.text)):
        doubt = message.doubt or (Doubt.QUOTED if is_quoted else None)
        for it in _claims_in(text if starts_line else f"…{text}"):
            yield FoundShare(
                *(line + it.offset, message.author, it.series, doubt or it.result),
                *(message.account, message.sent, it.heading),
            )
        line, starts_line = line + text.count("\n"), not text or text.endswith("\n")


def has_share(text: str) -> bool:
    return "/6" in text and any(claim.series for claim in _claims_in(text))


def count_own_games(text: str) -> int:
    """Count the shares of our practice games, challenges and leagues, which are in no tally."""
    return len(_OWN_GAME.findall(text))


@lru_cache(maxsize=4096)  # Many players share each puzzle, so this saves time and memory.
def puzzle_number(text: str) -> int | None:
    """Read a number such as 1234, 1,234 or 1 234. Return None if the text is not one."""
    return int("".join(_DIGIT.findall(text))) if _NUMBER.fullmatch(text) else None


@lru_cache(maxsize=256)
def outcome_of(cell: str) -> Outcome | None:
    """Read a score as people write it in a sheet, such as 4, 4.0, 4/6 or X. A 7 is a loss."""
    attempts = _ATTEMPTS.fullmatch(unicodedata.normalize("NFKC", cell[:99]))  # Wide digits too.
    return OUTCOMES.get(attempts[1], OUTCOMES["X"]) if attempts else None


def _claims_in(text: str) -> Iterator[_Claim]:
    """Yield what each heading claims, and each grid that has no heading."""
    headings = list(_HEADING.finditer(text))
    done = headings[0].start() if headings else len(text)
    yield from _stray_grids(_as_squares(text[:done]).split("\n"), 0, [])
    offset = text.count("\n", 0, done)
    for heading, following in zip_longest(headings, headings[1:]):
        start = heading.start()
        offset, done = offset + text.count("\n", done, start), start
        series = Series.DAILY if heading["daily"] else Series.TIMES
        below = text[heading.end() : following.start() if following else None]
        lines = _as_squares(below, series).split("\n")
        rows, used = _grid(lines)
        if heading["number"] or rows:  # With neither, it is only talk about Wordle.
            yield _Claim(offset, series, _claim(heading, rows))
        yield from _stray_grids(lines[used:], offset + used, rows)


def _claim(heading: re.Match[str], rows: list[str]) -> ClaimedResult | str:
    puzzle, used = puzzle_number(heading["number"] or ""), heading["attempts"].upper()
    if puzzle is None:
        return "Its heading has no puzzle number that can be read."
    if used not in OUTCOMES:
        return "Its heading has neither X nor 1 to 6 attempts."
    if rows and (fault := _contradiction(rows, OUTCOMES[used])):
        return f"Its heading says {used}/6, but its grid {fault}."
    before = heading.string[max(heading.start() - 80, 0) : heading.start()].rpartition("\n")[2]
    if not rows and before.strip(_STYLE_MARKS).strip():
        return "It has no grid and does not start its line, so it may be about someone else's game."
    return ClaimedResult(puzzle, OUTCOMES[used], bool(rows))


def _stray_grids(lines: list[str], offset: int, counted: list[str]) -> Iterator[_Claim]:
    """Yield each finished grid, unless it is another game's or a copy of the `counted` one."""
    rows: list[str] = []
    first, is_other_game, name = 0, False, None
    for index, line in enumerate(lines):
        if _OTHER_GAME.search(line):
            is_other_game = True
        elif "/6" in line:
            is_other_game = False
        found = _rows_on(line)
        if not found and (game := _UNKNOWN_GAME.fullmatch(line)):
            name = game["name"]
        if line.strip() and {len(row) for row in found} != {CLASSIC_LENGTH}:
            found = rows = []
        for row in found:
            first, rows = first if rows else index, [*rows, row]
            if _is_finished(rows):
                if not is_other_game and rows != counted:
                    cause = "Its grid has no heading that can be read."
                    yield _Claim(offset + first, None, cause, name)
                rows, name = [], None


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


def _grid(lines: list[str]) -> tuple[list[str], int]:
    """Return the rows under a heading, and the number of lines up to the last of them.

    Talk may come between the rows, but another game ends them.
    """
    rows: list[str] = []
    cut_row = None  # A few squares are a row only if they come straight after the last whole one.
    follows_row, used = False, 0
    for index, line in enumerate(lines):
        if found := _rows_on(line):
            rows += found
            cut_row, used = None, index + 1
        elif rows and _is_finished(rows):
            break
        elif follows_row and (start := _START_OF_ROW.match(line)):
            cut_row = start[1]
        elif (_DIGIT if index else _ANOTHER_SCORE).search(line):
            break  # Every game's heading has a number in it.
        follows_row = bool(found)
    return [*rows, cut_row] if cut_row else rows, used


def _as_squares(text: str, series: Series = Series.TIMES) -> str:
    """Rewrite the text with one character for each square, however the app wrote them."""
    text = text.replace("\ufe0f", "").replace("\ufe0e", "")  # These only choose a style.
    text = _NAMED_SQUARE.sub(lambda name: "🟩" if name[1] in ("green", "orange") else "⬛", text)
    if series is Series.DAILY and not _SQUARES.search(text):
        return _ASCII_ROW.sub(lambda row: row[1].translate(_FROM_ASCII), text)
    return text


def _rows_on(line: str) -> list[str]:
    """Return the rows on one line. Some apps lose a share's line breaks, so there may be many."""
    return [row for run in _SQUARES.findall(line) for row in _ROW.findall(run.replace(" ", ""))]


def _is_finished(rows: list[str]) -> bool:
    return _is_all_correct(rows[-1]) or len(rows) >= CLASSIC_ATTEMPTS


def _is_all_correct(row: str) -> bool:
    return not row.strip(_CORRECT)
