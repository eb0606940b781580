"""A chat to its messages, each with its author."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.readers.chats.stamps import COPIED, EXPORTED, SPACE


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE | re.MULTILINE)


# Phones scatter direction marks through stamps and names. Only one means something: an iPhone
# puts it after the name, where the text is its own and not the author's.
_IPHONES_OWN = " \u200e"
_IDLE_MARKS = re.compile(
    f"[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069](?<!:{_IPHONES_OWN})"
)

# A name ends at a colon, unless that is part of an emoji's :name:, a time or a link.
_END_OF_NAME = r"[:：] (?= \s | $ | (?i:wordle) )"
_EMOJI = r"(?<!\d) : [\w+-]++ :"
_COLON_IN_NAME = rf"(?: {_EMOJI} | (?! {_EMOJI} | {_END_OF_NAME} ) [:：] )"
_NAME = rf"[^:：\n]*+ (?: {_COLON_IN_NAME} [^:：\n]*+ ){{0,8}}"
_QUOTE_SIGN = rf"(?: > | &gt; ){{1,9}} {SPACE}"

_STAMPED_START = _pattern(rf"^ {SPACE}*+ {EXPORTED}")
_NAMED_START = _pattern(rf"^ (?! \s | {_QUOTE_SIGN} ) (?: {COPIED} )? (?= {_NAME} {_END_OF_NAME} )")
_AUTHOR = _pattern(rf"(?P<name> {_NAME} ) {_END_OF_NAME}")
_NO_NAME = _pattern(r"(?i:wordle) .{1,30} /6 | \d : \d\d .")  # A share, or another app's stamp.
_QUOTE_MARK = re.compile(f"[{DOUBLE_QUOTES}«»「」]")
_WORDLE_AHEAD = r"(?= .{0,300}? (?i:wordle) )"
# Someone else's words: after >, in a pasted message, even one in mid-line, or forwarded.
_QUOTATION = _pattern(
    rf"""( ^ {SPACE}*+ {_QUOTE_SIGN} .*
         | ^ {SPACE}*+ (?: {EXPORTED} | {COPIED} ) {_NAME} {_END_OF_NAME} (?s:.*)
         | ^ {_WORDLE_AHEAD} .{{1,200}}? {EXPORTED} {_NAME} {_END_OF_NAME} {_WORDLE_AHEAD} (?s:.*)
         | \A \s*+ (?: \[Forwarded\] | Forwarded $ ) (?s:.*) )"""
)


class ChatMessage(NamedTuple):
    """What one person wrote. Words that they quote are a message of their own."""

    line: int
    author: str | None
    text: str
    is_quotation: bool


def messages(chat: str) -> Iterator[ChatMessage]:
    """All of the chat's text. The app's notices, and what precedes any message, have no author."""
    chat = _IDLE_MARKS.sub("", chat)
    is_stamped = any(not stamp[0][0].isspace() for stamp in _STAMPED_START.finditer(chat))
    line = 1
    for index, body in enumerate((_STAMPED_START if is_stamped else _NAMED_START).split(chat)):
        author, text = _author_and_text(body) if index else (None, body)
        for place, piece in enumerate(_QUOTATION.split(text)):
            yield ChatMessage(line, author, piece, is_quotation=place % 2 == 1)
            line += piece.count("\n")


def _author_and_text(body: str) -> tuple[str | None, str]:
    match = _AUTHOR.match(body)
    if not match or _NO_NAME.search(match["name"]):
        return None, body
    name, text = match["name"], body[match.end() :]
    if _is_notice(name, text.partition("\n")[0]):
        return None, body
    # ~ marks someone who is not in the phone's contacts.
    return name.strip().removeprefix("~").strip(), text.removeprefix(_IPHONES_OWN)


def _is_notice(name: str, text: str) -> bool:
    """Whether it is the app quoting someone, as in: Ada changed the subject to "Best: Bo"."""
    may_be = text.startswith(_IPHONES_OWN) or len(_QUOTE_MARK.findall(name)) % 2 == 1
    return may_be and bool(_QUOTE_MARK.search(text))
