"""Decides who is who in the files of a tally: by account where there are ids, or else by name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from wordle_cli.domain.chats.chat_league import Account, Aliases, Post
from wordle_cli.domain.names import DOUBLE_QUOTES, name_key, parse_name
from wordle_cli.domain.wording import is_control, quoted
from wordle_cli.errors import Refusal
from wordle_cli.readers.chats.stamps import INVISIBLE_MARK
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

_NOT_IN_A_NAME = re.compile(f"{INVISIBLE_MARK.pattern}|[{DOUBLE_QUOTES}]")


@lru_cache(maxsize=4096)  # A chat has the same few authors over and over.
def player_name(author: str) -> str | None:
    """Drop the characters that a player's name may not have. Return None if it is still invalid."""
    try:
        return parse_name(
            "".join(it for it in _NOT_IN_A_NAME.sub("", author) if not is_control(it))
        )
    except Refusal:
        return None


class _Sighting(NamedTuple):
    is_nickname: bool
    sent: str  # Exports with ids have ISO time stamps, so the latest is also the greatest.
    name: str


class Accounts:
    """The latest name of each account. A nickname is preferred to a username."""

    def __init__(self) -> None:
        self._latest: dict[Account, _Sighting] = {}

    def saw(self, account: Account, author: str, sent: str, *, is_nickname: bool) -> None:
        last = self._latest.get(account)
        if (not last or (is_nickname, sent) >= last[:2]) and (name := player_name(author)):
            self._latest[account] = _Sighting(is_nickname, sent, name)

    def names(self, posts: Iterable[Post]) -> dict[Account, str]:
        """Name the account of each post. Of two with one name, the later to play is "Sam (2)"."""
        in_order = sorted(posts, key=lambda post: post.series.day_of(post.puzzle))
        names = {it.account: self._latest[it.account].name for it in in_order if it.account}
        taken = set(map(name_key, names.values()))
        numbers: dict[tuple[str, str], Iterator[int]] = defaultdict(lambda: count(1))
        for account, name in names.items():
            free = (
                it
                for it in numbers[account.service, name_key(name)]
                if it == 1 or name_key(f"{name} ({it})") not in taken
            )
            if (number := next(free)) > 1:
                names[account] = f"{name} ({number})"
        return names

    def check_nicknames(self, posts: Sequence[Post], aliases: Aliases) -> None:
        """Refuse a game that is there under a username, and perhaps again under a nickname."""
        mentions = [it for it in posts if it.is_mention]
        by_username = [it for it in posts if self._has_username(it)] if mentions else []
        in_both = {name_key(it.player) for it in mentions} & {
            name_key(it.player) for it in by_username
        }

        def is_unknown(post: Post) -> bool:
            return name_key(post.player) not in in_both and not aliases.has(post.player)

        nicknames = {
            (it.puzzle, it.outcome): it.player
            for it in mentions
            if not it.account and is_unknown(it)
        }
        for post in filter(is_unknown, by_username):
            if nickname := nicknames.get((post.puzzle, post.outcome)):
                raise UnclearFile.of(
                    f"{post.file.name} names authors by username and mentions by nickname. "
                    f"{quoted(post.player)} and {quoted(nickname)} have the same result for puzzle "
                    f"{post.puzzle:,}, so one game could count twice.",
                    "Export the chat as JSON. Or add",
                    OptionAdvice("--alias", "aliases", [(post.player, nickname)]),
                    "if they are one person, and",
                    OptionAdvice("--alias", "aliases", [(post.player, post.player)]),
                    "if they are two.",
                )

    def _has_username(self, post: Post) -> bool:
        has_nickname = post.account and self._latest[post.account].is_nickname
        return post.file.has_usernames and not post.is_mention and not has_nickname
