"""Idempotency keys: a request that is sent twice with the same key takes effect only once."""

from collections.abc import MutableMapping
from typing import NamedTuple

from wordle_cli.domain.league.roster import PlayerId
from wordle_cli.domain.refusals import InvalidKey, KeyReused
from wordle_cli.domain.wording import quoted

MAX_KEY = 128
KEYS_REMEMBERED = 10_000
HOST: PlayerId = -1  # The sender of a request to start a round.


class KeyedRequest(NamedTuple):
    """A guess, or the start of a round, that was accepted with a key."""

    sender: PlayerId
    round: int
    word: str  # The guess, or the answer of the round that was started.


class IdempotencyKeys:
    """The latest keys, oldest first. Two senders may use the same key for different requests."""

    def __init__(self, by_key: MutableMapping[str, list[KeyedRequest]]) -> None:
        self.by_key = by_key

    def earlier_round(self, key: str, sender: PlayerId | None, word: str | None) -> int | None:
        """Return the round in which this request was accepted, or None if the request is new."""
        if not 1 <= len(key) <= MAX_KEY:
            raise InvalidKey(f"A key has 1 to {MAX_KEY} characters, and this has {len(key):,}.")
        if any("\ud800" <= character <= "\udbff" for character in key):
            # JSON would join it to the next character, and so change the key.
            raise InvalidKey("This key has half of a Unicode surrogate pair, which is not text.")
        # After a merge, one sender may have two requests with the same key.
        earlier = [it for it in self.by_key.get(key, ()) if it.sender == sender]
        for request in earlier:
            if word in (None, request.word):
                return request.round
        if earlier:
            raise KeyReused(f"{quoted(key)} came with another word in round {earlier[0].round}.")
        return None

    def remember(self, key: str, request: KeyedRequest) -> None:
        self.by_key[key] = [*self.by_key.pop(key, ()), request]
        if len(self.by_key) > KEYS_REMEMBERED:
            oldest = next(iter(self.by_key))
            del self.by_key[oldest]

    def transfer(self, old: PlayerId, new: PlayerId) -> None:
        for requests in self.by_key.values():
            requests[:] = [it._replace(sender=new) if it.sender == old else it for it in requests]

    def forget(self, sender: PlayerId) -> None:
        for key, requests in list(self.by_key.items()):
            requests[:] = [it for it in requests if it.sender != sender]
            if not requests:
                del self.by_key[key]
