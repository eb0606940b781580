"""Decides who is who in the files of a tally: by account where there are ids, or else by name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from wordle_cli.domain.chat_league import Account, Aliases, Post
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


class Accounts:
    """The latest name of each account. A nickname is preferred to a username."""

    def __init__(self) -> None:
        self._latest: dict[Account, tuple[tuple[bool, str], str]] = {}

    def saw(self, account: Account, author: str, sent: str, *, is_username: bool) -> None:
        """Exports with ids have ISO time stamps, so the latest is also the last in order."""
        rank = not is_username, sent
        if (account not in self._latest or rank >= self._latest[account][0]) and (
            name := player_name(author)
        ):
            self._latest[account] = rank, name

    def names(self, posts: Iterable[Post]) -> dict[Account, str]:
        """Name the account of each post. Of two with one name, the later to play is "Sam (2)"."""
        in_order = sorted(posts, key=lambda post: post.series.day_of(post.puzzle))
        latest = {it.account: self._latest[it.account][1] for it in in_order if it.account}
        real = set(map(name_key, latest.values()))
        names, taken = {}, set()
        for account, name in latest.items():
            if (account.service, name_key(name)) in taken:
                numbered = (f"{name} ({number})" for number in count(2))
                name = next(
                    it
                    for it in numbered
                    if name_key(it) not in real and (account.service, name_key(it)) not in taken
                )
            names[account] = name
            taken.add((account.service, name_key(name)))
        return names

    def check_nicknames(self, posts: Sequence[Post], aliases: Aliases) -> None:
        """Refuse a game that is there under a username, and perhaps again under a nickname."""
        by_username = [it for it in posts if it.account and not self._latest[it.account][0][0]]
        by_nickname = [it for it in posts if it.is_mention]
        if not by_username or not by_nickname:
            return
        known = set(map(name_key, (it.player for it in by_username))) & set(
            map(name_key, (it.player for it in by_nickname))
        )
        mentioned = defaultdict(list)
        for post in by_nickname:
            if name_key(post.player) not in known and not aliases.has(post.player):
                mentioned[post.puzzle, post.outcome].append(post.player)
        for post in by_username:
            if name_key(post.player) in known or aliases.has(post.player):
                continue
            for nickname in mentioned[post.puzzle, post.outcome]:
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
