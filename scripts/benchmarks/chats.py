"""Times `tally` on one generated chat, written out as each app would export it.

The tests use the same writers, to check that every format gives the same table.
"""

import csv
import io
import itertools
import json
import random
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from benchmarks.tables import workbook
from benchmarks.timing import CLICK, WORDLE, Comparison, Work
from wordle_cli.domain.series import Series
from wordle_cli.lexicon import BuiltinLexicon


class Said(NamedTuple):
    """One message. If it is a share, it also has the puzzle and the attempts (1 to 6, or X)."""

    author: str
    text: str
    puzzle: int | None = None
    attempts: str = ""

    @property
    def day(self) -> date:
        """A share is posted on its puzzle's day."""
        return Series.TIMES.day_of(1500 if self.puzzle is None else self.puzzle)


def whatsapp(chat: Sequence[Said], stamp: str = "%d/%m/%Y, 08:01 - ") -> str:
    return "".join(f"{it.day.strftime(stamp)}{it.author}: {it.text}\n" for it in chat)


def iphone(chat: Sequence[Said]) -> str:
    return whatsapp(chat, "\u200e[%m/%d/%y, 8:01:09\u202fAM] ").replace("\n", "\r\n")


def named_lines(chat: Sequence[Said]) -> str:
    return whatsapp([it._replace(text=it.text.replace("\n", "\n  ")) for it in chat], stamp="")


def telegram(chat: Sequence[Said]) -> str:
    messages = [
        {
            "id": number,
            "type": "message",
            "date": f"{it.day}T08:01:09",
            "from": it.author,
            "from_id": f"user {it.author}",
            "text": it.text,
            "text_entities": [{"type": "plain", "text": it.text}],
        }
        for number, it in enumerate(chat)
    ]
    return json.dumps({"name": "Tiles", "messages": messages}, indent=1, ensure_ascii=False)


def discord_json(chat: Sequence[Said]) -> str:
    messages = [
        {
            "id": str(number),
            "type": "Default",
            "timestamp": f"{it.day}T08:01:09.000-04:00",
            "content": it.text,
            "author": {"id": it.author, "name": "user", "nickname": it.author, "isBot": False},
            **{key: [] for key in ("attachments", "embeds", "reactions", "mentions")},
        }
        for number, it in enumerate(chat)
    ]
    return json.dumps({"guild": {"name": "Tiles"}, "messages": messages}, indent=2)


def messenger(chat: Sequence[Said]) -> str:
    messages = [
        {
            "sender_name": it.author.encode().decode("latin-1"),
            "timestamp_ms": (it.day - date(1970, 1, 1)).days * 86_400_000 + number,
            "content": it.text.encode().decode("latin-1"),
        }
        for number, it in enumerate(chat)
    ]
    return json.dumps({"title": "Tiles", "messages": messages[::-1]}, indent=2)


def discord_text(chat: Sequence[Said]) -> str:
    return "".join(f"{it.author} — {it.day:%m/%d/%Y} 8:01 AM\n{it.text}\n" for it in chat)


def imessage(chat: Sequence[Said]) -> str:
    return "".join(f"{it.day:%b %d, %Y}  8:01:09 AM\n{it.author}\n{it.text}\n\n" for it in chat)


def message_sheet(chat: Sequence[Said]) -> str:
    rows = ((it.author, f"{it.day} 08:01:09", it.text) for it in chat)
    return _csv(("Author", "Date", "Content"), rows)


def score_sheet(chat: Sequence[Said]) -> str:
    rows = ((it.puzzle, it.author, it.attempts) for it in chat if it.attempts)
    return _csv(("puzzle", "name", "score"), rows)


def wide_sheet(chat: Sequence[Said]) -> str:
    days: dict[date, dict[str, str]] = defaultdict(dict)
    for it in chat:
        if it.attempts:
            days[it.day][it.author] = it.attempts
    players = sorted({name for scores in days.values() for name in scores})
    rows = ((f"{day:%d %b %Y}", *map(scores.get, players)) for day, scores in days.items())
    return _csv(("Date", *players), rows)


def score_workbook(chat: Sequence[Said]) -> bytes:
    rows = ((it.day, it.author, it.attempts) for it in chat if it.attempts)
    return workbook({"Scores": [("date", "name", "score"), *rows]})


def discord_csv(chat: Sequence[Said]) -> str:
    rows = ((f"id {it.author}", it.author, f"{it.day}T08:01:09-04:00", it.text) for it in chat)
    return _csv(("AuthorID", "Author", "Date", "Content"), rows)


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue()


def zipped(files: dict[str, str | bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


WRITERS: dict[str, Callable[[Sequence[Said]], str | bytes]] = {
    "whatsapp": whatsapp,
    "zip": lambda chat: zipped({"_chat.txt": iphone(chat)}),
    "names": named_lines,
    "telegram": telegram,
    "discord": discord_json,
    "messenger": messenger,
    "copied": discord_text,
    "imessage": imessage,
    "messages": message_sheet,
    "discord-csv": discord_csv,
    "scores": score_sheet,
    "wide": wide_sheet,
    "workbook": score_workbook,
}


def _tally(format: str, shares: int) -> Work:
    return Work(f"{WORDLE} tally chat-{shares}.{format}")


COMPARISONS = {
    name: comparison
    for format in WRITERS
    for name, comparison in {
        f"tally-{format}": Comparison(_tally(format, 3000), Work(CLICK), 10, 9, shows_memory=True),
        f"tally-{format}-x10": Comparison(
            _tally(format, 30_000), _tally(format, 3000), 12, 3, shows_memory=True
        ),
    }.items()
}


def group_chat(shares: int) -> Iterator[Said]:
    """Yield the shares of 1,000 puzzles, with three messages of talk after each share."""
    chance = random.Random(1)
    words = [word.lower() for word in BuiltinLexicon().answers(5)]
    for puzzle, number in itertools.product(range(500, 1500), range(shares // 1000)):
        player, attempts = f"player{number}", chance.randint(2, 6)
        misses = ("⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(attempts - 1))
        text = "\n".join([f"Wordle {puzzle:,} {attempts}/6", "", *misses, "🟩" * 5])
        yield Said(player, text, puzzle, str(attempts))
        yield from (Said(player, " ".join(chance.choices(words, k=8))) for _ in range(3))


def prepare() -> None:
    for shares in (3000, 30_000):
        chat = list(group_chat(shares))
        for format, write in WRITERS.items():
            content = write(chat)
            data = content.encode() if isinstance(content, str) else content
            Path(f"chat-{shares}.{format}").write_bytes(data)
