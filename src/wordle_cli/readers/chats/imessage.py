"""Reads the text that the program imessage-exporter writes for an iMessage chat.

A message is a time stamp on a line of its own, the sender on the next line, and then the text.
"""

import re
from collections.abc import Iterator

from wordle_cli.readers.chats.chat_app import ChatApp, ChatMessage, Doubt, sections
from wordle_cli.readers.chats.stamps import SPACE

# The stamp is the same in every language: "Jul 28, 2025  8:01:00 AM".
_STAMP = rf"[A-Z][a-z]{{2}} \ +\d\d?,\ \d{{4}} \ +\d\d?:\d\d:\d\d (?: {SPACE} [AP]M )?+"
_HEADER = re.compile(
    rf"""^ (?P<indent> {SPACE}*+ ) (?P<stamp> {_STAMP} ) (?: \ \( .* \) )? {SPACE}*+ \n
           (?P<sender> .* ) \n?
       | (?<= \n\n ) {_STAMP}  # The rest of this line is a notice, such as a new group name.
    """,
    re.VERBOSE | re.MULTILINE,
)
_SAMPLE_SIZE = 1 << 14  # Searching only the start saves time on the files of other apps.
# An edited message lists its versions, oldest first.
_EDIT = re.compile(rf"^{SPACE}*+Edited .{{1,80}}? later: ", re.MULTILINE)
_NO_SENDER = ("", "Unknown")


class IMessage(ChatApp):
    """The output of `imessage-exporter --format txt` for one chat."""

    def recognises(self) -> bool:
        if not _HEADER.search(self.sheet.text[:_SAMPLE_SIZE]):
            return False
        headers = _HEADER.finditer(self.sheet.text)
        return self.is_divided_at([it.start() for it in headers if it["stamp"]])

    def read(self) -> Iterator[ChatMessage]:
        """A reply is written twice: indented inside what it answers, and in its own place."""
        parts = list(sections(self.sheet.text, _HEADER))
        in_own_place = {
            _identity(it, text): text for it, _, text in parts if it and it["indent"] == ""
        }
        answered = ChatMessage(1, None, "")
        for header, line, text in parts:
            if not header or not header["stamp"]:
                yield ChatMessage(line, None, text)
                continue
            sender = header["sender"].strip()
            author = None if sender in _NO_SENDER else sender
            message = ChatMessage(line, author, text, sent=header["stamp"])
            if not header["indent"]:
                answered = message
                yield _last_version(message)
                continue
            # Only a reply's first line is indented. After its last, the answered message goes on.
            lines, copy = text.split("\n"), in_own_place.get(_identity(header, text))
            end = _length_of_reply(lines, copy)
            if copy is None:
                yield _last_version(message._replace(text="\n".join(lines[:end])))
            doubt = Doubt.AFTER_A_REPLY if copy is None else None
            yield answered._replace(line=line + end, text="\n".join(lines[end:]), doubt=doubt)


def _length_of_reply(lines: list[str], copy: str | None) -> int:
    """Count the lines that match the reply's other copy or, with none, those before a heading."""
    if copy is None:
        belong = [
            at == 0 or line.startswith(" ") or "/6" not in line for at, line in enumerate(lines)
        ]
    else:
        belong = [a.strip() == b.strip() for a, b in zip(lines, copy.split("\n"), strict=False)]
    return [*belong, False].index(False)


def _identity(header: re.Match[str], text: str) -> tuple[str, str, str]:
    return header["stamp"], header["sender"].strip(), text.strip().partition("\n")[0]


def _last_version(message: ChatMessage) -> ChatMessage:
    *_, (_, lines_down, text) = sections(message.text, _EDIT)
    return message._replace(line=message.line + lines_down - 1, text=text)
