"""What the tests of the chat readers have in common."""

import io
import json
from datetime import date
from pathlib import Path

from wordle_cli.domain.board import Status
from wordle_cli.readers.chats.reader import ChatReader
from wordle_cli.readers.source import Source

APPS = Path(__file__).parent / "readers" / "chats" / "apps"
MISS, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩"
SHARE, OTHER = f"Wordle 1,500 2/6\n\n{MISS}\n{WIN}", f"Wordle 1,500 1/6\n\n{WIN}"
ADA, BO = ("Ada", 1500, 2), ("Bo", 1500, 1)


def read(*files, game=None, columns=(), stream=io.BytesIO, encoding="utf-8"):
    """Each file is bytes, text, or a value to write as JSON."""
    reader = ChatReader(date(2026, 12, 25), game, columns=columns)
    for file in files:
        text = file if isinstance(file, str | bytes) else json.dumps(file)
        data = text.encode(encoding) if isinstance(text, str) else text
        reader.read(Source("chat", stream(data), encoding))
    return reader.tally()


def games(tally):
    return {
        (it.player, it.puzzle, it.outcome.used if it.outcome.status is Status.WON else "X")
        for it in tally.posts
    }


def skipped(tally):
    return " ".join(f"{it.line}: {it.cause}" for it in tally.skipped)
