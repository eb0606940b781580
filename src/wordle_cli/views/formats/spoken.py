"""The format for screen readers: sentences, with no colour, box, emoji or redraw."""

from collections.abc import Iterable
from itertools import groupby, zip_longest

from wordle_cli.domain.board import Outcome, Status
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.domain.wording import count, printable
from wordle_cli.views import blocks
from wordle_cli.views.formats.base import HumanFormat, PlayMode
from wordle_cli.views.text import share_url

_HINTS = {CORRECT: "correct", PRESENT: "elsewhere", INCORRECT: "absent"}


class SpokenFormat(HumanFormat):
    """Says each block in words."""

    redraws = False

    def play_mode(self, *, at_keyboard: bool, at_screen: bool) -> PlayMode:
        return PlayMode.PROMPTS

    def render(self, shown: blocks.Blocks) -> str:
        lines = (line for block in blocks.flattened(shown) for line in self._lines(block))
        return "".join(f"{printable(line)}\n" for line in lines if line)

    def echo(self, command: str) -> str:
        return f"Command: {command}\n"

    def _lines(self, block: blocks.Simple) -> Iterable[str]:
        match block:
            case blocks.Message():
                return [block.text]
            case blocks.Legend():
                return []  # There is no drawing to explain.
            case blocks.Tip():
                line = self._preferences.command_line(block)
                return [f"{block.purpose}: {line}"] if line else []
            case blocks.Link():
                return [f"{block.label}: {block.url}"]
            case blocks.KeyValues(pairs=pairs):
                return [f"{name}: {value}." for name, value in pairs.items()]
            case blocks.Table():
                return _rows(block.shown_to(blocks.Audience.PEOPLE))
            case blocks.Tiles(rows=rows):
                return [f"{_tiles(row)}." for row in rows]
            case blocks.BarChart(title=title, counts=counts):
                return [f"{title} {key}: {count(counts[key], 'game')}." for key in sorted(counts)]
            case blocks.Meters():
                return [f"{label}: {text}." for label, _, text in block.rows]
            case blocks.Month():
                return [_month(block)]
            case blocks.ShareGrid(share=share):
                squares = (", ".join(_HINTS[hint] for hint in row) for row in share.hints)
                return [share.heading, *(f"Row {n}: {it}." for n, it in enumerate(squares, 1))]
            case blocks.ShareLink(squares=squares, instead=instead):
                return self._lines(instead) if instead else [f"Post on X: {share_url(squares)}"]


def _tiles(row: Row) -> str:
    tiles = zip(row.word, row.hints, strict=True)
    return ", ".join(f"{letter} {_HINTS[hint]}".lstrip() for letter, hint in tiles)


def _rows(table: blocks.Table) -> Iterable[str]:
    for row, note in zip_longest(table.rows, table.notes, fillvalue=""):
        first, *more = note.split("\n")
        yield f"{', '.join(map(_cell, table.columns, row))}. {first}".rstrip()
        yield from more


def _cell(column: blocks.Column, value: object) -> str:
    if isinstance(value, Row):
        said = f"{value.word} ({_tiles(value)})"
    elif isinstance(value, blocks.RecentResults):
        said = "; ".join(map(_outcome, value.outcomes))
    else:
        said = "none" if value is None and column.blank == blocks.NOTHING else column.text(value)
    return f"{column.heading} {said}".strip()


def _outcome(outcome: Outcome | None) -> str:
    if outcome is None:
        return "missed"
    won = f"won in {outcome.used}"
    return {Status.WON: won, Status.LOST: "lost", Status.PLAYING: "unfinished"}[outcome.status]


def _month(month: blocks.Month) -> str:
    """Say how each day went. Days in a row with the same outcome are said together."""
    runs = []
    for said, alike in groupby(month.days, lambda day: _outcome(month.days[day])):
        first, *rest = alike
        days = f"Days {first.day} to {rest[-1].day}" if rest else f"Day {first.day}"
        runs.append(f"{days} {said}.")
    return f"{min(month.days):%B %Y}. {' '.join(runs)}"
