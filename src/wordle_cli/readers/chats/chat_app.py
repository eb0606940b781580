"""What the reader of one app's export is given, and what it must yield."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.series import Series
from wordle_cli.readers.dates import runs_backwards
from wordle_cli.readers.source import parse_json
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule
from wordle_cli.readers.tables.sheets import Sheet

_JSON_START = re.compile(r'\s*+(?:(?:\[\s*+)*+\{\s*+["}]|(?:\[\s*+){3})')
# Some versions of Telegram Desktop write a control character as \x0C, which is not JSON.
_BYTE_ESCAPE = re.compile(r"(\\\\)|\\x(?=[0-9a-fA-F]{2})")
_NAMED_LINE = re.compile(r"^\S[^\n]{0,200}?(?<!/6): ", re.MULTILINE)
_NAMED_SHARE = re.compile(r"^\S[^\n]{0,200}?: (?i:wordle)", re.MULTILINE)

JsonObject = Mapping[str, object]


class Doubt(StrEnum):
    """Why the shares in a message may not be its author's own."""

    QUOTED = "It is quoted, so it may be someone else's."
    FORWARDED = "It is forwarded, so it may be someone else's."
    BY_A_BOT = "A bot posted it, so it may be someone else's."
    AFTER_A_REPLY = "It follows a reply, so it may belong to the reply or to the message above."
    MISPLACED = "Its row does not match the header. Put quotes around a cell that has a comma."


class ChatMessage(NamedTuple):
    """One message of a chat."""

    line: int  # The line on which its text starts. In JSON, the number of the message.
    author: str | None
    text: str
    doubt: Doubt | None = None
    account: str = ""  # The author's id, if the app has ids.
    sent: str = ""  # Its time stamp, as the app wrote it.


class ClaimedResult(NamedTuple):
    """The puzzle and the result that a share states."""

    puzzle: int
    outcome: Outcome
    has_grid: bool = False
    is_mention: bool = False  # It is in a summary, which names the player by their nickname.


class FoundShare(NamedTuple):
    """One player's report of one game: a share in a message, or a score in a sheet."""

    line: int
    author: str | None
    series: Series | None  # None if it does not say which game it is.
    claim: ClaimedResult | str  # Text is the reason why the share can't be trusted.
    account: str = ""
    sent: str = ""
    heading: str | None = None  # The name of the other game, if it is a grid under one.


@dataclass(frozen=True)
class Export:
    """One file or sheet, and what the user said about it."""

    sheet: Sheet
    game: Series | None
    rule: HeaderRule  # It holds the columns that the user chose.

    @cached_property
    def tables(self) -> list[FoundTable]:
        """A table for each row that has a heading. Every reader of tables chooses from these."""
        return self.rule.tables(self.sheet)

    @cached_property
    def json(self) -> object:
        """The file's value if it is JSON, and otherwise None."""
        text = self.sheet.text
        if not (self.sheet.is_text and _JSON_START.match(text)):
            return None
        if "\\x" in text:
            text = _BYTE_ESCAPE.sub(lambda escape: escape[1] or "\\u00", text)
        return parse_json(self.sheet.name, text)


class ChatApp(ABC):
    """Reads one kind of export. Every subclass is listed in `reader.APPS`."""

    unit = "line"  # What the `line` of its messages counts.
    names_are_guessed = False  # Whether a line of talk can be mistaken for an author.
    service = ""  # The formats of one service have the same account ids.
    has_usernames = False  # Whether its authors have other names than its mentions.

    def __init__(self, export: Export) -> None:
        self.export, self.sheet = export, export.sheet
        self.other_games = 0  # `read` adds the results that it lists for games such as Quordle.

    @abstractmethod
    def recognises(self) -> bool:
        """Tell from its content whether the file is this kind of export."""

    @abstractmethod
    def read(self) -> Iterator[ChatMessage | FoundShare]:
        """Yield the messages in the file's order, and any results that it lists in other ways."""

    def length(self) -> int:
        """Return the number of the last line or message, for a progress bar."""
        return self.sheet.length

    def is_newest_first(self, stamps: Sequence[str]) -> bool:
        """`stamps` are the times of its shares, in the file's order."""
        return runs_backwards(stamps)

    def is_divided_at(self, starts: Sequence[int]) -> bool:
        """Tell whether the lines at these positions are what starts this file's messages.

        A line of talk can look like an app's message header by chance. So the headers must
        outnumber the `Name: text` lines, which would start the messages otherwise. If the file
        opens with a header, only the `Name: text` lines that hold a share compete with them.
        """
        if not starts:
            return False
        rival = _NAMED_LINE if self.sheet.text[: starts[0]].strip() else _NAMED_SHARE
        return len(starts) > sum(1 for _ in rival.finditer(self.sheet.text))


class JsonChatApp(ChatApp):
    """Reads an export that is a JSON object with a list of `messages`."""

    unit = "message"

    @cached_property
    def records(self) -> Sequence[JsonObject]:
        """The object of each message."""
        return objects_at(self.export.json, "messages")

    def length(self) -> int:
        return len(self.records)

    def messages_have(self, *keys: str) -> bool:
        """Tell whether at least half of the messages have one of these keys."""
        found = sum(not record.keys().isdisjoint(keys) for record in self.records)
        return found > 0 and 2 * found >= len(self.records)


def value_at(value: object, *keys: str) -> object:
    """Follow keys into nested JSON objects. The result is None if any of them is missing."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *keys: str) -> str:
    """Return the string or whole number that the keys lead to, or else an empty string."""
    found = value_at(value, *keys)
    return str(found) if type(found) in (str, int) else ""


def objects_at(value: object, *keys: str) -> list[JsonObject]:
    """Return the list that the keys lead to. An item that is no object becomes an empty one."""
    found = value_at(value, *keys)
    return [it if isinstance(it, dict) else {} for it in found] if isinstance(found, list) else []


def sections(text: str, header: re.Pattern[str]) -> Iterator[tuple[re.Match[str] | None, int, str]]:
    """Split text at each header. Yield the header, and the line number and text that follow it.

    The first section is the text before any header, so its header is None.
    """
    previous, line, start = None, 1, 0
    for match in header.finditer(text):
        yield previous, line, text[start : match.start()]
        line += text.count("\n", start, match.end())
        previous, start = match, match.end()
    yield previous, line, text[start:]
