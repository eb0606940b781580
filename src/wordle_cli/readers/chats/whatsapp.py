"""Splits a WhatsApp export, or lines of `Name: text`, into messages with their authors.

WhatsApp writes its time stamps in the style of the phone's language. The patterns here match the
shape of a stamp and never read it as a date. Their repeats are bounded, so that a very long line
can't make them slow.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES

SPACE = r"[^\S\n]"
_WORDS = r"[^\d\n\[\]]"  # What locales put around the numbers: ", ", " klo ", " p. m.", "오후".
_PREFIX = rf"(?: [^\d\sa-z>\[]{{1,3}} {SPACE}? )?"  # An era or a time of day: "R7/4/3", "午前8:01".

_DATE = rf"""(?:
      {_PREFIX} \d{{1,4}} (?: [-./年月년월] {SPACE}? \d{{1,4}} ){{2}}  # 3/4/25, 2025. 4. 3
    | \d\d? {_WORDS}{{1,14}} \d{{4}}                                 # 3 avr. 2025
    | \d{{4}} {_WORDS}{{1,14}} \d\d?                                 # 2025 api. 3
    | [^\d\s>\[]{{3,9}} {SPACE} \d\d? ,? {SPACE} \d{{4}}             # Apr 3, 2025
)"""
_CLOCK = rf"\d\d? {SPACE}? [:.：h時时시] {SPACE}? \d\d (?: {_WORDS}{{1,5}} \d\d )?"
_MOMENT = rf"""(?:
      {_DATE} {_WORDS}{{1,24}} {_CLOCK}
    | {_PREFIX} {_CLOCK} {_WORDS}{{1,24}} {_DATE}
)"""

# What starts each message of an export.
EXPORTED = rf"""(?:
      {_MOMENT} {_WORDS}{{0,20}}? {SPACE} [-–—] {SPACE}  # Android: 03/04/2025, 08:01 -
    | \[ {_WORDS}{{0,12}} {_MOMENT} {_WORDS}{{0,20}} \]  # iPhone: [03/04/2025, 08:01:09]
)"""

# What starts a message that is copied to the clipboard: [03/04, 08:01].
COPIED = rf"""
    \[ (?= [^\]\n]{{0,30}} \d [-./] \d ) (?= [^\]\n]{{0,30}} {_CLOCK} ) [^\]\n]{{8,40}} \]
"""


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
    """What one person wrote. Text that they quote from someone else is a separate message."""

    line: int
    author: str | None
    text: str
    is_quotation: bool


def messages(chat: str) -> Iterator[ChatMessage]:
    """Yield every message. The app's notices and any text before the first have no author."""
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
    """Tell whether the app wrote this, as in: Ada changed the subject to "Best: Bo"."""
    may_be = text.startswith(_IPHONES_OWN) or len(_QUOTE_MARK.findall(name)) % 2 == 1
    return may_be and bool(_QUOTE_MARK.search(text))
