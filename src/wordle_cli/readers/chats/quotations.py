"""Tells a message's own words from those that it quotes, by their shape and in any language."""

import re
from collections.abc import Iterator

from wordle_cli.readers.chats.stamps import PASTED_MESSAGE, QUOTE_SIGN, SPACE, pattern

_QUOTED_LINES = pattern(
    rf"""( ^ {SPACE}*+ (?: >>> | (?:&gt;){{3}} ) \s (?s:.*)
         | (?: ^ {SPACE}*+ {QUOTE_SIGN} .* \n? )++
         | {PASTED_MESSAGE} (?s:.*)
         | \A \s*+ (?: \[Forwarded\] | Forwarded $ ) (?s:.*) )"""
)
# Each mark that can open a quotation, and the marks that can close it.
_PAIRS = """“” „“” ”” «» »«» ‹› ›‹ ‘’ ‚‘’ 「」 『』 "" '' ״״"""
_CLOSERS = {marks[0]: marks[1:] for marks in _PAIRS.split()}
_ALWAYS_OPEN = "„«‹「『“"
_MARK = re.compile(f"[{_PAIRS.replace(' ', '')}]")
_BEFORE_WORDS = re.compile(r"(?<![^\s(:]).(?=[^\s.,!?)])|.(?=Wordle)")
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")
_SHARE_ON_THIS_LINE = re.compile(r"[^'].{0,300}/6")


def passages(text: str) -> Iterator[tuple[str, bool]]:
    """Split the text into parts, and say whether each is quoted."""
    for place, part in enumerate(_QUOTED_LINES.split(text)):
        done = 0
        for start, end in [(0, len(part))] if place % 2 else _in_quotation_marks(part):
            yield part[done:start], False
            yield part[start:end], True
            done = end
        yield part[done:], False


def _in_quotation_marks(text: str) -> list[tuple[int, int]]:
    """Return the start and the end of each outermost quotation.

    A phone sends a reaction as a message that quotes the other person's: Loved “Wordle...”.
    """
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for mark in _MARK.finditer(text):
        at = mark.start()
        if _APOSTROPHE.match(text, at):
            continue
        starts_words = _BEFORE_WORDS.match(text, at)
        # The quotation that it closes may hold one stray mark, as in “my 'lucky start”.
        closed = (
            it for it, start in enumerate(opened[:-3:-1], 1) if mark[0] in _CLOSERS[text[start]]
        )
        depth = next(closed, 0)
        if depth and not (starts_words and mark[0] == text[opened[-depth]]):
            start, opened[-depth:] = opened[-depth], []
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
        elif mark[0] == "'" and not _SHARE_ON_THIS_LINE.match(text, at + 1):
            continue  # It is likelier to start a word such as 'cause.
        elif mark[0] in _ALWAYS_OPEN or (starts_words and mark[0] in _CLOSERS):
            opened.append(at)
    # A long message is cut short when it is quoted, and then the closing mark may be lost.
    unclosed = next((at for at in opened if _SHARE_ON_THIS_LINE.match(text, at)), None)
    if unclosed is None:
        return spans
    return [*(it for it in spans if it[1] <= unclosed), (unclosed, len(text))]
