"""How the board moves: each movement is a list of frames."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport

STEPS_IN_A_TURN = 2  # A tile is edge on, and then half open.

_REVEAL_SECONDS = _CHEER_SECONDS = 0.5
_LAST_LOOK_SECONDS = 1.2
_SHAKE = (-1, 1, -2, 2, -1, 1)
_SHAKE_SECONDS = 0.3


class Pose(NamedTuple):
    turned: int | None = None  # How many steps the newest row has turned, while it is turning.
    raised: int | None = None  # The tile of the newest row that is in the air.
    shift: int = 0  # How far to the right the row being typed is.


class Frame(NamedTuple):
    pose: Pose
    seconds: float


def reveal(board: BoardReport) -> list[Frame]:
    steps = range(board.letters * STEPS_IN_A_TURN)
    frames = _over(_REVEAL_SECONDS, [Pose(turned=step) for step in steps])
    if board.status is Status.WON:
        frames += _over(_CHEER_SECONDS, [Pose(raised=tile) for tile in range(board.letters)])
    if board.is_finished:
        frames.append(Frame(Pose(), _LAST_LOOK_SECONDS))
    return frames


def shake() -> list[Frame]:
    return _over(_SHAKE_SECONDS, [Pose(shift=shift) for shift in _SHAKE])


def _over(seconds: float, poses: Sequence[Pose]) -> list[Frame]:
    return [Frame(pose, seconds / len(poses)) for pose in poses]


class Animation(NamedTuple):
    """It goes by the clock, so a slow terminal misses frames and is never left behind."""

    frames: Sequence[Frame]
    start: float

    def pose(self, now: float) -> Pose:
        frame = self._rest_of_frame(now)
        return frame.pose if frame else Pose()

    def seconds_to_next_frame(self, now: float) -> float | None:
        frame = self._rest_of_frame(now)
        return frame.seconds if frame else None

    def _rest_of_frame(self, now: float) -> Frame | None:
        end = self.start
        for pose, seconds in self.frames:
            end += seconds
            if now < end:
                return Frame(pose, end - now)
        return None
