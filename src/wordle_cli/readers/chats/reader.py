"""Reads the files of a group chat, and decides which of their shares count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from wordle_cli.domain.chats.chat_league import Account, Aliases, ChatFile, Post, Skipped, Tally
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.series import Series
from wordle_cli.domain.wording import count, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.chat_app import (
    ChatApp,
    ChatMessage,
    Doubt,
    Export,
    FoundShare,
    JsonChatApp,
)
from wordle_cli.readers.chats.discord import DiscordCsv, DiscordJson, DiscordText
from wordle_cli.readers.chats.files import chat_sheets
from wordle_cli.readers.chats.imessage import IMessage
from wordle_cli.readers.chats.message_sheets import (
    HEADINGS,
    ROLES,
    MessageSheet,
    SheetApp,
    UnknownSheet,
)
from wordle_cli.readers.chats.messenger import Messenger
from wordle_cli.readers.chats.players import Accounts, player_name
from wordle_cli.readers.chats.score_sheets import RowPerGame
from wordle_cli.readers.chats.shares import count_own_games, shares_in
from wordle_cli.readers.chats.telegram import Telegram
from wordle_cli.readers.chats.whatsapp import NamedLines, WhatsApp, WhatsAppText
from wordle_cli.readers.chats.wide_sheets import RowPerDay, RowPerPlayer
from wordle_cli.readers.dates import is_within_a_week
from wordle_cli.readers.source import Source
from wordle_cli.readers.tables.headers import Choices, HeaderRule, read_each
from wordle_cli.readers.tables.json_arrays import JsonArray
from wordle_cli.readers.tables.sheet_choice import SheetChoice
from wordle_cli.readers.tables.sheets import Sheet

# The first app that recognises a file reads it, so those with the strictest shapes come first.
APPS: tuple[type[ChatApp], ...] = (
    Telegram,
    DiscordJson,
    Messenger,
    DiscordCsv,
    MessageSheet,
    RowPerGame,
    RowPerDay,
    RowPerPlayer,
    IMessage,
    DiscordText,
    WhatsApp,
    WhatsAppText,
    UnknownSheet,
    NamedLines,
)

_FORMATS = "`wordle help tally` lists the kinds of file that can be read."
_PROGRESS_STEP = 4096


class ChatReader:
    """Collects the shares from any number of files, and then makes one tally of them.

    If two shares disagree, the one that was read first is preferred.
    """

    def __init__(
        self,
        today: date,
        game: Series | None = None,
        aliases: Aliases | None = None,
        columns: Choices = (),
        sheets: Sequence[str] = (),
    ) -> None:
        """Without a `game`, the tally is of the one that has more shares."""
        self._puzzles = {series: series.puzzles_by(today) for series in Series}
        self._game = game
        self._aliases = aliases or Aliases()
        self._rule = HeaderRule(HEADINGS, columns, ROLES, repeatable="player")
        self._sheets = SheetChoice(sheets)
        self._files: list[str] = []
        self._shares: list[Post | Skipped] = []
        self._other_games = 0
        self._accounts = Accounts()
        self._warnings: list[str] = []

    def read(self, source: Source, progress: ProgressCallback = silent) -> None:
        """Add the shares of one file."""
        sheets, hidden = chat_sheets(source, self._sheets, self._rule)
        unused = read_each(sheets, lambda sheet: self._read_sheet(sheet, progress))
        self._warnings += (f"There is no table of games in {sheet.name}." for sheet in unused)
        self._warnings += (f"Left out the hidden {name}." for name in hidden)

    def read_messages(self, name: str, pairs: Iterable[tuple[str, str]]) -> None:
        """Add the shares in some messages, each given as its author and its text."""
        file = ChatFile(name, "message")
        messages = (ChatMessage(at, *pair) for at, pair in enumerate(pairs, 1))
        self._add(file, [self._judge(it, file) for it in self._shares_in(messages, file)])

    def tally(self) -> Tally:
        self._sheets.check_all_found()
        names = self._accounts.names(it for it in self._shares if isinstance(it, Post))
        shares = [
            it._replace(player=names[it.account]) if isinstance(it, Post) and it.account else it
            for it in self._shares
        ]
        posts = [it for it in shares if isinstance(it, Post)]
        self._accounts.check_nicknames(posts, self._aliases)
        tallies = [
            Tally.of(it, shares, self._aliases) for it in ([self._game] if self._game else Series)
        ]
        unused = [
            f"Nobody named {quoted(name)} has a share, so that alias was not used."
            for name in self._aliases.unused_by({post.player for post in posts})
        ]
        return replace(
            max(tallies, key=lambda it: (len(it.posts), len(it.skipped))),
            files=self._files,
            other_games=self._other_games,
            warnings=self._warnings + unused,
        )

    def _read_sheet(self, sheet: Sheet, progress: ProgressCallback) -> None:
        export = Export(sheet, self._game, self._rule)
        if isinstance(export.json, list) and (array := JsonArray(sheet.name, export.json)).header:
            sheet, export = array, replace(export, sheet=array)
        app = _app_for(export)
        unit = app.unit if sheet.is_text else sheet.unit
        file = ChatFile(sheet.name, unit, app.service, app.has_usernames)
        found = list(self._shares_in(_with_progress(app, progress), file))
        is_newest_first = app.is_newest_first([share.sent for share in found if share.sent])
        found.sort(key=lambda share: share.line, reverse=is_newest_first)
        shares = _checked_against_dates(found, [self._judge(it, file) for it in found])
        if app.names_are_guessed:
            _check_names(sheet.name, found, shares)
        self._other_games += app.other_games
        self._add(file, shares)

    def _add(self, file: ChatFile, shares: list[Post | Skipped]) -> None:
        if not shares:
            self._warnings.append(f"{file.name} has no shares.")
        self._files.append(file.name)
        self._shares += shares

    def _shares_in(
        self, items: Iterable[ChatMessage | FoundShare], file: ChatFile
    ) -> Iterator[FoundShare]:
        for item in items:
            if item.account and item.author:
                account = Account(file.service, item.account)
                self._accounts.saw(
                    account, item.author, item.sent, is_nickname=not file.has_usernames
                )
            if isinstance(item, FoundShare):
                yield item
                continue
            self._other_games += count_own_games(item.text)
            for share in shares_in(item):
                yield share if file.unit == "line" else share._replace(line=item.line)

    def _judge(self, share: FoundShare, file: ChatFile) -> Post | Skipped:
        """Turn a share into a post that can count, or say why it is skipped."""
        claim, series = share.claim, share.series or Series.TIMES
        if share.author is None and claim is not Doubt.QUOTED:
            cause = "It has no author."
        elif isinstance(claim, str):
            cause = str(claim)
        elif claim.puzzle not in self._puzzles[series]:
            cause = f"There has been no puzzle {claim.puzzle:,}."
        elif player := player_name(share.author or ""):
            account = Account(file.service, share.account) if share.account else None
            return Post(file, share.line, series, player, *claim, account)
        else:
            cause = "Its author's name is blank or too long."
        return Skipped(file, share.line, share.series, cause, share.heading)


def _app_for(export: Export) -> ChatApp:
    # JSON and the cells of a workbook can hold text in any shape, so only their own apps may look.
    for kind in APPS:
        is_allowed = export.sheet.is_text or issubclass(kind, SheetApp)
        if is_allowed and issubclass(kind, JsonChatApp) == (export.json is not None):
            app = kind(export)
            if app.recognises():
                return app
    raise BadInput(
        f"{export.sheet.name} is JSON, but it has no messages in a known shape. {_FORMATS}"
    )


def _with_progress(app: ChatApp, progress: ProgressCallback) -> Iterator[ChatMessage | FoundShare]:
    length = app.length()
    for done, item in enumerate(app.read(), 1):
        if done % _PROGRESS_STEP == 0:
            progress(item.line, length)
        yield item


def _checked_against_dates(
    found: list[FoundShare], shares: list[Post | Skipped]
) -> list[Post | Skipped]:
    """Skip each post that is far from its message's date, unless most of them are."""
    near = [
        is_within_a_week(share.sent, it.series.day_of(it.puzzle)) if isinstance(it, Post) else None
        for share, it in zip(found, shares, strict=True)
    ]
    if near.count(True) < near.count(False):
        return shares  # The dates are in a calendar that we do not know.
    cause = (
        "Its puzzle is over a week from the date of its message, so it may be an archive game, "
        "another game or a slip."
    )
    return [
        Skipped(it.file, it.line, it.series, cause) if is_near is False else it
        for it, is_near in zip(shares, near, strict=True)
    ]


def _check_names(file: str, found: list[FoundShare], shares: list[Post | Skipped]) -> None:
    """Refuse a file whose names were evidently misread, since its table would be wrong."""
    conflicts = sum(len(Tally.of(series, shares, Aliases()).conflicts) for series in Series)
    doubtful = conflicts + sum(it.author is None and it.claim is not Doubt.QUOTED for it in found)
    if doubtful >= 2 and 4 * doubtful > len(shares):
        raise BadInput(
            f"{file} was read as lines of `Name: text`, but its names seem to be misread: "
            f"{doubtful:,} of its {count(len(shares), 'share')} have no author, or disagree with "
            f"another share under the same name. {_FORMATS}"
        )
