"""Drawing tiles and keys. A hint is shown by a colour, or by marks where there is no colour."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from wordle_cli.domain.board import Status
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.views.text import encodable

# These stand in for the hint of a tile that has not been guessed yet.
TYPED, EMPTY = "t", "e"

_MARKS = {CORRECT: "[{}]", PRESENT: "({})", INCORRECT: "-{}-"}
LEGEND = "[A] right place  (A) elsewhere  -A- not in the word"


class Palette(NamedTuple):
    """The colours that carry a meaning."""

    # The style of a tile with each hint. It sets the letter's colour too, to suit any theme.
    tiles: Mapping[str, Style]
    outcomes: Mapping[Status, str]  # The style of a game's symbol in a calendar or a table.


def _palette(correct: str, present: str, won: str, lost: str) -> Palette:
    tiles = {
        CORRECT: correct,
        PRESENT: present,
        INCORRECT: "bold color(231) on color(240)",
        TYPED: "bold color(16) on color(251)",
        EMPTY: "color(244)",
    }
    outcomes = {Status.WON: f"bold {won}", Status.LOST: f"bold {lost}", Status.PLAYING: "bold"}
    return Palette({hint: Style.parse(style) for hint, style in tiles.items()}, outcomes)


def palette_for(console: Console, *, high_contrast: bool) -> Palette:
    """Choose green and yellow, or two colours that colour-blind players can tell apart."""
    if not high_contrast:
        green, yellow = "bold color(231) on color(28)", "bold color(16) on color(220)"
        return _palette(green, yellow, won="green", lost="red")
    if console.color_system in ("standard", "windows"):
        # The 16 basic colours have no orange, and rich would draw it as red.
        yellow, blue = "black on yellow", "bold bright_white on blue"
        return _palette(yellow, blue, won="yellow", lost="bright_blue")
    orange, blue = "bold color(16) on color(208)", "bold color(16) on color(75)"
    return _palette(orange, blue, won="color(166)", lost="color(33)")


class TilePose(Enum):
    """How a tile is turned or lifted during an animation."""

    FLAT = auto()
    EDGE_ON = auto()
    HALF_OPEN = auto()
    RAISED = auto()


class Tile(NamedTuple):
    """One letter to draw, on the board or on the keyboard."""

    letter: str
    hint: str
    pose: TilePose = TilePose.FLAT


def tiles_of(row: Row) -> list[Tile]:
    return list(map(Tile, row.word, row.hints))


class TileSize(NamedTuple):
    """The space that a tile takes on screen, including the gaps between it and its neighbours."""

    columns: int
    lines: int


LARGE, MEDIUM, SMALL = TileSize(6, 3), TileSize(4, 2), TileSize(4, 1)


class TileRenderer:
    """Draws rows of tiles with the colours and characters that one console has."""

    def __init__(self, console: Console, *, high_contrast: bool) -> None:
        self.coloured = console.color_system is not None and not console.no_color
        self.palette = palette_for(console, high_contrast=high_contrast)
        self._has_blocks = self.coloured and not console.options.ascii_only
        self._encoding = console.encoding

    def can_draw(self, size: TileSize, letters: int, width: int) -> bool:
        """Say whether a row of this many letters can be drawn at this size."""
        return size is SMALL or (self._has_blocks and letters * size.columns <= width)

    def row(self, tiles: Sequence[Tile], size: TileSize, width: int) -> list[Text]:
        """Return the lines of one row of tiles."""
        if size is SMALL:
            return self._line(tiles, width, self.palette.tiles)
        drawn = map(self._large if size is LARGE else self._medium, tiles)
        return [Text(" ").join(line) for line in zip(*drawn, strict=True)]

    def rows(self, rows: Iterable[Row], size: TileSize, width: int) -> list[Text]:
        """Return the lines of a board."""
        return self.stack([self.row(tiles_of(row), size, width) for row in rows], size)

    def stack(self, rows: Sequence[list[Text]], size: TileSize) -> list[Text]:
        """Put drawn rows one under another. Small tiles touch, so a line is ruled between them."""
        if size is SMALL and self.coloured:
            rows = [*([_ruled(line) for line in row] for row in rows[:-1]), *rows[-1:]]
        return [line for row in rows for line in row]

    def keys(self, tiles: Sequence[Tile], width: int) -> list[Text]:
        """Return the lines of one row of the keyboard. A letter that is ruled out fades away."""
        styles = self.palette.tiles
        return self._line(tiles, width, {**styles, INCORRECT: styles[EMPTY]})

    def _line(self, tiles: Sequence[Tile], width: int, styles: Mapping[str, Style]) -> list[Text]:
        """Draw small tiles on one line. If they don't fit, draw bare letters on several lines."""
        for gap in (" ", ""):
            if len(tiles) * (3 + len(gap)) - len(gap) <= width:
                return [Text(gap).join(self._small(tile, styles[tile.hint]) for tile in tiles)]
        lines, width = [], max(1, width)
        for start in range(0, len(tiles), width):
            part = tiles[start : start + width]
            lines.append(Text().join(Text(self._face(it, 1), styles[it.hint]) for it in part))
            if not self.coloured and part[0].hint in _MARKS:  # No room for marks, so they go below.
                lines.append(
                    Text("".join(tile.hint if tile.hint in _MARKS else " " for tile in part))
                )
        return lines

    def _face(self, tile: Tile, columns: int) -> str:
        """Centre a tile's letter in exactly this many columns. A wide letter takes two of them."""
        letter = encodable(tile.letter, self._encoding)
        if cell_len(letter) > columns:
            letter = "?"
        left = (columns - cell_len(letter) + 1) // 2
        return " " * left + letter + " " * (columns - cell_len(letter) - left)

    def _small(self, tile: Tile, style: Style) -> Text:
        if tile.pose is TilePose.EDGE_ON:
            return Text("───" if self._has_blocks else " | ")
        if self.coloured or tile.hint not in _MARKS:
            return Text(self._face(tile, 3), style)
        return Text(_MARKS[tile.hint].format(self._face(tile, 1)), style)

    def _medium(self, tile: Tile) -> tuple[Text, Text]:
        style = self.palette.tiles[tile.hint]
        if tile.hint == EMPTY:
            return Text("   "), Text("░░░", style)
        top = {TilePose.FLAT: "▂", TilePose.RAISED: "▆"}.get(tile.pose, " ")
        return Text(top * 3, Style(color=style.bgcolor)), self._small(tile, style)

    def _large(self, tile: Tile) -> tuple[Text, ...]:
        hint = tile.hint
        style, blank = self.palette.tiles[hint], Text("     ")
        if hint == EMPTY:
            return tuple(Text(line, style) for line in ("╭───╮", "│   │", "╰───╯"))
        if hint == TYPED:
            return tuple(
                Text(line, "bold") for line in ("╭───╮", f"│{self._face(tile, 3)}│", "╰───╯")
            )
        face, edge = Text(self._face(tile, 5), style), Style(color=style.bgcolor)
        match tile.pose:
            case TilePose.FLAT:
                return Text("▄▄▄▄▄", edge), face, Text("▀▀▀▀▀", edge)
            case TilePose.EDGE_ON:
                return blank, Text("─────", "bold"), blank
            case TilePose.HALF_OPEN:
                return blank, face, blank
            case TilePose.RAISED:
                return Text("     ", style), face, blank


def _ruled(line: Text) -> Text:
    """Return a line of tiles with the filled ones underlined."""
    ruled = line.copy()
    for span in line.spans:
        if isinstance(span.style, Style) and span.style.bgcolor:
            ruled.stylize("underline", span.start, span.end)
    return ruled
