"""What the reader of one app's export is given, and what it must yield."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.chat_league import Series
from wordle_cli.errors import BadInput

# Phones scatter these invisible direction marks through names, numbers and time stamps.
INVISIBLE_MARK = "[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]"
SPACE = r"[^\S\n]"
FORWARDED = "It is forwarded, so it may be someone else's."
QUOTED = "It is quoted, so it may be someone else's."

_JSON_START = re.compile(r'\s*+(?:(?:\[\s*+)*+\{\s*+["}]|(?:\[\s*+){3})')
_ISO_DATE = re.compile(r"\s*(\d{4})[-/](\d\d?)[-/](\d\d?)(?!\d)")
_NAMED_LINE = re.compile(r"^\S[^\n]{0,200}?(?<!/6): ", re.MULTILINE)
_NAMED_SHARE = re.compile(r"^\S[^\n]{0,200}?: (?i:wordle)", re.MULTILINE)

JsonObject = Mapping[str, object]


class Message(NamedTuple):
    """One message of a chat."""

    line: int  # The line on which its text starts. In JSON, the number of the message.
    author: str | None
    text: str
    doubt: str | None = None  # Why a share in it must be skipped, such as FORWARDED.
    account: str = ""  # The author's id, if the app has ids.


class ClaimedResult(NamedTuple):
    """The puzzle and the result that a share states."""

    puzzle: int
    outcome: Outcome
    has_grid: bool = False
    may_be_talk: bool = False  # It has no grid, and it comes in the middle of a sentence.


class Share(NamedTuple):
    """One player's report of one game: a share in a message, or a row of a score sheet."""

    line: int
    author: str | None
    series: Series
    claim: ClaimedResult | str  # Text is the reason why the share can't be trusted.


@dataclass(frozen=True)
class Export:
    """The text of one file that the user gave."""

    name: str
    text: str
    game: Series | None = None  # The game that the user said it is about.

    @cached_property
    def json(self) -> object:
        """The file's value if it is JSON, and otherwise None."""
        if not _JSON_START.match(self.text):
            return None
        try:
            return json.loads(self.text, strict=False)
        except RecursionError:
            fault = "it is nested too deeply to be a chat"
        except json.JSONDecodeError as error:
            fault = f"it is damaged or cut short at line {error.lineno}"
        except ValueError:
            fault = "a number in it is too long"
        raise BadInput(f"{self.name} is JSON, but {fault}. Export the chat again.")

    def is_divided_at(self, starts: Sequence[int]) -> bool:
        """Tell whether the lines at these positions are what starts this file's messages.

        A line of talk can look like an app's message header by chance. So the headers must
        outnumber the `Name: text` lines, which would start the messages otherwise. If the file
        opens with a header, only the `Name: text` lines that hold a share compete with them.
        """
        if not starts:
            return False
        rival = _NAMED_LINE if self.text[: starts[0]].strip() else _NAMED_SHARE
        return len(starts) > sum(1 for _ in rival.finditer(self.text))


class ChatApp(ABC):
    """Reads one kind of export. Every subclass is listed in `reader.APPS`."""

    description: str  # What it reads, for the list of formats in an error.
    unit = "line"  # What the `line` of its messages counts.
    names_are_guessed = False  # Whether a line of talk can be mistaken for an author.

    def __init__(self, export: Export) -> None:
        self.export = export
        self.warnings: list[str] = []  # `read` may add things that the user should check.

    @abstractmethod
    def recognises(self) -> bool:
        """Tell from its content whether the file is this kind of export."""

    @abstractmethod
    def read(self) -> Iterator[Message | Share]:
        """Yield the messages in the file's order, and any results that it lists in other ways."""

    def length(self) -> int:
        """Return the number of the last line or message, for a progress bar."""
        return self.export.text.count("\n") + 1

    def is_newest_first(self) -> bool:
        return False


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


def iso_day(stamp: str) -> date | None:
    """Return the day of an ISO date or time stamp, in the stamp's own time zone."""
    if parts := _ISO_DATE.match(stamp):
        with suppress(ValueError):
            return date(*map(int, parts.groups()))
    return None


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
