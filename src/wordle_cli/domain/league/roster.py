"""The league's players, including those who have left it."""

from collections.abc import Collection, Iterable, Mapping

from wordle_cli.domain import refusals
from wordle_cli.domain.league.membership import Membership
from wordle_cli.domain.league.reports import PlayersRegistered
from wordle_cli.domain.names import NameIndex, name_key, parse_name
from wordle_cli.domain.wording import quoted

PlayerId = int  # Boards belong to an id and not to a name, so a renamed player keeps them.


class Roster:
    """Each player's id, name, time in the league and SSH keys."""

    def __init__(
        self,
        names: Mapping[PlayerId, str],
        memberships: Mapping[PlayerId, Membership] = {},
        next_id: PlayerId = 0,
        ssh_keys: Mapping[str, PlayerId] = {},
        uninvited: Iterable[PlayerId] = (),
    ) -> None:
        self.names = dict(names)
        self.memberships = dict(memberships)  # A player who has left keeps their results.
        self.next_id = next_id  # Ids are never reused, so a newcomer can't inherit a board.
        self.ssh_keys = dict(ssh_keys)  # Who each key's fingerprint stands for.
        self.uninvited = set(uninvited)  # Those who had a key, and now have none.
        self._ids = {name: player for player, name in names.items()}
        self._index = NameIndex(self._ids)

    @property
    def members(self) -> list[str]:
        """The names of the players who have not left."""
        return [name for player, name in self.names.items() if self.is_member(player)]

    @property
    def invited(self) -> set[str]:
        """The names of the players who have an SSH key."""
        return {self.names[player] for player in self.ssh_keys.values()}

    def is_member(self, player: PlayerId) -> bool:
        return self.memberships[player].is_current

    def find(self, name: str) -> PlayerId | None:
        known = self._index.find(name)
        return None if known is None else self._ids[known]

    def id_of(self, name: str) -> PlayerId:
        """Find a player, even one who has left, or refuse the name."""
        player = self.find(name)
        if player is None:
            raise refusals.NotRegistered(self._index.not_found(name, "is not registered"))
        return player

    def id_of_member(self, name: str) -> PlayerId:
        """Find a player who has not left, or refuse the name."""
        player = self.id_of(name)
        if not self.is_member(player):
            raise refusals.NotRegistered(f"{self.names[player]} has left the league.")
        return player

    def require_same(self, name: str, player: PlayerId | None) -> None:
        """Refuse a name that has passed to another player since `player` had it."""
        if self.find(name) not in (None, player):
            raise refusals.NameChangedOwner(f"The name {quoted(name)} now belongs to someone else.")

    def register(self, texts: Iterable[str], next_round: int) -> PlayersRegistered:
        """Add all of the players, or none of them if one is refused."""
        names: dict[str, str] = {}
        for name in map(parse_name, texts):
            player = self.find(name)
            if player is not None and self.is_member(player):
                raise refusals.AlreadyRegistered(f"{self.names[player]} is already in the league.")
            if name_key(name) in names:
                raise refusals.AlreadyRegistered(f"{name} is named twice.")
            names[name_key(name)] = name
        returned = tuple(name for name in names.values() if self.find(name) is not None)
        to_invite = tuple(name for name in returned if self.find(name) in self.uninvited)
        for name in names.values():
            if (player := self.find(name)) is None:
                player, self.next_id = self.next_id, self.next_id + 1
            self._set_name(player, name)
            self.memberships[player] = self.memberships.get(player, Membership()).changed(
                next_round
            )
        return PlayersRegistered(tuple(names.values()), returned, to_invite)

    def leave(self, player: PlayerId, next_round: int) -> None:
        self.revoke(player)
        self.memberships[player] = self.memberships[player].changed(next_round)

    def merge(self, old: PlayerId, new: PlayerId) -> None:
        self.ssh_keys |= dict.fromkeys(self.revoke(old), new)
        self.memberships[new] = self.memberships[new].merged(self.memberships[old])
        if self.keys_of(new):
            self.uninvited.discard(new)
        self.forget(old)

    def rename(self, player: PlayerId, text: str) -> None:
        name = parse_name(text)
        other = self.find(name)
        if other is not None and other != player:
            raise refusals.NameTaken(f"{self.names[other]} is already in the league, or has been.")
        self._set_name(player, name)

    def invite(self, text: str, fingerprints: Collection[str], next_round: int) -> PlayerId:
        """Give these keys to a player, who is registered if need be."""
        self._require_no_other_owner(player := self.find(text), fingerprints)
        if player is None or not self.is_member(player):
            self.register([text], next_round)
        player = self.id_of(text)
        self.ssh_keys |= dict.fromkeys(fingerprints, player)
        self.uninvited.discard(player)
        return player

    def keys_of(self, player: PlayerId) -> list[str]:
        return [key for key, owner in self.ssh_keys.items() if owner == player]

    def revoke(self, player: PlayerId, only: Collection[str] | None = None) -> list[str]:
        """Forget a player's keys, or `only` some of them, and return their fingerprints."""
        self._require_no_other_owner(player, only or ())
        revoked = [key for key in self.keys_of(player) if only is None or key in only]
        for key in revoked:
            del self.ssh_keys[key]
        if revoked and not self.keys_of(player):
            self.uninvited.add(player)
        return revoked

    def owner_of(self, fingerprint: str) -> str:
        if fingerprint not in self.ssh_keys:
            raise refusals.UnknownKey("This league does not know your key.")
        return self.names[self.ssh_keys[fingerprint]]

    def forget(self, player: PlayerId) -> None:
        self.revoke(player)
        self._free(self.names.pop(player))
        del self.memberships[player]
        self.uninvited.discard(player)

    def _require_no_other_owner(self, player: PlayerId | None, fingerprints: Iterable[str]) -> None:
        for owner in map(self.ssh_keys.get, fingerprints):
            if owner is not None and owner != player:
                raise refusals.KeyInUse(f"That key is {self.names[owner]}'s.")

    def _set_name(self, player: PlayerId, name: str) -> None:
        if player in self.names:
            self._free(self.names[player])
        self.names[player], self._ids[name] = name, player
        self._index.add(name)

    def _free(self, name: str) -> None:
        del self._ids[name]
        self._index.remove(name)
