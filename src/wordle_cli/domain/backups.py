"""What there is to know about a backup, and what restoring one would change."""

from collections.abc import Hashable, Mapping
from datetime import datetime
from typing import Literal, NamedTuple

from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.wording import count

BackupReason = Literal["daily", "erase", "merge", "replace", "upgrade", "restore"]

_Guesses = Mapping[Hashable, Mapping[Hashable, tuple[str, ...]]]  # By player, and then by puzzle.


class Backup(NamedTuple):
    """One copy of the session file."""

    serial: int  # This orders them, because two can be made in a second and a clock can go back.
    time: datetime
    reason: BackupReason
    kept: bool = False  # It may be the only copy of some games, so no newer backup replaces it.

    @property
    def id(self) -> str:
        return f"{self.time:%Y%m%d-%H%M%S}-{self.serial}"


class Contents(NamedTuple):
    """What a backup holds. If it is damaged, nothing is known."""

    rounds: int | None = None
    players: int | None = None
    games: int | None = None  # Dailies and practice games.

    @classmethod
    def of(cls, state: SessionState) -> "Contents":
        league, games = state.league, sum(map(len, _solo_guesses(state).values()))
        return cls(len(league.rounds.by_number), len(league.roster.members), games)


class Lost(NamedTuple):
    """How many games have guesses that a backup lacks."""

    boards: int  # In the league.
    games: int  # Dailies and practice games.

    @classmethod
    def by_restoring(cls, backup: SessionState, now: SessionState, *, erased: bool) -> "Lost":
        """`erased` says whether a player has been erased since the backup was made."""
        return cls(
            *(
                _count_lacking(guesses(backup), guesses(now), erased=erased)
                for guesses in (_league_guesses, _solo_guesses)
            )
        )

    def __str__(self) -> str:
        nouns = {"league board": self.boards, "daily or practice game": self.games}
        return " and ".join(count(number, noun) for noun, number in nouns.items() if number)


class Restored(NamedTuple):
    """What a restore did."""

    backup: Backup
    changed: bool  # False if the session file was already the same as the backup.
    previous: Backup | None  # The copy of the file that was replaced, if there was a file.
    lost: Lost | None  # None if that file was missing or damaged.
    reopened: bool = False  # The backup's open round had been closed, so its answer may be known.
    uninvited: tuple[str, ...] = ()  # The players who lost a key.
    invited: tuple[str, ...] = ()  # Those who still have one.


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


def _count_lacking(backup: _Guesses, now: _Guesses, *, erased: bool) -> int:
    # A player who is gone, but was not erased, has given their games to another name.
    moved = [] if erased else [games for player, games in backup.items() if player not in now]
    return sum(
        all(
            it.get(puzzle, ())[: len(guesses)] != guesses for it in (backup.get(player, {}), *moved)
        )
        for player, games in now.items()
        for puzzle, guesses in games.items()
    )


def _league_guesses(state: SessionState) -> _Guesses:
    players: dict[Hashable, dict[Hashable, tuple[str, ...]]]
    players = {player: {} for player in state.league.roster.names}
    for round in state.league.rounds:
        for player, guesses in round.guesses.items():
            players[player][round.number, round.day, round.puzzle.answer] = guesses
    return players


def _solo_guesses(state: SessionState) -> _Guesses:
    return {
        name: {key: board.guesses for key, board in history.boards().items()}
        for name, history in state.solo.by_name.items()
    }
