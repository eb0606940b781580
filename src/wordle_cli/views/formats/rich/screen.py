"""The screen of a game in progress, fitted to the terminal."""

from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordle_cli.domain.hints import Row, best_hints
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views.blocks import Message
from wordle_cli.views.boards import heading, verdict
from wordle_cli.views.formats.rich.painter import styled
from wordle_cli.views.formats.rich.tiles import EMPTY, LEGEND, TYPED, Tiler

_KEYBOARD = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_KEYS = "Enter guesses, Backspace erases, Ctrl-D leaves."


class GameScreen(NamedTuple):
    tiler: Tiler
    board: BoardReport
    typed: str
    refusal: BadGuess | None

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.size
        title = [styled(Message(heading(self.board), "title"))]
        title[0].truncate(width)
        note = list(self._note().wrap(console, width))
        keyboard = self._keyboard(width)
        if height < len(title + note + keyboard) + 2:
            keyboard = []
        tiles = self._tiles(width, max(1, height - len(title + note + keyboard)))
        for line in title + tiles + note + keyboard:
            yield Text(" " * ((width - line.cell_len) // 2)) + line

    def _note(self) -> Text:
        if self.refusal is None:
            return styled(Message(f"{verdict(self.board).text} {_KEYS}", "quiet"))
        return styled(Message(self.refusal.in_brief, "bad"))

    def _keyboard(self, width: int) -> list[Text]:
        hints = best_hints(self.board.rows)
        rows = [Row(keys, "".join(hints.get(key, TYPED) for key in keys)) for keys in _KEYBOARD]
        lines = [line for row in rows for line in self.tiler.small(row, width)]
        if not self.tiler.coloured and len(LEGEND) <= width:
            lines.append(Text(LEGEND))
        return lines

    def _tiles(self, width: int, height: int) -> list[Text]:
        board = self.board
        blank = Row("_" * board.letters, EMPTY * board.letters)
        typing = Row(
            self.typed.ljust(board.letters, "_"),
            (TYPED * len(self.typed)).ljust(board.letters, EMPTY),
        )
        played, ahead = [*board.rows, typing], [blank] * (board.attempts_left - 1)
        if self.tiler.has_room_for_large(board.letters, width) and 3 * board.attempts <= height:
            return [line for row in played + ahead for line in self.tiler.large(row)]

        # The row being typed always shows. Empty rows give way first, then the oldest guesses.
        above = [line for row in played for line in self.tiler.small(row, width)]
        below = [line for row in ahead for line in self.tiler.small(row, width)]
        lines = (above[-height:] + below)[:height]
        return [Text(), *lines, Text()] if len(lines) + 2 <= height else lines
