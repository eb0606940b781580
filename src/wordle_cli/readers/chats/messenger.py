"""Reads the JSON that Meta exports for a Facebook Messenger or Instagram chat.

There are two layouts. The usual one has `sender_name`, `content` and `timestamp_ms`. The one for
end-to-end encrypted chats has `senderName`, `text` and `timestamp`.
"""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from wordle_cli.readers.chats.chat_app import ChatMessage, JsonChatApp, JsonObject, text_at

# Everyone who has deleted their account gets one of these names, so it is not one person's.
_DELETED_ACCOUNTS = ("facebook user", "instagram user")


class Messenger(JsonChatApp):
    """One message_1.json, or any of the later files of a long chat."""

    def recognises(self) -> bool:
        return self.messages_have("sender_name", "senderName")

    def read(self) -> Iterator[ChatMessage]:
        for number, record in enumerate(self.records, 1):
            name = _repaired(text_at(record, "sender_name") or text_at(record, "senderName"))
            author = name if name and name.lower() not in _DELETED_ACCOUNTS else None
            text = _repaired(text_at(record, "content") or text_at(record, "text"))
            yield ChatMessage(number, author, text, sent=_day(_time(record)))

    def is_newest_first(self, stamps: Sequence[str]) -> bool:
        """The usual layout lists the newest message first, but the times have the last word."""
        times = [time for time in map(_time, self.records) if time is not None]
        if times and times[0] != times[-1]:
            return times[0] > times[-1]
        return self.messages_have("sender_name")


def _time(record: JsonObject) -> float | None:
    time = record.get("timestamp_ms", record.get("timestamp"))
    return time if isinstance(time, int | float) else None


def _day(milliseconds: float | None) -> str:
    if not milliseconds or not 0 < milliseconds < 1e14:
        return ""
    return str(date(1970, 1, 1) + timedelta(milliseconds=milliseconds))


def _repaired(text: str) -> str:
    """Undo the usual layout's fault of writing each UTF-8 byte as a Latin-1 character.

    It writes Zoë as ZoÃ«. Text that does not have the fault is returned as it is.
    """
    try:
        return text.encode("latin-1").decode("utf-8")
    except UnicodeError:
        return text
