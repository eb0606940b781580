"""Reads a group chat, and decides which of its shares count."""

import re
from datetime import date

from wordle_cli.domain.chat_league import Post, Series, Skipped, Tally
from wordle_cli.domain.interfaces import Progress, silent
from wordle_cli.domain.names import DOUBLE_QUOTES, is_control, parse_name
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.readers.chats.shares import Share, shares_in
from wordle_cli.readers.chats.whatsapp import ChatMessage, messages
from wordle_cli.readers.source import Limit, Source

CHAT_LIMIT = Limit("a chat", 64)
_PROGRESS_STEP = 4096

_JSON_START = re.compile(r'\s*+(\[\s*+)?\{\s*+"')


def read_chat(
    source: Source, today: date, series: Series | None = None, progress: Progress = silent
) -> Tally:
    """Count the shares of one series. By default that is the first with a share that counts."""
    text = source.text(CHAT_LIMIT)
    if _JSON_START.match(text):  # Its keys would pass for names.
        raise BadInput(
            f"{source.name} is JSON. Turn each message into a line of `Name: text` first, "
            "and indent its further lines."
        )
    shares: dict[Series, list[Post | Skipped]] = {each: [] for each in Series}
    lines = text.count("\n") + 1
    for done, message in enumerate(messages(text), 1):
        for found in shares_in(message.text, message.line):
            shares[found.series].append(_judge(found, message, today))
        if done % _PROGRESS_STEP == 0:
            progress(message.line, lines)
    tallies = [Tally.of(each, shares) for each in ([series] if series else Series)]
    ranked = [it for it in tallies if it.posts] or [it for it in tallies if it.skipped] or tallies
    return ranked[0]


def _judge(found: Share, message: ChatMessage, today: date) -> Post | Skipped:
    """Turn a share into a post that counts, or say why it is skipped."""
    line, series, claim = found.line, found.series, found.claim
    if message.is_quotation:
        return Skipped(line, "It is quoted, so it may be someone else's.")
    if message.author is None:
        return Skipped(line, "It has no author.")
    if isinstance(claim, str):
        return Skipped(line, claim)
    if claim.puzzle not in series.puzzles_by(today):
        return Skipped(line, f"There has been no puzzle {claim.puzzle:,}.")
    name = "".join(it for it in message.author if not is_control(it) and it not in DOUBLE_QUOTES)
    try:
        player = parse_name(name)
    except Refusal:
        return Skipped(line, "Its author's name is blank or too long.")
    return Post(line, player, claim.puzzle, claim.outcome)
