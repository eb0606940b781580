"""The animations of the game on screen. Each one is a list of frames."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport

STEPS_PER_FLIP = 2  # A flipping tile is seen from its edge, and then half open.

_FLIP_SECONDS = _JUMP_SECONDS = 0.5
_PAUSE_SECONDS = 0.25
_LAST_LOOK_SECONDS = 1.2
_SHAKE_SHIFTS = (-1, 1, -2, 2, -1, 1)
_SHAKE_SECONDS = 0.3


class Frame(NamedTuple):
    """How far the tiles are from their places at one moment."""

    flip_step: int | None = None  # How many steps the newest row has flipped, while it flips.
    jumping_tile: int | None = None  # The place of the tile in the newest row that is in the air.
    shift: int = 0  # How many columns the row being typed has moved to the right.


STILL = Frame()


class TimedFrame(NamedTuple):
    """A frame, and how long it is shown."""

    frame: Frame
    seconds: float


def reveal(board: BoardReport) -> list[TimedFrame]:
    """Flip the newest row's tiles from left to right. After a win, each tile then jumps."""
    steps = range(board.letters * STEPS_PER_FLIP)
    frames = _spread(_FLIP_SECONDS, [Frame(flip_step=step) for step in steps])
    if board.status is Status.WON:
        frames += _spread(_JUMP_SECONDS, [Frame(jumping_tile=n) for n in range(board.letters)])
    return frames


def pause_before_verdict(board: BoardReport) -> list[TimedFrame]:
    """Show the newest row at once and without motion, but hold back the verdict for a moment.

    The moment lets the game tell a key that was typed ahead from a reply to the verdict.
    """
    return [TimedFrame(Frame(flip_step=board.letters * STEPS_PER_FLIP), _PAUSE_SECONDS)]


def last_look() -> list[TimedFrame]:
    """Keep a finished board on screen for long enough to be seen."""
    return [TimedFrame(STILL, _LAST_LOOK_SECONDS)]


def shake() -> list[TimedFrame]:
    """Shake the row being typed from side to side."""
    return _spread(_SHAKE_SECONDS, [Frame(shift=shift) for shift in _SHAKE_SHIFTS])


def _spread(seconds: float, frames: Sequence[Frame]) -> list[TimedFrame]:
    return [TimedFrame(frame, seconds / len(frames)) for frame in frames]


@dataclass(frozen=True)
class Animation:
    """Frames that began to play at a known time.

    The clock decides which frame is shown. So a slow terminal skips frames, and never falls behind.
    """

    frames: Sequence[TimedFrame]
    start: float

    def frame_at(self, now: float) -> Frame:
        current = self._current(now)
        return current.frame if current else STILL

    def seconds_to_next_frame(self, now: float) -> float | None:
        """Return None once the animation has ended."""
        current = self._current(now)
        return current.seconds if current else None

    def _current(self, now: float) -> TimedFrame | None:
        """Return the frame to show now, with the time that it has left."""
        end = self.start
        for timed in self.frames:
            end += timed.seconds
            if now < end:
                return TimedFrame(timed.frame, end - now)
        return None
