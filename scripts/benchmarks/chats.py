"""Tables from group chats."""

import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import CLICK, WORDLE, Comparison, Work
from wordle_cli.lexicon import BuiltinLexicon

TALLY = f"{WORDLE} tally chat-3000.txt"
COMPARISONS = {
    "tally": Comparison(Work(TALLY), Work(CLICK), 10, 15),
    "tally-tenfold": Comparison(Work(f"{WORDLE} tally chat-30000.txt"), Work(TALLY), 10, 7),
}


def group_chat(shares: int) -> Iterator[str]:
    """A WhatsApp export of 1,000 puzzles, with three messages of talk after each share."""
    chance = random.Random(1)
    words = [word.lower() for word in BuiltinLexicon().answers(5)]
    for puzzle, seat in itertools.product(range(500, 1500), range(shares // 1000)):
        start = f"03/04/2025, 08:{seat:02} - player{seat}:"
        attempts = chance.randint(2, 6)
        yield f"{start} Wordle {puzzle:,} {attempts}/6\n"
        yield from ("⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(attempts - 1))
        yield "🟩" * 5
        yield from (f"{start} {' '.join(chance.choices(words, k=8))}" for _ in range(3))


def prepare() -> None:
    for shares in (3000, 30_000):
        Path(f"chat-{shares}.txt").write_text("\n".join(group_chat(shares)), encoding="utf-8")
