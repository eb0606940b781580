"""Reads the files of a group chat, and decides which of their shares count."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import lru_cache

from wordle_cli.domain.chat_league import Aliases, ChatFile, Post, Series, Skipped, Tally
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.names import DOUBLE_QUOTES, name_key, parse_name
from wordle_cli.domain.wording import count, is_control, quoted
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers.chats.chat_app import (
    INVISIBLE_MARK,
    QUOTED,
    ChatApp,
    Export,
    JsonChatApp,
    Share,
)
from wordle_cli.readers.chats.discord import DiscordJson, DiscordText
from wordle_cli.readers.chats.files import chat_text
from wordle_cli.readers.chats.imessage import IMessage
from wordle_cli.readers.chats.messenger import Messenger
from wordle_cli.readers.chats.shares import count_practice_shares, shares_in
from wordle_cli.readers.chats.spreadsheets import MessageSheet, ScoreSheet
from wordle_cli.readers.chats.telegram import Telegram
from wordle_cli.readers.chats.whatsapp import NamedLines, WhatsApp
from wordle_cli.readers.source import Source

# The first app that recognises a file reads it, so those with the strictest shapes come first.
APPS: tuple[type[ChatApp], ...] = (
    Telegram,
    DiscordJson,
    Messenger,
    MessageSheet,
    ScoreSheet,
    IMessage,
    DiscordText,
    WhatsApp,
    NamedLines,
)

_NO_AUTHOR = "It has no author."
_PROGRESS_STEP = 4096
_NOT_IN_A_NAME = re.compile(f"{INVISIBLE_MARK}|[{DOUBLE_QUOTES}]")


class ChatReader:
    """Collects the shares from any number of files, and then makes one tally of them."""

    def __init__(
        self, today: date, game: Series | None = None, aliases: Aliases | None = None
    ) -> None:
        """Without a `game`, the tally is of the first series that has a share that counts."""
        self._puzzles = {series: series.puzzles_by(today) for series in Series}
        self._game = game
        self._aliases = aliases or Aliases()
        self._files: list[str] = []
        self._shares: list[Post | Skipped] = []
        self._practice_shares = 0
        self._accounts: dict[str, dict[str, None]] = defaultdict(dict)  # Each id's names, in order.
        self._warnings: list[str] = []

    def read(self, source: Source, progress: ProgressCallback = silent) -> None:
        """Add the shares of one file. If two shares disagree, the one read first is preferred."""
        app = _app_for(Export(source.name, chat_text(source), self._game))
        file = ChatFile(source.name, app.unit)
        shares = [self._judge(share, file) for share in self._shares_in(app, progress)]
        if app.is_newest_first():
            shares.sort(key=lambda share: -share.line)
        if app.names_are_guessed:
            _check_names(source.name, shares)
        if not shares:
            self._warnings.append(f"{source.name} has no shares.")
        self._files.append(source.name)
        self._shares += shares
        self._warnings += app.warnings

    def tally(self) -> Tally:
        tallies = [
            Tally.of(series, self._shares, self._aliases)
            for series in ([self._game] if self._game else Series)
        ]
        chosen = max(tallies, key=lambda it: (bool(it.posts), bool(it.skipped)))
        warnings = [*self._warnings, *self._unused_aliases(), *self._confused_accounts()]
        warnings += _possible_talk(chosen.posts)
        return replace(
            chosen, files=self._files, practice_shares=self._practice_shares, warnings=warnings
        )

    def _shares_in(self, app: ChatApp, progress: ProgressCallback) -> Iterator[Share]:
        length = app.length()
        for done, item in enumerate(app.read(), 1):
            if done % _PROGRESS_STEP == 0:
                progress(item.line, length)
            if isinstance(item, Share):
                yield item
                continue
            self._practice_shares += count_practice_shares(item.text)
            for share in shares_in(item):
                if item.account and (player := _player_name(item.author or "")):
                    self._accounts[item.account][player] = None
                # In JSON, the place of a share is the number of its message.
                yield share if app.unit == "line" else share._replace(line=item.line)

    def _judge(self, share: Share, file: ChatFile) -> Post | Skipped:
        """Turn a share into a post that can count, or say why it is skipped."""
        claim = share.claim
        if share.author is None and claim != QUOTED:
            cause = _NO_AUTHOR
        elif isinstance(claim, str):
            cause = claim
        elif claim.puzzle not in self._puzzles[share.series]:
            cause = f"There has been no puzzle {claim.puzzle:,}."
        elif player := _player_name(share.author or ""):
            result = claim.puzzle, claim.outcome, claim.has_grid, claim.may_be_talk
            return Post(file, share.line, share.series, player, *result)
        else:
            cause = "Its author's name is blank or too long."
        return Skipped(file, share.line, share.series, cause)

    def _unused_aliases(self) -> Iterator[str]:
        players = {share.player for share in self._shares if isinstance(share, Post)}
        for name in self._aliases.unused_by(players):
            yield f"Nobody named {quoted(name)} has a share, so that alias was not used."

    def _confused_accounts(self) -> Iterator[str]:
        """Warn where the app's ids show that a name is not the same thing as a person."""
        owners: dict[str, list[str]] = defaultdict(list)
        for names in self._accounts.values():
            players = {name_key(it): it for it in map(self._aliases.resolve, names)}
            if len(players) > 1:
                yield (
                    f"One account has the names {_quoted_list(players.values())}, which count as "
                    "different players. Join them with --alias OLD=NEW."
                )
            for name in names:
                owners[name_key(name)].append(name)
        for name, *namesakes in owners.values():
            if namesakes:
                yield (
                    f"{len(namesakes) + 1} accounts are named {quoted(name)}, "
                    "and they count as one player."
                )


def _app_for(export: Export) -> ChatApp:
    for kind in APPS:
        # JSON can hold text in any shape, so only the apps that read JSON may look at it.
        if issubclass(kind, JsonChatApp) == (export.json is not None):
            app = kind(export)
            if app.recognises():
                return app
    raise BadInput(f"{export.name} is JSON, but it has no messages in a known shape. {_formats()}")


def _check_names(file: str, shares: list[Post | Skipped]) -> None:
    """Refuse a file whose names were evidently misread, since its table would be wrong."""
    conflicts = sum(len(Tally.of(series, shares, Aliases()).conflicts) for series in Series)
    nameless = sum(isinstance(it, Skipped) and it.cause == _NO_AUTHOR for it in shares)
    doubtful = conflicts + nameless
    if doubtful >= 2 and 4 * doubtful > len(shares):
        raise BadInput(
            f"{file} was read as lines of `Name: text`, but its names seem to be misread: "
            f"{doubtful:,} of its {count(len(shares), 'share')} have no author, or disagree with "
            f"another share under the same name. {_formats()}"
        )


def _possible_talk(posts: Iterable[Post]) -> Iterator[str]:
    """Warn of results that count, but may only be remarks about someone else's game."""
    if doubtful := [post for post in posts if post.may_be_talk]:
        first = doubtful[0]
        yield (
            f"Counted {count(len(doubtful), 'result')} from the middle of a sentence, with no "
            f"grid. Check that {first.file.unit} {first.line} of {first.file.name} is "
            f"{first.player}'s own game."
        )


def _formats() -> str:
    return f"These formats can be read: {'; '.join(app.description for app in APPS)}."


def _quoted_list(names: Iterable[str]) -> str:
    return " and ".join(map(quoted, names))


@lru_cache(maxsize=4096)  # A chat has the same few authors over and over.
def _player_name(author: str) -> str | None:
    """Drop the characters that a player's name may not have. Return None if it is still invalid."""
    try:
        return parse_name(
            "".join(it for it in _NOT_IN_A_NAME.sub("", author) if not is_control(it))
        )
    except Refusal:
        return None
