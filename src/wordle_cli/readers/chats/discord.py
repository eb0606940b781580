"""Reads Discord: DiscordChatExporter's JSON, text copied from the app, and Wordle's summaries.

Discord has a Wordle app of its own. Each day it posts a summary of yesterday's results, with lines
such as "👑 3/6: @Ada @Bo". People who play in that app post no shares.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from wordle_cli.domain.chat_league import Series
from wordle_cli.readers.chats.chat_app import (
    FORWARDED,
    INVISIBLE_MARK,
    QUOTED,
    ChatApp,
    ClaimedResult,
    JsonChatApp,
    Message,
    Share,
    iso_day,
    objects_at,
    text_at,
    value_at,
)
from wordle_cli.readers.chats.shares import OUTCOMES, SQUARE, has_share
from wordle_cli.readers.chats.whatsapp import CLOCK, DATE

_BY_A_BOT = "A bot posted it, so it may be someone else's."
_DELETED_ACCOUNT = "Deleted User"  # Everyone who has deleted their account gets this name.

_RESULT_LINE = re.compile(
    r"^(?::crown:|[^\w\n>]){0,9}(?P<attempts>[1-6X])/6\W{0,3}:[\s*]{0,3}(?P<mentions><?@.*)",
    re.MULTILINE,
)
_MENTION = re.compile(r"<@!?(?P<id>\d+)>|(?<!\S)@(?P<name>.{1,100}?)(?=,? {1,9}<?@\S|\s*+$)")
_MARKDOWN_ESCAPE = re.compile(r"\\([\W_])")
_WORDLE_APP = re.compile(r"wordle ?(?:#\d+|app|bot)?", re.IGNORECASE)


@dataclass(frozen=True)
class Summary:
    """A post that lists yesterday's results."""

    message: Message
    is_from_app: bool

    @classmethod
    def find(cls, message: Message, is_bot: bool = False) -> "Summary | None":
        """Return the summary that a message holds, if it holds one."""
        if "@" not in message.text or not _RESULT_LINE.search(message.text):
            return None
        has_apps_name = bool(_WORDLE_APP.fullmatch(message.author or ""))
        if has_apps_name or "yesterday" in message.text.lower():
            return cls(message, is_from_app=has_apps_name or is_bot)
        return None

    def shares(self, posted: date | None, names: Mapping[str, str]) -> Iterator[Share]:
        """Yield a share for each mention. `names` has the name for each user id that is known."""
        if posted is None:
            yield self._skipped(
                "It is a summary from Discord's Wordle app, which needs an ISO time stamp. "
                "Export the channel as JSON with DiscordChatExporter."
            )
        elif not self.is_from_app:
            yield self._skipped("It is a summary, but Discord's Wordle app did not post it.")
        else:
            puzzle = Series.TIMES.puzzle_on(posted) - 1
            for result in _RESULT_LINE.finditer(self.message.text):
                claim = ClaimedResult(puzzle, OUTCOMES[result["attempts"]])
                for player in _mentioned(result["mentions"], names):
                    yield (
                        Share(self.message.line, player, Series.TIMES, claim)
                        if player
                        else self._skipped("It mentions someone whose name is not in the export.")
                    )

    def _skipped(self, cause: str) -> Share:
        return Share(self.message.line, self.message.author, Series.TIMES, cause)


def _mentioned(text: str, names: Mapping[str, str]) -> Iterator[str | None]:
    """Yield the name in each mention, or None where the export does not know the person."""
    for user, known in names.items():
        if " @" in known:  # This name would otherwise be read as two mentions.
            text = text.replace(f"@{known}", f"<@{user}>")
    for mention in _MENTION.finditer(text):
        name = names.get(mention["id"], "") if mention["id"] else mention["name"].strip()
        if name not in names.values():
            # DiscordChatExporter writes @Unknown for an id that it can't look up.
            name = "" if name == "Unknown" else _MARKDOWN_ESCAPE.sub(r"\1", name)
        yield author_named(name)


def author_named(name: str) -> str | None:
    """Return the name, or None if it is nobody's in particular."""
    return None if name.partition("#")[0] == _DELETED_ACCOUNT else name or None


class DiscordJson(JsonChatApp):
    """DiscordChatExporter's JSON for one channel. A player is known by their nickname."""

    description = "DiscordChatExporter's JSON"

    def recognises(self) -> bool:
        return self.messages_have("author") and bool(self._names)

    def read(self) -> Iterator[Message | Share]:
        for number, record in enumerate(self.records, 1):
            user = record.get("author")
            message = Message(
                number,
                author_named(_name(user)),
                text_at(record, "content"),
                account=text_at(user, "id"),
            )
            is_bot = value_at(user, "isBot") is True
            if record.get("forwardedMessage") or text_at(record, "reference", "type") == "Forward":
                text = text_at(record, "forwardedMessage", "content") or message.text
                yield message._replace(text=text, doubt=FORWARDED)
                continue
            if summary := Summary.find(message, is_bot):
                yield from summary.shares(iso_day(text_at(record, "timestamp")), self._names)
            yield message._replace(doubt=_BY_A_BOT) if is_bot else message

    @cached_property
    def _names(self) -> dict[str, str]:
        """The name for the id of everyone who wrote or was mentioned."""
        users = (
            user for it in self.records for user in (it.get("author"), *objects_at(it, "mentions"))
        )
        return {text_at(user, "id"): name for user in users if (name := _name(user))}


def _name(user: object) -> str:
    return text_at(user, "nickname") or text_at(user, "name")


_WORDS = r"[^\d\n]"
# The end of a header in copied text, such as "— 07/28/2025 8:01 AM" or "— Yesterday at 9:15 PM".
_COPIED_STAMP = re.compile(
    rf"""— (?<! \S— ) \s{{1,2}}+ (?= .{{1,60}}+ $ ) (?! (?i: tomorrow | tonight ) )
         (?P<words> {_WORDS}{{0,24}}? )
         (?: {DATE} (?: {_WORDS}{{1,12}} {CLOCK} )? | {CLOCK} (?: {_WORDS}{{1,6}} {DATE} )? )
         {_WORDS}{{0,12}} $""",
    re.VERBOSE | re.MULTILINE,
)
# The words that Discord puts before a time: none, "today", "yesterday" or a time of day.
_DISCORDS_WORDS = re.compile(
    r"""\W*$ | today | yesterday | last\b | \w+day\b | heute | gestern | aujourd | hier | hoy | ayer
      | hoje | ontem | oggi | ieri | vandaag | gisteren | i\ ?dag | i\ ?går | tänään | eilen | dziś
      | dzisiaj | wczoraj | dnes | včera | bugün | dün | сегодня | вчера | сьогодні | вчора
      | [今昨][日天] | [上下]午 | 오늘 | 어제 | 오[전후]""",
    re.VERBOSE | re.IGNORECASE,
)
# A name may have badges after it, on the same line or on lines of their own.
_BADGES = re.compile(
    r"""(?= [ABOR\[] )  # This test rules out most places quickly.
        (?: (?: (?<![A-Z]) (?: APP | BOT | OP )
              | \[ .{1,4} \] , | (?<=\n) \[ .{1,4} \]  # A server's tag.
              | Role\ icon,\ .* ) \s*+ ){1,4} \Z""",
    re.VERBOSE,
)
_LONGEST_HEADER = 120
# Above a reply stands the name of the person it answers, and then their message on one line.
_REPLIED_TO = re.compile(
    rf"^(?P<at>@?)(?P<name>.{{1,40}})\n.{{0,200}}/6.{{0,9}}(?:{SQUARE}|:\w+_square:).*+\s*+\Z",
    re.MULTILINE,
)
_FORWARD_MARK = re.compile(r"^Forwarded$", re.MULTILINE)
_INVISIBLE_MARK = re.compile(INVISIBLE_MARK)


class _Header(NamedTuple):
    """A `Name — date time` line, and its place in the text."""

    start: int
    end: int
    name: str
    is_certain: bool  # False if its words are unknown, as in "Lunch — maybe 12:30".


class DiscordText(ChatApp):
    """Text that was selected in Discord and copied. A header starts each person's messages."""

    description = "text copied from Discord"

    def recognises(self) -> bool:
        # In "Ada: lunch — 12:30", the colon shows that this is another kind of chat.
        starts = [it.start for it in self._headers if it.is_certain and ": " not in it.name]
        return self.export.is_divided_at(starts)

    def read(self) -> Iterator[Message | Share]:
        text, headers = self.export.text, self._headers
        members = {it.name for it in headers if it.is_certain}
        ends = [*(it.start for it in headers[1:]), len(text)]
        yield Message(1, None, text[: headers[0].start])
        line, done = 1, 0
        for header, end in zip(headers, ends, strict=True):
            line, done = line + text.count("\n", done, header.end), header.end
            author = author_named(header.name) if header.name in members else None
            message = Message(line, author, text[header.end : end])
            if summary := Summary.find(message):
                yield from summary.shares(posted=None, names={})
            yield from _own_and_borrowed(message, members)

    @cached_property
    def _headers(self) -> list[_Header]:
        text, done = self.export.text, 0
        headers = []
        for stamp in _COPIED_STAMP.finditer(text):
            start = max(done, stamp.start() - _LONGEST_HEADER)
            above, newline, name = (
                _BADGES.sub("", text[start : stamp.start()]).rstrip().rpartition("\n")
            )
            if not has_share(name):
                name = _INVISIBLE_MARK.sub("", name).strip()
                is_certain = bool(_DISCORDS_WORDS.match(stamp["words"]))
                headers.append(_Header(start + len(above + newline), stamp.end(), name, is_certain))
                done = stamp.end()
        return headers


def _own_and_borrowed(message: Message, members: set[str]) -> Iterator[Message]:
    """Split copied text where its author's words end, and someone else's begin."""
    text = message.text
    replied_to = _REPLIED_TO.search(text) if "/6" in text else None
    if forward := _FORWARD_MARK.search(text):
        end, doubt = forward.start(), FORWARDED
    elif replied_to and (replied_to["at"] or replied_to["name"] in members):
        end, doubt = replied_to.start(), QUOTED
    else:
        yield message
        return
    yield message._replace(text=text[:end])
    yield Message(message.line + text.count("\n", 0, end), message.author, text[end:], doubt)
