"""Remembering what was accepted under a key, so that saying it twice does it once."""

from collections.abc import MutableMapping
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.league.roster import PlayerId
from wordle_cli.domain.refusals import InvalidKey, KeyReused
from wordle_cli.domain.wording import quoted

MAX_KEY = 128
KEYS_REMEMBERED = 10_000

HOST = -1  # The seat from which rounds are started.


class KeyUse(NamedTuple):
    sender: PlayerId
    round: int
    word: str  # The guess, or the answer of the round that was started.


class IdempotencyKeys:
    """Each sender has keys of their own. The oldest key comes first."""

    def __init__(self, by_key: MutableMapping[str, list[KeyUse]]) -> None:
        self.by_key = by_key

    def round_of(self, key: str, sender: PlayerId | None, word: str | None) -> int | None:
        """The round in which this was accepted before, if it was."""
        if not 1 <= len(key) <= MAX_KEY:
            raise InvalidKey(f"A key has 1 to {MAX_KEY} characters, and this has {len(key):,}.")
        theirs = [it for it in self.by_key.get(key, ()) if it.sender == sender]  # Two, if merged.
        for receipt in theirs:
            if word is None or ENGLISH.normalize(word) == receipt.word:
                return receipt.round
        if theirs:
            raise KeyReused(f"{quoted(key)} came with another word in round {theirs[0].round}.")
        return None

    def keep(self, key: str, receipt: KeyUse) -> None:
        self.by_key[key] = [*self.by_key.pop(key, ()), receipt]
        if len(self.by_key) > KEYS_REMEMBERED:
            del self.by_key[next(iter(self.by_key))]

    def hand_over(self, giver: PlayerId, taker: PlayerId) -> None:
        for receipts in self.by_key.values():
            receipts[:] = [
                it._replace(sender=taker) if it.sender == giver else it for it in receipts
            ]

    def forget(self, sender: PlayerId) -> None:
        for key, receipts in list(self.by_key.items()):
            receipts[:] = [it for it in receipts if it.sender != sender]
            if not receipts:
                del self.by_key[key]
