"""Reads WhatsApp's exports, and chats that have `Name: text` at the start of each message."""

import re
from collections.abc import Iterator
from functools import cached_property

from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, sections
from wordle_cli.readers.chats.stamps import (
    COPIED_STAMP,
    END_OF_NAME,
    INVISIBLE_MARK,
    NAME,
    OLD_STAMP,
    QUOTE_SIGN,
    SPACE,
    STAMP,
    pattern,
)

# One direction mark has a meaning: an iPhone puts it after the name when the app wrote the text.
_APPS_OWN_TEXT = " \u200e"
_MEANINGLESS_MARKS = re.compile(f"{INVISIBLE_MARK.pattern}(?<!:{_APPS_OWN_TEXT})")

_STAMPED_START = pattern(rf"^ (?P<indent> {SPACE}*+ ) (?: {STAMP} | (?P<old> {OLD_STAMP} ) )")
_COPIED_START = pattern(rf"^ {COPIED_STAMP} (?= {NAME} {END_OF_NAME} )")
_NAMED_START = pattern(
    rf"^ (?! \s | {QUOTE_SIGN} ) (?: {COPIED_STAMP} )? (?= {NAME} {END_OF_NAME} )"
)
_AUTHOR = pattern(rf"(?P<name> {NAME} ) {END_OF_NAME}")
_NOT_A_NAME = pattern(r"(?i:wordle) .{1,30} /6 | \d : \d\d .")  # A share, or another app's stamp.
_QUOTE_MARK = re.compile(f"[{DOUBLE_QUOTES}«»「」]")


class WhatsApp(ChatApp):
    """A WhatsApp export, in which each message starts with a time stamp and then `Name: `."""

    _message_start = _STAMPED_START

    @cached_property
    def _text(self) -> str:
        return _MEANINGLESS_MARKS.sub("", self.sheet.text)

    def recognises(self) -> bool:
        old_stamps = 0
        for stamp in _STAMPED_START.finditer(self._text):
            if not stamp["indent"]:
                if not stamp["old"] or stamp.start() == 0:
                    return True
                old_stamps += 1
        # An old stamp looks like the start of a line in any log, so a stray one proves nothing.
        return old_stamps > 0 and 2 * old_stamps > len(_NAMED_START.findall(self._text))

    def read(self) -> Iterator[ChatMessage]:
        for start, line, body in sections(self._text, self._message_start):
            author, text = _author_and_text(body) if start else (None, body)
            yield ChatMessage(line, author, text, sent=start[0] if start else "")


class WhatsAppText(WhatsApp):
    """Messages that were selected in WhatsApp and copied. Their stamps have no year."""

    _message_start = _COPIED_START

    def recognises(self) -> bool:
        if _COPIED_START.match(self._text.lstrip()):
            return True
        return 2 * len(_COPIED_START.findall(self._text)) > len(_NAMED_START.findall(self._text))


class NamedLines(WhatsApp):
    """A chat with no time stamps, in which each unindented `Name: text` line starts a message."""

    names_are_guessed = True
    _message_start = _NAMED_START

    def recognises(self) -> bool:
        return True  # It is the last choice for any text.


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
