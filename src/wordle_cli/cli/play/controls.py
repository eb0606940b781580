"""What each key does to the game on screen. It knows no terminal, and is told the time."""

from collections.abc import Callable

from wordle_cli.cli.play import keys
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views.formats.rich import motion
from wordle_cli.views.formats.rich.screen import Scene

Submit = Callable[[str], BoardReport]  # Makes a guess and saves it.


class Controls:
    """No key waits for an animation: a new one simply takes the place of the last."""

    def __init__(
        self, board: BoardReport, submit: Submit, moves: bool, clock: Callable[[], float]
    ) -> None:
        self._scene = Scene(board)
        self._submit = submit
        self._moves = moves
        self._clock = clock
        self._animation = motion.Animation((), clock())

    @property
    def scene(self) -> Scene:
        return self._scene._replace(pose=self._animation.pose(self._clock()))

    @property
    def seconds_to_next_frame(self) -> float | None:
        return self._animation.seconds_to_next_frame(self._clock())

    @property
    def is_over(self) -> bool:
        return self._scene.board.is_finished and self.seconds_to_next_frame is None

    def press(self, key: str) -> None:
        scene = self._scene
        if scene.board.is_finished:
            return
        if scene.helping or key == keys.HELP:
            self._scene = scene._replace(helping=not scene.helping)
        elif key in keys.ENTER and scene.typed:
            self._guess()
        elif key in keys.BACKSPACE:
            self._scene = Scene(scene.board, scene.typed[:-1])
        elif key in keys.CLEAR:
            self._scene = Scene(scene.board)
        elif ENGLISH.spells(ENGLISH.normalize(key)) and len(scene.typed) < scene.board.letters:
            self._scene = Scene(scene.board, scene.typed + key.upper())

    def _guess(self) -> None:
        try:
            self._scene = Scene(self._submit(self._scene.typed))
            frames = motion.reveal(self._scene.board)
        except BadGuess as refusal:
            self._scene = self._scene._replace(refusal=refusal)  # The word stays, to be corrected.
            frames = motion.shake()
        if self._moves:
            self._animation = motion.Animation(frames, self._clock())
