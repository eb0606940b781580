"""Reads the JSON that Telegram Desktop exports, for one chat or for a whole account."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import (
    ChatMessage,
    Doubt,
    JsonChatApp,
    JsonObject,
    objects_at,
    text_at,
    value_at,
)
from wordle_cli.readers.chats.shares import has_share

# The key alone marks a forwarded message. Its value is null if the first sender is unknown.
_FORWARD_KEYS = frozenset({"forwarded_from", "forwarded_from_id", "saved_from"})
_MOST_CHATS_NAMED = 5


class Telegram(JsonChatApp):
    """Telegram Desktop's result.json."""

    service = "Telegram"

    def recognises(self) -> bool:
        return bool(self._chats) or self.messages_have("from", "from_id", "actor")

    def read(self) -> Iterator[ChatMessage]:
        for number, record in enumerate(self.records, 1):
            author, account = text_at(record, "from") or None, text_at(record, "from_id")
            forwarded = None if _FORWARD_KEYS.isdisjoint(record) else Doubt.FORWARDED
            for text, is_quotation in _passages(record):
                doubt = forwarded or (Doubt.QUOTED if is_quotation else None)
                yield ChatMessage(number, author, text, doubt, account, text_at(record, "date"))

    @cached_property
    def records(self) -> Sequence[JsonObject]:
        """The messages of the file's only chat, or of an account's only chat that has shares."""
        chats = [chat for chat in self._chats if _has_shares(chat)]
        if len(chats) > 1:
            names = ", ".join(quoted(text_at(chat, "name")) for chat in chats[:_MOST_CHATS_NAMED])
            raise BadInput(
                f"{self.sheet.name} is a whole Telegram account, and {len(chats):,} of its chats "
                f"have shares, including {names}. Export one chat instead: open it in Telegram "
                "Desktop, choose Export chat history, and set the format to JSON."
            )
        return objects_at(chats[0] if chats else self.export.json, "messages")

    @property
    def _chats(self) -> list[JsonObject]:
        """The chats in the export of a whole account. The export of one chat has none."""
        account = self.export.json
        return objects_at(account, "chats", "list") + objects_at(account, "left_chats", "list")


def _has_shares(chat: JsonObject) -> bool:
    records = objects_at(chat, "messages")
    return any(has_share(text) for record in records for text, _ in _passages(record))


def _passages(record: JsonObject) -> Iterator[tuple[str, bool]]:
    """Yield the parts of a message's text, and whether each is a quotation.

    Text that has links or styles is stored as a list of pieces, which are strings or objects.
    """
    text = record.get("text") or record.get("text_entities")
    if isinstance(text, str):
        yield text, False
    elif isinstance(text, list):
        for is_quotation, pieces in groupby(text, lambda it: value_at(it, "type") == "blockquote"):
            yield "".join(text_at(it) or text_at(it, "text") for it in pieces), is_quotation
