"""Reads WhatsApp's exports, and chats that have `Name: text` at the start of each message.

WhatsApp writes its time stamps in the style of the phone's language. The patterns here match the
shape of a stamp and never read it as a date. Their repeats are bounded, so that a very long line
can't make them slow.
"""

import re
from collections.abc import Iterator
from functools import cached_property

from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.readers.chats.chat_app import INVISIBLE_MARK, SPACE, ChatApp, Message, sections

_WORDS = r"[^\d\n\[\]]"  # What locales put around the numbers: ", ", " klo ", " p. m.", "오후".
_PREFIX = rf"(?: [^\d\sa-z>\[]{{1,3}} {SPACE}? )?"  # An era or a time of day: "R7/4/3", "午前8:01".

DATE = rf"""(?:
      {_PREFIX} \d{{1,4}} (?: [-./年月년월] {SPACE}? \d{{1,4}} ){{2}}  # 3/4/25, 2025. 4. 3
    | \d\d? {_WORDS}{{1,14}} \d{{4}}                                 # 3 avr. 2025
    | \d{{4}} {_WORDS}{{1,14}} \d\d?                                 # 2025 api. 3
    | [^\d\s>\[]{{3,9}} {SPACE} \d\d? ,? {SPACE} \d{{4}}             # Apr 3, 2025
)"""
CLOCK = rf"\d\d? {SPACE}? [:.：h時时시] {SPACE}? \d\d (?: {_WORDS}{{1,5}} \d\d )?"
_MOMENT = rf"""(?:
      {DATE} {_WORDS}{{1,24}} {CLOCK}
    | {_PREFIX} {CLOCK} {_WORDS}{{1,24}} {DATE}
)"""

# The stamp that starts each message of an export.
_STAMP = rf"""(?:
      {_MOMENT} [^\d\n\[\]:]{{0,20}}? {SPACE} [-–—] {SPACE}  # Android: 03/04/2025, 08:01 -
    | \[ {_WORDS}{{0,12}} {_MOMENT} {_WORDS}{{0,20}} \]      # iPhone: [03/04/2025, 08:01:09]
)"""
# The stamp of a message that was copied to the clipboard: [03/04, 08:01].
_COPIED_STAMP = rf"""
    \[ (?= [^\]\n]{{0,30}} \d [-./] \d ) (?= [^\]\n]{{0,30}} {CLOCK} ) [^\]\n]{{8,40}} \]
"""

# A name ends at a colon, unless that colon is part of an emoji's :name:, a time or a link.
_END_OF_NAME = r"[:：] (?= \s | $ | (?i:wordle) )"
_EMOJI = r"(?<!\d) : [\w+-]++ :"
_COLON_IN_NAME = rf"(?: {_EMOJI} | (?! {_EMOJI} | {_END_OF_NAME} ) [:：] )"
_NAME = rf"[^:：\n]*+ (?: {_COLON_IN_NAME} [^:：\n]*+ ){{0,8}}"

# Old iPhones wrote seconds but no brackets: "13.06.18 21.25.15: " or "13. 6. 2018. 21:25:15 ".
_OLD_STAMP = rf"""
    \d{{1,4}} (?: [-./] {SPACE}? \d{{1,4}} ){{2}} {_WORDS}{{1,8}} \d\d? [:.] \d\d [:.] \d\d
    (?: {SPACE}? (?: [AP]M | [ap]m | [ap]\. {SPACE}? m\. | [a-zа-я]{{1,5}} \. (?=:) ) )?
    (?: : {SPACE} | {SPACE} (?= {_NAME} {_END_OF_NAME} ) )
"""

QUOTE_SIGN = rf"(?: > | &gt; ){{1,9}} {SPACE}"
_WORDLE_AHEAD = r"(?= .{0,300}? (?i:wordle) )"
# Someone else's message, pasted with its stamp and name at the start or in the middle of a line.
PASTED_MESSAGE = rf"""^ (?= [^:：\n]*+ [:：] ) (?:
      {SPACE}*+ (?: {_STAMP} | {_COPIED_STAMP} | {_OLD_STAMP} ) {_NAME} {_END_OF_NAME}
    | {_WORDLE_AHEAD} .{{1,200}}? {_STAMP} {_NAME} {_END_OF_NAME} {_WORDLE_AHEAD}
)"""


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.VERBOSE | re.MULTILINE)


# One direction mark has a meaning: an iPhone puts it after the name when the app wrote the text.
_APPS_OWN_TEXT = " \u200e"
_MEANINGLESS_MARKS = re.compile(f"{INVISIBLE_MARK}(?<!:{_APPS_OWN_TEXT})")

_STAMPED_START = _pattern(rf"^ (?P<indent> {SPACE}*+ ) (?: {_STAMP} | (?P<old> {_OLD_STAMP} ) )")
_NAMED_START = _pattern(
    rf"^ (?! \s | {QUOTE_SIGN} ) (?: {_COPIED_STAMP} )? (?= {_NAME} {_END_OF_NAME} )"
)
_AUTHOR = _pattern(rf"(?P<name> {_NAME} ) {_END_OF_NAME}")
_NOT_A_NAME = _pattern(r"(?i:wordle) .{1,30} /6 | \d : \d\d .")  # A share, or another app's stamp.
_QUOTE_MARK = re.compile(f"[{DOUBLE_QUOTES}«»「」]")


class WhatsApp(ChatApp):
    """A WhatsApp export, in which each message starts with a time stamp and then `Name: `."""

    description = "WhatsApp's export (ZIP or text)"
    _message_start = _STAMPED_START

    @cached_property
    def _text(self) -> str:
        return _MEANINGLESS_MARKS.sub("", self.export.text)

    def recognises(self) -> bool:
        old_stamps = 0
        for stamp in _STAMPED_START.finditer(self._text):
            if not stamp["indent"]:
                if not stamp["old"] or stamp.start() == 0:
                    return True
                old_stamps += 1
        # An old stamp looks like the start of a line in any log, so a stray one proves nothing.
        return old_stamps > 0 and 2 * old_stamps > len(_NAMED_START.findall(self._text))

    def read(self) -> Iterator[Message]:
        for start, line, body in sections(self._text, self._message_start):
            author, text = _author_and_text(body) if start else (None, body)
            yield Message(line, author, text)


class NamedLines(WhatsApp):
    """A chat with no time stamps, in which each unindented `Name: text` line starts a message."""

    description = "lines of `Name: text`"
    names_are_guessed = True
    _message_start = _NAMED_START

    def recognises(self) -> bool:
        return True  # It is the last choice for any text.


def starts_with_stamp(text: str) -> bool:
    """Tell whether text starts as a WhatsApp export does."""
    return bool(_STAMPED_START.match(_MEANINGLESS_MARKS.sub("", text).lstrip()))


def _author_and_text(body: str) -> tuple[str | None, str]:
    """Split what follows a time stamp. A notice from the app has no author."""
    match = _AUTHOR.match(body)
    if not match or _NOT_A_NAME.search(match["name"]):
        return None, body
    name, text = match["name"], body[match.end() :]
    if _is_notice(name, text.partition("\n")[0]):
        return None, body
    # ~ marks someone who is not in the phone's contacts.
    return name.strip().removeprefix("~").strip(), text.removeprefix(_APPS_OWN_TEXT)


def _is_notice(name: str, text: str) -> bool:
    """Tell whether the app wrote this, as in: Ada changed the subject to "Best: Bo"."""
    may_be = text.startswith(_APPS_OWN_TEXT) or len(_QUOTE_MARK.findall(name)) % 2 == 1
    return may_be and bool(_QUOTE_MARK.search(text))
