"""Recognising our own plain replies, so that a script may have its replies between its lines."""

import re
from collections.abc import Iterator
from functools import cache

from wordle_cli.domain.hints import HINTS
from wordle_cli.errors import Refusal
from wordle_cli.views import columns
from wordle_cli.views.blocks import NOTHING, KeyValues, Table
from wordle_cli.views.formats.plain import key_value_lines, table_lines

# Each kind of reply is written out with these placeholders, which then become patterns.
_NUMBER, _TEXT = "\1", "\2"
_PATTERNS = str.maketrans({_NUMBER: r"[\d.]+", _TEXT: ".+"})
_DASHES = "[-–—]+"  # A word processor turns hyphens into any of these, and joins them.


def is_reply(text: str) -> bool:
    return _replies().fullmatch(" ".join(text.split())) is not None


@cache
def _replies() -> re.Pattern[str]:
    written = [NOTHING, *key_value_lines(KeyValues(dict.fromkeys(columns.LABELS, _TEXT)))]
    for table in columns.TABLES:
        written += table_lines(Table(table, [[_NUMBER if it.numeric else _TEXT for it in table]]))
    patterns = [re.sub(r"(\\-)+", _DASHES, re.escape(it)).translate(_PATTERNS) for it in written]
    patterns += [rf"{re.escape(it.rstrip('.'))}(\.|: .+)?" for it in _messages(Refusal)]
    hint = f"[{''.join(HINTS)}]"
    return re.compile("|".join([*patterns, f"{hint}( {hint})*"]), re.IGNORECASE)


def _messages(kind: type[Refusal]) -> Iterator[str]:
    if hasattr(kind, "message"):
        yield kind.message
    for subclass in kind.__subclasses__():
        yield from _messages(subclass)
