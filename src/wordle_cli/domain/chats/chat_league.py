"""A league made from the shares that people post in a group chat."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from wordle_cli.domain.board import Outcome
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.refusals import InvalidName
from wordle_cli.domain.series import Series
from wordle_cli.domain.standings import RoundOutcomes
from wordle_cli.domain.wording import quoted
from wordle_cli.errors import InvalidOptions


class ChatFile(NamedTuple):
    """A file that shares were read from."""

    name: str
    unit: str  # What a share's `line` counts in this file: "line", "message", "row" or "item".
    service: str = ""  # The files of one service have the same account ids.
    has_usernames: bool = False  # Its authors have other names than its mentions.


class Account(NamedTuple):
    """One person's account with a chat service."""

    service: str
    id: str


class Post(NamedTuple):
    """One player's result for one puzzle, from a share that can be trusted."""

    file: ChatFile
    line: int
    series: Series
    player: str
    puzzle: int
    outcome: Outcome
    has_grid: bool
    is_mention: bool
    account: Account | None


class Skipped(NamedTuple):
    """A share that does not count, and the reason."""

    file: ChatFile
    line: int
    series: Series | None  # None if it could be of any game.
    cause: str
    heading: str | None = None  # The name of the other game, if it is a grid under one.


class Conflict(NamedTuple):
    """Two posts by one player that give different results for one puzzle."""

    counted: Post
    ignored: Post


class Aliases:
    """Names that are counted as other names, for people who appear under more than one."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        """Each pair is an old name and a new one. A new name may have an alias of its own."""
        self._old_names: list[str] = []
        self._new_names: dict[str, str] = {}
        for old, new in pairs:
            self._add(old.strip(), new)

    def resolve(self, name: str) -> str:
        """Return the name that a player is counted under."""
        return self._new_names.get(name_key(name), name)

    def has(self, name: str) -> bool:
        return name_key(name) in self._new_names

    def unused_by(self, players: Iterable[str]) -> list[str]:
        """Return the old names that belong to none of the players, and so may be misspelt."""
        keys = set(map(name_key, players))
        return [old for old in self._old_names if name_key(old) not in keys]

    def _add(self, old: str, new: str) -> None:
        try:
            new = parse_name(new)
        except InvalidName as refusal:
            raise InvalidOptions(
                f"{{}} needs a valid new name: {refusal.detail}", "alias"
            ) from None
        if name_key(new) != name_key(old):
            new = self.resolve(new)
            if name_key(new) == name_key(old):
                raise InvalidOptions(
                    f"{{}} leads from {quoted(old)} back to the same name.", "alias"
                )
        if name_key(self.resolve(old)) not in (name_key(old), name_key(new)):
            raise InvalidOptions(f"{{}} gives {quoted(old)} two different new names.", "alias")
        # Whatever was counted as the old name follows it, and the new name keeps its spelling.
        followers = [
            key for key, name in self._new_names.items() if name_key(name) == name_key(old)
        ]
        self._new_names |= dict.fromkeys([name_key(old), name_key(new), *followers], new)
        if not followers:
            self._old_names.append(old)


@dataclass(frozen=True)
class Tally:
    """The shares of one series that count, and what became of the rest."""

    series: Series
    posts: Sequence[Post]  # Those that count: one for each player and puzzle.
    repeats: int  # This includes the conflicts.
    conflicts: Sequence[Conflict]
    skipped: Sequence[Skipped]
    other_series_shares: int
    other_games: int = 0  # The results of games that are in no series, such as practice games.
    files: Sequence[str] = ()
    warnings: Sequence[str] = ()

    @classmethod
    def of(cls, series: Series, shares: Collection[Post | Skipped], aliases: Aliases) -> "Tally":
        """Count one post for each player and puzzle: the first with a grid, or else the first.

        A player is listed under the first spelling of their name.
        """
        spellings: dict[str, str] = {}
        counted: dict[str, dict[int, Post]] = defaultdict(dict)
        repeats: list[Post] = []
        skipped: list[Skipped] = []
        for share in shares:
            if share.series not in (series, None):
                continue
            if isinstance(share, Skipped):
                skipped.append(share)
                continue
            name = aliases.resolve(share.player)
            player = spellings.setdefault(name_key(name), name)
            post = share if player == share.player else share._replace(player=player)
            earlier = counted[player].setdefault(post.puzzle, post)
            if post.has_grid and not earlier.has_grid:
                counted[player][post.puzzle] = post
                repeats.append(earlier)
            elif earlier is not post:
                repeats.append(post)

        posts = [post for puzzles in counted.values() for post in puzzles.values()]
        pairs = (Conflict(counted[it.player][it.puzzle], it) for it in repeats)
        conflicts = [it for it in pairs if it.counted.outcome != it.ignored.outcome]
        others = len(shares) - len(posts) - len(repeats) - len(skipped)
        return cls(series, posts, len(repeats), conflicts, skipped, others)

    @property
    def players(self) -> set[str]:
        return {post.player for post in self.posts}

    def rounds(self, today: date) -> list[RoundOutcomes]:
        """Return a round for each puzzle that anyone shared. Today's puzzle is still open."""
        outcomes: dict[int, dict[str, Outcome]] = defaultdict(dict)
        for post in self.posts:
            outcomes[post.puzzle][post.player] = post.outcome
        days = {number: self.series.day_of(number) for number in sorted(outcomes)}
        return [
            RoundOutcomes(number, day, None, outcomes[number], is_open=day >= today)
            for number, day in days.items()
        ]
