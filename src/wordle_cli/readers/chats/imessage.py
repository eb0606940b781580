"""Reads the text that the program imessage-exporter writes for an iMessage chat.

A message is a time stamp on a line of its own, the sender on the next line, and then the text.
"""

import re
from collections.abc import Iterator

from wordle_cli.readers.chats.chat_app import SPACE, ChatApp, Message, sections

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


class IMessage(ChatApp):
    """The output of `imessage-exporter --format txt` for one chat."""

    description = "imessage-exporter's text"

    def recognises(self) -> bool:
        if not _HEADER.search(self.export.text[:_SAMPLE_SIZE]):
            return False
        headers = _HEADER.finditer(self.export.text)
        return self.export.is_divided_at([it.start() for it in headers if it["stamp"]])

    def read(self) -> Iterator[Message]:
        # A reply is written twice: indented under what it answers, and again in its own place.
        replies: set[tuple[str, str, str]] = set()
        for header, line, text in sections(self.export.text, _HEADER):
            if not header or not header["stamp"]:
                yield Message(line, None, text)
                continue
            sender = header["sender"].strip()
            identity = header["stamp"], sender, text.strip().partition("\n")[0]
            if identity in replies:
                continue
            if header["indent"]:
                replies.add(identity)
            *_, (_, lines_down, last_version) = sections(text, _EDIT)
            yield Message(line + lines_down - 1, sender or None, last_version)
