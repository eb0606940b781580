"""A group chat to the shares that count, and an account of those that don't."""

from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.names import DOUBLE_QUOTES, UNPRINTABLE, name_key, parse_name
from wordle_cli.domain.solo.daily import FIRST_DAY
from wordle_cli.errors import Refusal
from wordle_cli.readers.lines import Limit, Source
from wordle_cli.readers.messages import Message, messages
from wordle_cli.readers.shares import Found, Game, shares_in

CHAT_LIMIT = Limit("a chat", 64)

# Each game's first puzzle, and its day.
_BEGINNINGS = {Game.TIMES: (0, date(2021, 6, 19)), Game.DAILY: (1, FIRST_DAY)}
_NO_QUOTES = str.maketrans("", "", DOUBLE_QUOTES)


class ChatShare(NamedTuple):
    line: int
    player: str
    puzzle: int
    day: date
    attempts: int | None  # None for a loss.


class Skipped(NamedTuple):
    line: int
    cause: str


class Chat(NamedTuple):
    game: Game
    shares: list[ChatShare]
    repeats: int
    skipped: list[Skipped]
    others: int  # The other game's shares.


def read_chat(source: Source, today: date, game: Game | None = None) -> Chat:
    """Without a `game`, it is the daily's only if none of the Times' shares counts."""
    judged: dict[Game, list[ChatShare | Skipped]] = {each: [] for each in Game}
    for message in messages(source.text(CHAT_LIMIT)):
        for found in shares_in(message.text, message.line):
            judged[found.game].append(_judge(found, message, today))
    chats = [_chat(each, judged) for each in ([game] if game else Game)]
    return max(chats, key=lambda chat: (bool(chat.shares), not chat.shares and bool(chat.skipped)))


def _chat(game: Game, judged: dict[Game, list[ChatShare | Skipped]]) -> Chat:
    """A player's first share of a puzzle counts, under the first spelling of their name."""
    spellings: dict[str, str] = {}
    firsts: dict[tuple[str, int], ChatShare] = {}
    skipped = []
    for share in judged[game]:
        if isinstance(share, Skipped):
            skipped.append(share)
        else:
            player = spellings.setdefault(name_key(share.player), share.player)
            firsts.setdefault((player, share.puzzle), share._replace(player=player))
    repeats = len(judged[game]) - len(firsts) - len(skipped)
    others = sum(len(judged[other]) for other in Game if other is not game)
    return Chat(game, list(firsts.values()), repeats, skipped, others)


def _judge(found: Found, message: Message, today: date) -> ChatShare | Skipped:
    line, game, claim = found
    if message.is_quotation:
        return Skipped(line, "It is quoted, so it may be someone else's.")
    if message.author is None:
        return Skipped(line, "It has no author.")
    if isinstance(claim, str):
        return Skipped(line, claim)
    first, first_day = _BEGINNINGS[game]
    if claim.puzzle < first:
        return Skipped(line, f"There is no puzzle {claim.puzzle}.")
    # It is already tomorrow somewhere.
    if claim.puzzle - first > (today - first_day).days + 1:
        return Skipped(line, f"Puzzle {claim.puzzle:,} is not out yet.")
    try:
        player = parse_name(UNPRINTABLE.sub("", message.author).translate(_NO_QUOTES))
    except Refusal:
        return Skipped(line, "Its author's name is blank or too long.")
    day = first_day + timedelta(claim.puzzle - first)
    return ChatShare(line, player, claim.puzzle, day, claim.attempts)
