"""The screen of a game in progress, fitted to the terminal."""

from dataclasses import dataclass, replace

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordle_cli.domain.board import Status
from wordle_cli.domain.hints import best_hints
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views import playing
from wordle_cli.views.blocks import Message
from wordle_cli.views.boards import heading, verdict
from wordle_cli.views.formats.rich.animation import STEPS_PER_FLIP, STILL, Frame
from wordle_cli.views.formats.rich.renderer import styled
from wordle_cli.views.formats.rich.tiles import (
    EMPTY,
    LARGE,
    LEGEND,
    MEDIUM,
    SMALL,
    TYPED,
    Tile,
    TilePose,
    TileRenderer,
    TileSize,
    tiles_of,
)

_KEYBOARD = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_NARROWEST_SHARED_LINE = 72  # In a narrower window, the title and the note need a line each.
_GAP = Text()


@dataclass(frozen=True)
class ScreenState:
    """Everything that the screen shows at one moment."""

    board: BoardReport
    typed: str = ""
    refusal: BadGuess | None = None
    shows_help: bool = False
    frame: Frame = STILL

    @property
    def revealed(self) -> BoardReport:
        """The board without a row that is still flipping, so that nothing gives it away early."""
        if self.frame.flip_step is None:
            return self.board
        return replace(self.board, rows=self.board.rows[:-1], status=Status.PLAYING)


@dataclass(frozen=True)
class GameScreen:
    """Draws a `ScreenState`. rich calls `__rich_console__` with the size of the window."""

    tiles: TileRenderer
    state: ScreenState

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.size
        lines = (
            self._help(console, width) if self.state.shows_help else self._game(console, options)
        )
        lines = _squeezed(lines, height)
        yield from [_GAP] * ((height - len(lines)) // 3)
        for line in lines:
            yield Text(" " * ((width - line.cell_len) // 2), no_wrap=True) + line

    def _game(self, console: Console, options: ConsoleOptions) -> list[Text]:
        """Return the lines of the largest layout that fits."""
        (width, height), board = options.size, self.state.board
        title = styled(Message(heading(board), "title"))
        title.truncate(width, overflow="crop" if options.ascii_only else "ellipsis")
        note = list(self._note().wrap(console, width))
        keyboard = self._keyboard(width)
        for size in (LARGE, MEDIUM):
            if not self.tiles.can_draw(size, board.letters, width):
                continue
            spare = height - size.lines * board.attempts - len(keyboard) - 2  # Title and note.
            if spare >= 0:
                return [title, *note, *self._rows(size, width), _GAP, *keyboard]
            if spare == -1 and width >= _NARROWEST_SHARED_LINE:  # As on 80 by 24.
                return [self._shared_line(title, width), *self._rows(size, width), *keyboard]
        return self._compact(title, note, keyboard, width, height)

    def _compact(
        self, title: Text, note: list[Text], keyboard: list[Text], width: int, height: int
    ) -> list[Text]:
        """Use small tiles. If they don't fit, drop the empty rows and then the oldest guesses."""
        keys = sum(line is not _GAP for line in keyboard)
        if height < 3 + len(note) + keys:
            keyboard, keys = [], 0
        room = max(1, height - 1 - len(note) - keys)
        lines = self._rows(SMALL, width)
        empty_rows = self.state.board.attempts - len(self._rows_in_use())
        in_use = len(lines) - empty_rows * len(self.tiles.row(self._typing(""), SMALL, width))
        return [title, *note, _GAP, *lines[max(0, in_use - room) :][:room], _GAP, *keyboard]

    def _note(self) -> Text:
        """Return the line about the game: a refusal, the verdict, or the attempts left."""
        state = self.state
        if state.refusal:
            return styled(Message(state.refusal.one_line, "bad"))
        if state.revealed.is_finished:
            return styled(verdict(state.revealed))
        return styled(Message(f"{verdict(state.revealed).text} ? for help", "quiet"))

    def _shared_line(self, title: Text, width: int) -> Text:
        """Put the title and the note on one line. A refusal or a verdict replaces the title."""
        note = self._note()
        if self.state.refusal or self.state.revealed.is_finished:
            return note
        title.truncate(width - note.cell_len - 3, overflow="ellipsis")
        return Text("   ").join([title, note])

    def _keyboard(self, width: int) -> list[Text]:
        hints = best_hints(self.state.revealed.rows)
        top, middle, bottom = (
            self.tiles.keys([Tile(key, hints.get(key, TYPED)) for key in keys], width)
            for keys in _KEYBOARD
        )
        legend = [Text(LEGEND)] if not self.tiles.coloured and len(LEGEND) <= width else []
        return [*top, _GAP, *middle, _GAP, *bottom, *legend]

    def _rows(self, size: TileSize, width: int) -> list[Text]:
        board, shift = self.state.board, self.state.frame.shift
        rows = self._rows_in_use()
        drawn = [self.tiles.row(row, size, width) for row in rows]
        if shift and drawn[-1][0].cell_len + 2 * abs(shift) <= width:
            # Lines are centred, so padding one side moves them by half as much.
            left, right = Text("  " * shift), Text("  " * -shift)
            drawn[-1] = [left + line + right for line in drawn[-1]]
        drawn += [self.tiles.row(self._typing(""), size, width)] * (board.attempts - len(rows))
        return self.tiles.stack(drawn, size)

    def _rows_in_use(self) -> list[list[Tile]]:
        board, frame = self.state.board, self.state.frame
        rows = [tiles_of(row) for row in board.rows]
        if rows:
            rows[-1] = [_animated(tile, place, frame) for place, tile in enumerate(rows[-1])]
        return rows if board.is_finished else [*rows, self._typing(self.state.typed)]

    def _typing(self, typed: str) -> list[Tile]:
        empty = [Tile("_", EMPTY)] * (self.state.board.letters - len(typed))
        return [*(Tile(letter, TYPED) for letter in typed), *empty]

    def _help(self, console: Console, width: int) -> list[Text]:
        lines = [Text("How to play", "bold"), _GAP, *map(styled, playing.goal(self.state.board))]
        for letter, (hint, meaning) in zip("ABC", playing.EXAMPLES.items(), strict=True):
            tile = self.tiles.row([Tile(letter, hint)], SMALL, width)[0]
            lines += [_GAP, Text(" ").join([tile, Text(meaning)])]
        lines.append(_GAP)
        lines += [Text.assemble((f"{key:11}", "bold"), it) for key, it in playing.KEYS.items()]
        lines += [_GAP, Text("Any key goes back to the game.", "dim")]
        widest = min(width, max(line.cell_len for line in lines))
        return [
            part
            for line in lines
            for part in ([_GAP] if line is _GAP else line.wrap(console, widest, justify="left"))
        ]


def _squeezed(lines: list[Text], height: int) -> list[Text]:
    """Fit lines to a height: drop the gaps from the top down, and only then the last lines."""
    gaps = [n for n, line in enumerate(lines) if line is _GAP][: max(0, len(lines) - height)]
    return [line for n, line in enumerate(lines) if n not in gaps][:height]


def _animated(tile: Tile, place: int, frame: Frame) -> Tile:
    """Return a tile of the newest row as it looks in this frame."""
    if frame.flip_step is None:
        return tile._replace(pose=TilePose.RAISED) if place == frame.jumping_tile else tile
    step = frame.flip_step - place * STEPS_PER_FLIP
    if step < 0:
        return Tile(tile.letter, TYPED)
    return tile._replace(pose={0: TilePose.EDGE_ON, 1: TilePose.HALF_OPEN}.get(step, TilePose.FLAT))
