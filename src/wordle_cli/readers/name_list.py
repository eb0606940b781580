"""Reading a list of players' names, as a person types it or a spreadsheet saves it."""

import re
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit, Source

NAME_LIST_LIMIT = Limit("a list of names", 1)

_HEADER = re.compile(r"((full|first|player|student) )?names?|players?|students?", re.IGNORECASE)
# A spreadsheet puts quotes around a name that has a comma, and pads a row with empty cells.
_QUOTED = re.compile(f"[{DOUBLE_QUOTES}]([^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}]")
# Excel's note of its delimiter, a code fence from a chat, and a spreadsheet's empty cell.
_NOT_A_NAME = re.compile(r'sep=.?|"sep=."|```\w*|""')
_PADDING = ",;"
_NEXT_CELL = re.compile(r"[,;]\S|\t")  # People put a space after the comma in "Smith, Ed".
_SEVERAL_HEADINGS = re.compile(rf"({_HEADER.pattern})\s*[,;]", re.IGNORECASE)


class NameList(NamedTuple):
    """The names in a file, and the heading above them if there is one."""

    names: list[str]
    header: str | None


def read_names(source: Source) -> NameList:
    """Read one name from each line. The first bad line refuses the whole file.

    A comment needs a space after its #, because "#1 Fan" is a name.
    """
    names: list[str] = []
    header = None
    for number, line in source.lines(NAME_LIST_LIMIT):
        text = line.strip().rstrip(_PADDING).strip()
        if not text or text.split()[0] in ("#", "//") or _NOT_A_NAME.fullmatch(text):
            continue
        if quoted := _QUOTED.fullmatch(text):
            text = quoted[1]
        elif _NEXT_CELL.search(text) or (not names and _SEVERAL_HEADINGS.match(text)):
            raise BadInput(
                f"Line {number} of {source.name} has several columns. "
                "Give the names alone, with one on each line."
            )
        if not names and header is None and _HEADER.fullmatch(text):
            header = text
            continue
        try:
            names.append(parse_name(text))
        except InvalidName as refusal:
            raise InvalidName(f"Line {number} of {source.name}: {refusal.detail}") from None
    if not names:
        raise BadInput(f"{source.name} has no names. Give a list with one on each line.")
    return NameList(names, header)
