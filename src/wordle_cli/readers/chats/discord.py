"""Reads Discord: DiscordChatExporter's JSON and CSV, and text that was copied from the app."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from wordle_cli.readers.chats.chat_app import (
    ChatApp,
    ChatMessage,
    Doubt,
    FoundShare,
    JsonChatApp,
    objects_at,
    text_at,
    value_at,
)
from wordle_cli.readers.chats.discord_summaries import RESULT_LINE, Summaries, author_named
from wordle_cli.readers.chats.message_sheets import MessageSheet
from wordle_cli.readers.chats.shares import SQUARE, has_share
from wordle_cli.readers.chats.stamps import CLOCK, DATE, INVISIBLE_MARK

_TAG = re.compile(r"#(?!0000)\d{4}$")  # Until 2023 every name had one. Now only a bot's does.


class DiscordJson(JsonChatApp):
    """DiscordChatExporter's JSON for one channel. A player is known by their nickname."""

    service = "Discord"

    def recognises(self) -> bool:
        return self.messages_have("author") and any(
            _user(it.get("author"))[1] for it in self.records
        )

    def read(self) -> Iterator[ChatMessage | FoundShare]:
        summaries = Summaries()
        for number, record in enumerate(self.records, 1):
            account, name = _user(record.get("author"))
            text, sent = text_at(record, "content"), text_at(record, "timestamp")
            doubt = Doubt.BY_A_BOT if value_at(record, "author", "isBot") is True else None
            if record.get("forwardedMessage") or text_at(record, "reference", "type") == "Forward":
                text, doubt = (
                    text_at(record, "forwardedMessage", "content") or text,
                    Doubt.FORWARDED,
                )
            message = ChatMessage(number, author_named(name), text, doubt, account, sent)
            summaries.add(message, dict(map(_user, objects_at(record, "mentions"))))
            yield message
        yield from summaries.shares()


def _user(user: object) -> tuple[str, str]:
    """Return a user's id and name."""
    return text_at(user, "id"), text_at(user, "nickname") or text_at(user, "name")


class DiscordCsv(MessageSheet):
    """DiscordChatExporter's CSV, which does not say who is a bot."""

    service = "Discord"
    has_usernames = True

    def recognises(self) -> bool:
        return super().recognises() and (
            {"Author", "Content"} <= set(self.table.headings)
            or "account" in self.table.usual
            or bool(RESULT_LINE.search(self.sheet.text))
        )

    def read(self) -> Iterator[ChatMessage | FoundShare]:
        messages = [it._replace(author=author_named(it.author or "")) for it in self.messages()]
        only_bots_have_tags = any(it.author and not _TAG.search(it.author) for it in messages)
        summaries = Summaries()
        for message in messages:
            if only_bots_have_tags and _TAG.search(message.author or ""):
                message = message._replace(doubt=message.doubt or Doubt.BY_A_BOT)
            summaries.add(message, {})
            yield message
        yield from summaries.shares()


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
_BOT_BADGE = re.compile(r"(?:APP|BOT)(?![A-Za-z])")
_ANY_SQUARE = re.compile(f"{SQUARE}|_square:")
_FORWARD_MARK = re.compile(r"^Forwarded$", re.MULTILINE)


class _NameLine(NamedTuple):
    """A `Name — date time` line, and its place in the text."""

    start: int
    end: int
    name: str
    sent: str
    is_bot: bool
    is_certain: bool  # False if its words are unknown, as in "Lunch — maybe 12:30".


class DiscordText(ChatApp):
    """Text that was selected in Discord and copied. A header starts each person's messages."""

    def recognises(self) -> bool:
        # In "Ada: lunch — 12:30", the colon shows that this is another kind of chat.
        starts = [it.start for it in self._headers if it.is_certain and ": " not in it.name]
        return self.is_divided_at(starts)

    def read(self) -> Iterator[ChatMessage | FoundShare]:
        text, headers, summaries = self.sheet.text, self._headers, Summaries()
        members = {it.name for it in headers if it.is_certain}
        ends = [*(it.start for it in headers[1:]), len(text)]
        yield ChatMessage(1, None, text[: headers[0].start])
        line, done = 1, 0
        for header, end in zip(headers, ends, strict=True):
            line, done = line + text.count("\n", done, header.end), header.end
            author = author_named(header.name) if header.name in members else None
            doubt = Doubt.BY_A_BOT if header.is_bot else None
            message = ChatMessage(line, author, text[header.end : end], doubt, sent=header.sent)
            # One header stands for many messages, so a summary's own day is not known.
            summaries.add(message._replace(sent=""), {})
            yield from _own_and_borrowed(message, members, is_last=end == len(text))
        yield from summaries.shares()

    @cached_property
    def _headers(self) -> list[_NameLine]:
        text, done = self.sheet.text, 0
        headers = []
        for stamp in _COPIED_STAMP.finditer(text):
            start = max(done, stamp.start() - _LONGEST_HEADER)
            with_badges = text[start : stamp.start()]
            bare = _BADGES.sub("", with_badges)
            above, newline, name = bare.rstrip().rpartition("\n")
            if not has_share(name):
                start, done = start + len(above + newline), stamp.end()
                name = INVISIBLE_MARK.sub("", name).strip()
                is_bot = bool(_BOT_BADGE.match(with_badges, len(bare)))
                is_certain = bool(_DISCORDS_WORDS.match(stamp["words"]))
                headers.append(_NameLine(start, done, name, stamp[0], is_bot, is_certain))
        return headers


def _own_and_borrowed(
    message: ChatMessage, members: set[str], *, is_last: bool
) -> Iterator[ChatMessage]:
    """Split copied text where its author's words end, and someone else's begin."""
    text = message.text
    if forward := _FORWARD_MARK.search(text):
        end, doubt = forward.start(), Doubt.FORWARDED
    elif "/6" in text and not is_last and (preview := _start_of_preview(text, members)):
        end, doubt = preview, Doubt.QUOTED
    else:
        yield message
        return
    yield message._replace(text=text[:end])
    yield message._replace(
        line=message.line + text.count("\n", 0, end), text=text[end:], doubt=doubt
    )


def _start_of_preview(text: str, members: set[str]) -> int | None:
    """Above a reply stands the name of the person it answers, and their message on one line."""
    above, _, last = text.rstrip().rpartition("\n")
    name = _BADGES.sub("", above[-_LONGEST_HEADER:]).rstrip().rpartition("\n")[2]
    follows_name = name.startswith("@") or name in members
    has_name = last.startswith("@") and _ANY_SQUARE.search(last)
    return len(above) if "/6" in last and (follows_name or has_name) else None
