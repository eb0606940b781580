"""What there is to know about a backup, and how two copies of a session differ."""

from collections.abc import Hashable, Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.wording import count

BackupReason = Literal["daily", "erase", "merge", "replace", "upgrade", "restore", "latest"]

_Games = Mapping[Hashable, tuple[str, ...]]  # One player's guesses, by puzzle.
_Guesses = Mapping[Hashable, _Games]  # By player.


class Backup(NamedTuple):
    """One copy of the session file."""

    serial: int  # This orders them, because two can be made in a second and a clock can go back.
    time: datetime
    reason: BackupReason
    kept: bool = False  # It may be the only copy of some games, so no newer backup replaces it.
    is_latest_copy: bool = False  # Each save rewrites it, so its file has no name of its own yet.

    @property
    def id(self) -> str:
        return f"{self.time:%Y%m%d-%H%M%S}-{self.serial}"


class Contents(NamedTuple):
    """What a backup holds. If it is damaged, nothing is known."""

    rounds: int | None = None
    players: int | None = None
    games: int | None = None  # Solo games.

    @classmethod
    def of(cls, state: SessionState) -> "Contents":
        league, games = state.league, sum(map(len, _solo_guesses(state).values()))
        return cls(len(league.rounds.by_number), len(league.roster.members), games)


class Lost(NamedTuple):
    """How many games have guesses that one copy of a session has, and another lacks."""

    boards: int  # In the league.
    games: int  # Solo games.

    @classmethod
    def between(
        cls, old: SessionState, new: SessionState, *, boards_moved: bool, games_moved: bool
    ) -> "Lost":
        """Count what would be lost if `new` took the place of `old`.

        A rename or a merge moves games to another name. If they may have `moved`, the games of a
        player whom only `new` has can stand for those of one other player.
        """
        return cls(
            _count_lacking(_league_guesses(old), _league_guesses(new), moved=boards_moved),
            _count_lacking(_solo_guesses(old), _solo_guesses(new), moved=games_moved),
        )

    def __str__(self) -> str:
        nouns = {"league board": self.boards, "solo game": self.games}
        return " and ".join(count(number, noun) for noun, number in nouns.items() if number)


class Restored(NamedTuple):
    """What a restore did."""

    backup: Backup
    changed: bool  # False if the session file was already the same as the backup.
    previous: Backup | None  # The copy of the file that was replaced, if there was a file.
    lost: Lost | None  # None if that file was missing or damaged.
    reopened: bool = False  # The backup's open round had been closed, so its answer may be known.
    uninvited: tuple[str, ...] = ()  # The players who lost a key.
    unchecked: tuple[str, ...] = ()  # Those who have one, if nothing says which were revoked.


def drop_revoked_keys(backup: SessionState, later: SessionState) -> tuple[str, ...]:
    """Keep only the SSH keys that both states have. Returns the players who lose any."""
    rosters = backup.league.roster, later.league.roster
    kept = dict(rosters[0].ssh_keys.items() & rosters[1].ssh_keys.items())
    losers = {it.owner_of(key) for it in rosters for key in it.ssh_keys.keys() - kept}
    backup.league.roster.ssh_keys = kept
    return tuple(sorted(losers))


def reopens_a_round(backup: SessionState, now: SessionState) -> bool:
    round = backup.league.rounds.open
    same = round and now.league.rounds.by_number.get(round.number)
    return bool(round and same and not same.is_open and same.puzzle == round.puzzle)


def _count_lacking(old: _Guesses, new: _Guesses, *, moved: bool) -> int:
    lacking = {player: _not_in(new.get(player, {}), games) for player, games in old.items()}
    for other in (it for it in new if moved and old and it not in old):
        # Their games went to one player: take the one whose games they explain best.
        rest = {player: _not_in(new[other], games) for player, games in lacking.items()}
        heir = max(rest, key=lambda player: len(lacking[player]) - len(rest[player]))
        lacking[heir] = rest[heir]
    return sum(map(len, lacking.values()))


def _not_in(held: _Games, games: _Games) -> _Games:
    """Return the games that have a guess which the same puzzle's game in `held` lacks."""
    return {key: it for key, it in games.items() if held.get(key, ())[: len(it)] != it}


def _league_guesses(state: SessionState) -> _Guesses:
    players: dict[Hashable, dict[Hashable, tuple[str, ...]]]
    players = {player: {} for player in state.league.roster.names}
    for round in state.league.rounds:
        for player, guesses in round.guesses.items():
            players[player][round.number, round.day, round.puzzle.answer] = guesses
    return players


def _solo_guesses(state: SessionState) -> _Guesses:
    return {
        name: {(key, it.puzzle.answer): it.guesses for key, it in history.boards().items()}
        for name, history in state.solo.by_name.items()
    }
