"""Letters in their hints' colours or, where there is no colour, between marks."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rich.console import Console
from rich.style import Style
from rich.text import Text

from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row

# Tiles without a hint yet.
TYPED, EMPTY = "t", "e"

# Each sets its own letter colour too, so that it reads on light and dark themes alike.
_COLOURS = {
    CORRECT: Style.parse("bold color(231) on color(28)"),
    PRESENT: Style.parse("bold color(16) on color(220)"),
    INCORRECT: Style.parse("bold color(231) on color(240)"),
    TYPED: Style.parse("bold color(16) on color(251)"),
    EMPTY: Style.parse("color(244)"),
}
_HIGH_CONTRAST_COLOURS = {
    **_COLOURS,
    CORRECT: Style.parse("bold color(16) on color(208)"),
    PRESENT: Style.parse("bold color(16) on color(75)"),
}
# The theme's own colours, swapped, are the strongest on any theme. A spent key fades away.
_KEY_COLOURS = {TYPED: Style.parse("bold reverse"), INCORRECT: _COLOURS[EMPTY]}
_MARKS = {CORRECT: "[{}]", PRESENT: "({})", INCORRECT: "-{}-"}
LEGEND = "[A] right place  (A) elsewhere  -A- not in the word"


class Stance(Enum):
    FLAT = auto()
    EDGE_ON = auto()
    HALF_OPEN = auto()
    RAISED = auto()


class Tile(NamedTuple):
    letter: str
    hint: str
    stance: Stance = Stance.FLAT


def tiles_of(row: Row) -> list[Tile]:
    return list(map(Tile, row.word, row.hints))


class Size(NamedTuple):
    """A tile's share of the screen, with the gaps that keep it from the next."""

    columns: int
    lines: int


LARGE, MEDIUM, SMALL = Size(6, 3), Size(4, 2), Size(4, 1)


class Tiler:
    def __init__(self, console: Console, high_contrast: bool) -> None:
        self.coloured = console.color_system is not None and not console.no_color
        self.styles = _HIGH_CONTRAST_COLOURS if high_contrast else _COLOURS
        self._has_blocks = self.coloured and not console.options.ascii_only

    def can_draw(self, size: Size, letters: int, width: int) -> bool:
        return size is SMALL or (self._has_blocks and letters * size.columns <= width)

    def row(self, tiles: Sequence[Tile], size: Size, width: int) -> list[Text]:
        if size is SMALL:
            return self._line(tiles, width, self.styles)
        drawn = map(self._large if size is LARGE else self._medium, tiles)
        return [Text(" ").join(line) for line in zip(*drawn, strict=True)]

    def rows(self, rows: Iterable[Row], size: Size, width: int) -> list[Text]:
        return [line for row in rows for line in self.row(tiles_of(row), size, width)]

    def keys(self, tiles: Sequence[Tile], width: int) -> list[Text]:
        return self._line(tiles, width, self.styles | (_KEY_COLOURS if self.coloured else {}))

    def _line(self, tiles: Sequence[Tile], width: int, styles: dict[str, Style]) -> list[Text]:
        """On one line, or on as few as `width` allows."""
        for gap in (" ", ""):
            if len(tiles) * (3 + len(gap)) - len(gap) <= width:
                return [Text(gap).join(self._small(tile, styles[tile.hint]) for tile in tiles)]
        lines, width = [], max(1, width)
        for start in range(0, len(tiles), width):
            part = tiles[start : start + width]
            lines.append(Text().join(Text(tile.letter, styles[tile.hint]) for tile in part))
            if not self.coloured and part[0].hint in _MARKS:  # No room for marks, so they go below.
                lines.append(
                    Text("".join(tile.hint if tile.hint in _MARKS else " " for tile in part))
                )
        return lines

    def _small(self, tile: Tile, style: Style) -> Text:
        if tile.stance is Stance.EDGE_ON:
            return Text("───" if self._has_blocks else " | ")
        marks = " {} " if self.coloured else _MARKS.get(tile.hint, " {} ")
        return Text(marks.format(tile.letter), style)

    def _medium(self, tile: Tile) -> tuple[Text, Text]:
        style = self.styles[tile.hint]
        if tile.hint == EMPTY:
            return Text("   "), Text("░░░", style)
        top = {Stance.FLAT: "▂", Stance.RAISED: "▆"}.get(tile.stance, " ")
        return Text(top * 3, Style(color=style.bgcolor)), self._small(tile, style)

    def _large(self, tile: Tile) -> tuple[Text, ...]:
        letter, hint, stance = tile
        style, blank = self.styles[hint], Text("     ")
        if hint == EMPTY:
            return tuple(Text(line, style) for line in ("╭───╮", "│   │", "╰───╯"))
        if hint == TYPED:
            return tuple(Text(line, "bold") for line in ("╭───╮", f"│ {letter} │", "╰───╯"))
        face, edge = Text(f"  {letter}  ", style), Style(color=style.bgcolor)
        match stance:
            case Stance.FLAT:
                return Text("▄▄▄▄▄", edge), face, Text("▀▀▀▀▀", edge)
            case Stance.EDGE_ON:
                return blank, Text("─────", "bold"), blank
            case Stance.HALF_OPEN:
                return blank, face, blank
            case Stance.RAISED:
                return Text("     ", style), face, blank
