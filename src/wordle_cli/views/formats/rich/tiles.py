"""Letters in their hints' colours or, where there is no colour, between marks."""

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
    TYPED: Style.parse("bold color(16) on color(252)"),
    EMPTY: Style.parse("dim"),
}
_HIGH_CONTRAST_COLOURS = {
    **_COLOURS,
    CORRECT: Style.parse("bold color(16) on color(208)"),
    PRESENT: Style.parse("bold color(16) on color(75)"),
}
_MARKS = {CORRECT: "[{}]", PRESENT: "({})", INCORRECT: "-{}-"}
LEGEND = "[A] right place  (A) elsewhere  -A- not in the word"

_SMALL_WIDTH, _LARGE_WIDTH = 3, 5


class Tiler:
    def __init__(self, console: Console, high_contrast: bool) -> None:
        self.coloured = console.color_system is not None and not console.no_color
        self.styles = _HIGH_CONTRAST_COLOURS if high_contrast else _COLOURS
        self._has_blocks = not console.options.ascii_only

    def small(self, row: Row, width: int) -> list[Text]:
        """A row on one line, or on as few as `width` allows."""
        for gap in (" ", ""):
            if len(row.word) * (_SMALL_WIDTH + len(gap)) - len(gap) <= width:
                return [Text(gap).join(map(self._small_tile, row.word, row.hints))]
        lines = []
        for start in range(0, len(row.word), width):
            word, hints = row.word[start : start + width], row.hints[start : start + width]
            lines.append(Text().join(map(Text, word, [self.styles[hint] for hint in hints])))
            if not self.coloured and hints[0] in _MARKS:
                lines.append(Text(hints))  # No room for marks, so the hints go underneath.
        return lines

    def has_room_for_large(self, letters: int, width: int) -> bool:
        return self.coloured and self._has_blocks and letters * (_LARGE_WIDTH + 1) <= width

    def large(self, row: Row) -> list[Text]:
        """A row three lines high."""
        tiles = map(self._large_tile, row.word, row.hints)
        return [Text(" ").join(line) for line in zip(*tiles, strict=True)]

    def _small_tile(self, letter: str, hint: str) -> Text:
        marks = " {} " if self.coloured else _MARKS.get(hint, " {} ")
        return Text(marks.format(letter), self.styles[hint])

    def _large_tile(self, letter: str, hint: str) -> tuple[Text, ...]:
        style = self.styles[hint]
        if hint == EMPTY:
            return tuple(Text(line, style) for line in ("╭───╮", "│   │", "╰───╯"))
        if hint == TYPED:
            return tuple(Text(line, "bold") for line in ("╭───╮", f"│ {letter} │", "╰───╯"))
        edge = Style(color=style.bgcolor)
        return Text("▄▄▄▄▄", edge), Text(f"  {letter}  ", style), Text("▀▀▀▀▀", edge)
