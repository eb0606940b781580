"""What each key does to the game on screen.

This module uses no terminal, and is given its clock, so a test can step through every frame.
"""

from collections.abc import Callable
from dataclasses import replace

from wordle_cli.cli.play import keyboard
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.domain.reports import BoardReport
from wordle_cli.views import playing
from wordle_cli.views.formats.rich import animation
from wordle_cli.views.formats.rich.screen import ScreenState

Submit = Callable[[str], BoardReport]  # Makes a guess and saves it.


class Controls:
    """Turns keys and the passing of time into the state of the screen.

    A key never waits for an animation. A new animation replaces the one that is playing.
    """

    def __init__(
        self, board: BoardReport, submit: Submit, animate: bool, clock: Callable[[], float]
    ) -> None:
        self._state = ScreenState(board)
        self._submit = submit
        self._animate = animate
        self._clock = clock
        self._animation = animation.Animation((), clock())

    @property
    def state(self) -> ScreenState:
        """What the screen should show now."""
        return replace(self._state, frame=self._animation.frame_at(self._clock()))

    @property
    def seconds_to_next_frame(self) -> float | None:
        """None when nothing is moving."""
        return self._animation.seconds_to_next_frame(self._clock())

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, and its last animation too."""
        return self._state.board.is_finished and self.seconds_to_next_frame is None

    def press(self, key: str) -> None:
        state = self._state
        if state.board.is_finished:
            return
        if state.shows_help or key == playing.HELP_KEY:
            self._state = replace(state, shows_help=not state.shows_help)
        elif key in keyboard.ENTER and state.typed:
            self._guess()
        elif key in keyboard.BACKSPACE:
            self._state = ScreenState(state.board, state.typed[:-1])
        elif key in keyboard.CLEAR:
            self._state = ScreenState(state.board)
        elif ENGLISH.spells(ENGLISH.normalize(key)) and len(state.typed) < state.board.letters:
            self._state = ScreenState(state.board, state.typed + key.upper())

    def _guess(self) -> None:
        if self._state.refusal:
            # The same word would be refused again, and Enter may be held down.
            if self._animate and self.seconds_to_next_frame is None:
                self._animation = animation.Animation(animation.shake(), self._clock())
            return
        try:
            self._state = ScreenState(self._submit(self._state.typed))
            frames = animation.reveal(self._state.board)
        except BadGuess as refusal:
            self._state = replace(self._state, refusal=refusal)  # The word stays, to be corrected.
            frames = animation.shake()
        if self._animate:
            self._animation = animation.Animation(frames, self._clock())
