"""The screen of a game, fitted to the terminal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, product

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from wordle_cli.domain.board import Status
from wordle_cli.domain.hints import best_hints
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views import playing
from wordle_cli.views.blocks import Message
from wordle_cli.views.boards import clues, heading, verdict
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
from wordle_cli.views.text import encodable

_NARROWEST_SHARED_LINE = 72  # In a narrower window, the title and the status need a line each.
_ROOM_FOR_A_WORD = 8
_GAP = Text()  # An empty line that is left out when the window is too short.

Page = Sequence[Text]


@dataclass(frozen=True)
class ScreenState:
    """Everything that the screen shows at one moment."""

    board: BoardReport
    has_nudges: bool = False
    typed: tuple[str, ...] = ()  # The letters of the row being typed, one for each tile.
    note: Message | None = None  # The reply to the last key, such as why a word was refused.
    choices: Mapping[str, str] = field(default_factory=dict)  # What each key does after the end.
    shows_help: bool = False
    pages: Sequence[Page] = ()  # The first of these is shown in place of the board.
    frame: Frame = STILL

    @property
    def revealed(self) -> BoardReport:
        """The board without a row that is still flipping, so that nothing gives it away early."""
        board = self.board
        if self.frame.flip_step is None:
            return board
        # The end of a game brings the answer's meaning with it.
        meaning = None if board.is_finished else board.meaning
        return board._replace(
            rows=board.rows[:-1], status=Status.PLAYING, meaning=meaning, spelling=None
        )


def pages_of(text: str, height: int) -> list[Page]:
    """Split coloured text into pages that fit a window of this height.

    A page ends at an empty line, if there is one in its lower half.
    """
    lines, room = list(Text.from_ansi(text.rstrip("\n")).split()), max(1, height - 2)
    pages: list[Page] = []
    while len(lines) > room:
        end = next((n for n in range(room, room // 2, -1) if not lines[n].plain), room)
        pages.append(lines[:end])
        lines = list(dropwhile(lambda line: not line.plain, lines[end:]))
    return [*pages, lines]


@dataclass(frozen=True)
class GameScreen:
    """Draws a `ScreenState`. rich calls `__rich_console__` with the size of the window."""

    tiles: TileRenderer
    state: ScreenState
    layout: str | None = None  # The keyboard layout that the player has chosen, if any.

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.size
        if self.state.pages:
            lines = self._page(width)
        elif self.state.shows_help:
            lines = self._help(console, width)
        else:
            lines = self._game(console, options)
        lines = _squeezed(lines, height)
        yield from [_GAP] * ((height - len(lines)) // 3)
        for line in lines:
            centred = Text(" " * ((width - line.cell_len) // 2), no_wrap=True) + line
            centred.plain = encodable(centred.plain, options.encoding)
            yield centred

    # The game

    def _game(self, console: Console, options: ConsoleOptions) -> list[Text]:
        """Return the lines of the largest layout that fits."""
        (width, height), board = options.size, self.state.board
        title = styled(Message(heading(board), "title"))
        title.truncate(width, overflow="crop" if options.ascii_only else "ellipsis")
        status = _wrapped(self._status(), console, width)
        known = [line for it in clues(self.state.revealed) for line in _wrapped(it, console, width)]
        between = [_GAP, *known, _GAP] if known else [_GAP]
        for size, spaced in product((LARGE, MEDIUM), (True, False)):
            if not self.tiles.can_draw(size, board.letters, width):
                continue
            keys = self._keys(console, width, spaced=spaced)
            # The 2 is for the title and the status.
            spare = height - 2 - size.lines * board.attempts - len(known) - len(keys)
            if spare >= 0:
                return [title, *status, *self._rows(size, width), *between, *keys]
            if spare == -1 and width >= _NARROWEST_SHARED_LINE:  # As on 80 by 24.
                above = self._shared_line(title, status, width)
                return [*above, *self._rows(size, width), *known, *keys]
        keys = self._keys(console, width, spaced=True)
        return self._compact([title, *status], ([*between, *keys], between), width, height)

    def _compact(
        self, above: list[Text], ways_to_end: Iterable[list[Text]], width: int, height: int
    ) -> list[Text]:
        """Use small tiles. If they don't fit, drop the empty rows and then the oldest guesses.

        Below the board goes the first of `ways_to_end` that leaves room for two rows.
        """
        room = height - len(above)
        below = next((lines for lines in ways_to_end if _needed(lines) + 2 <= room), [])
        room = max(1, room - _needed(below))
        lines = self._rows(SMALL, width)
        empty_rows = self.state.board.attempts - len(self._rows_in_use())
        in_use = len(lines) - empty_rows * len(self.tiles.row(self._typing(()), SMALL, width))
        return [*above, _GAP, *lines[max(0, in_use - room) :][:room], *below]

    def _status(self) -> Message:
        """Return the line about the game: the verdict, a note, or the attempts left."""
        board = self.state.revealed
        if board.is_finished:
            return verdict(board)
        return self.state.note or Message(f"{verdict(board).text} ? for help", "quiet")

    def _shared_line(self, title: Text, status: list[Text], width: int) -> list[Text]:
        """Put the title and the status on one line. A note or a verdict replaces the title."""
        if self.state.note or self.state.revealed.is_finished:
            return status
        title.truncate(width - status[0].cell_len - 3, overflow="ellipsis")
        return [Text("   ").join([title, *status])]

    def _keys(self, console: Console, width: int, *, spaced: bool) -> list[Text]:
        """Return the keyboard or, once the game has ended, the choices that take its place."""
        state, keyboard = self.state, self._keyboard(width, spaced=spaced)
        if not (state.choices and state.revealed.is_finished):
            return keyboard
        note = _wrapped(state.note, console, width) if state.note else []
        lines = [*[_GAP] * spaced, *_choice_lines(state.choices, width), *note]
        return lines + [_GAP] * (len(keyboard) - len(lines))  # The board should not move.

    def _keyboard(self, width: int, *, spaced: bool) -> list[Text]:
        board = self.state.revealed
        hints = best_hints(board.rows)
        rows = [
            self.tiles.keys([Tile(key, hints.get(key, TYPED)) for key in keys], width)
            for keys in board.alphabet.keyboard(self.layout)
        ]
        if spaced:
            lines = [line for row in rows for line in (_GAP, *row)][1:]
        else:
            lines = self.tiles.stack(rows, SMALL)
        legend = [Text(LEGEND)] if not self.tiles.coloured and len(LEGEND) <= width else []
        return [*lines, *legend]

    def _rows(self, size: TileSize, width: int) -> list[Text]:
        board, shift = self.state.board, self.state.frame.shift
        rows = self._rows_in_use()
        drawn = [self.tiles.row(row, size, width) for row in rows]
        if shift and drawn[-1][0].cell_len + 2 * abs(shift) <= width:
            # Lines are centred, so padding one side moves them by half as much.
            left, right = Text("  " * shift), Text("  " * -shift)
            drawn[-1] = [left + line + right for line in drawn[-1]]
        drawn += [self.tiles.row(self._typing(()), size, width)] * (board.attempts - len(rows))
        return self.tiles.stack(drawn, size)

    def _rows_in_use(self) -> list[list[Tile]]:
        """Return the guesses, and the row being typed."""
        board, frame = self.state.board, self.state.frame
        rows = [tiles_of(row) for row in board.rows]
        if rows:
            rows[-1] = [_animated(tile, place, frame) for place, tile in enumerate(rows[-1])]
        return rows if board.is_finished else [*rows, self._typing(self.state.typed)]

    def _typing(self, typed: Sequence[str]) -> list[Tile]:
        empty = [Tile("_", EMPTY)] * (self.state.board.letters - len(typed))
        return [*(Tile(letter, TYPED) for letter in typed), *empty]

    # Text in place of the game

    def _help(self, console: Console, width: int) -> list[Text]:
        board = self.state.board
        lines = [Text("How to play", "bold"), _GAP, *map(styled, playing.goal(board))]
        for letter, (hint, words) in zip(
            board.alphabet.letters, playing.HINTS.items(), strict=False
        ):
            tile = self.tiles.row([Tile(letter, hint)], SMALL, width)[0]
            lines += [_GAP, Text(" ").join([tile, Text(words)])]
        keys = playing.keys(has_nudges=self.state.has_nudges)
        lines += [_GAP, *(Text.assemble((f"{key:11}", "bold"), keys[key]) for key in keys)]
        lines += [_GAP, Text("Press any key to go back to the game.", "dim")]
        widest = min(width, max(line.cell_len for line in lines))
        return [
            part
            for line in lines
            for part in ([_GAP] if line is _GAP else line.wrap(console, widest, justify="left"))
        ]

    def _page(self, width: int) -> list[Text]:
        page, *later = self.state.pages
        purpose = "see more" if later else "go back to the board"
        lines = [
            line.copy() for line in (*page, Text(), Text(f"Press any key to {purpose}.", "dim"))
        ]
        widest = min(width, max(line.cell_len for line in lines))
        for line in lines:
            line.truncate(widest, pad=True)  # Lines of one width are centred as a block.
        return lines


def _wrapped(message: Message, console: Console, width: int) -> list[Text]:
    """Wrap a message into lines of about the same length, so that no word is left on its own."""
    text = styled(message)
    lines = text.wrap(console, width)
    if len(lines) > 1:
        even = text.wrap(console, min(width, text.cell_len // len(lines) + _ROOM_FOR_A_WORD))
        lines = min(even, lines, key=len)
    for line in lines:
        line.rstrip()
    return list(lines)


def _choice_lines(choices: Mapping[str, str], width: int) -> list[Text]:
    """List the keys and what they do, as many to a line as will fit."""
    lines: list[Text] = []
    for key, purpose in choices.items():
        choice = Text.assemble((key, "bold cyan"), f" {purpose}")
        if lines and lines[-1].cell_len + 3 + choice.cell_len <= width:
            lines[-1] += Text("   ") + choice
        else:
            lines.append(choice)
    return lines


def _needed(lines: Iterable[Text]) -> int:
    """Count the lines that are not gaps."""
    return sum(line is not _GAP for line in lines)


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
