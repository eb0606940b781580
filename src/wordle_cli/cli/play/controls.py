"""What each key does to the game on screen.

This module uses no terminal, and is given its clock, so a test can step through every frame.
"""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto

from wordle_cli.cli.play import keyboard
from wordle_cli.cli.play.game import CoachedGame, Game
from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.errors import Refusal
from wordle_cli.views import playing
from wordle_cli.views.blocks import Message
from wordle_cli.views.formats.rich import animation
from wordle_cli.views.formats.rich.screen import Page, ScreenState

_TYPING_PAUSE_SECONDS = 0.5  # Keys that come closer together than this are part of one word.


class Choice(Enum):
    """What a player can ask for after a daily or a practice game has ended."""

    COPY = auto()
    REVIEW = auto()
    PRACTICE = auto()
    FINISH = auto()


class Controls:
    """Turns keys and the passing of time into the state of the screen.

    While the game is in progress, no key waits for an animation.
    """

    def __init__(self, game: Game, clock: Callable[[], float], *, animate: bool) -> None:
        self._game = game
        self._animate = animate
        self._clock = clock
        self._state = ScreenState(game.board, has_nudges=game.has_nudges)
        self._animation = animation.Animation((), clock())
        self._accent_may_follow = False  # Whether the last key filled a tile.
        self._typing_until = clock()
        # What is refused once is not tried again, because a key that is held down repeats quickly.
        self._word_refusal: Message | None = None
        self._nudge_refusal: Message | None = None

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
        """Whether the game has ended, with no choice to wait for and no animation to finish."""
        state = self._state
        return state.board.is_finished and not state.choices and self.seconds_to_next_frame is None

    def press(self, key: str) -> Choice | None:
        """Act on a key. After the end of the game, return what it chooses, if anything."""
        state = self._state
        accent_may_follow, self._accent_may_follow = self._accent_may_follow, False
        if state.pages or state.shows_help:
            self._state = replace(state, pages=state.pages[1:], shows_help=False)
        elif state.board.is_finished:
            return self._choose(key)
        elif key == playing.HELP_KEY:
            self._state = replace(state, shows_help=True)
        elif key == keyboard.TAB:
            self._nudge()
        elif key in keyboard.ENTER and state.typed:
            self._guess()
        elif key in keyboard.BACKSPACE:
            self._edit(state.typed[:-1])
        elif key in keyboard.CLEAR:
            self._edit(())
        elif keyboard.is_letter(key):
            self._add_letter(state.typed, key)
        elif keyboard.is_accent(key) and accent_may_follow:
            self._add_letter(state.typed[:-1], state.typed[-1] + key)
        return None

    def show_note(self, note: Message | None) -> None:
        self._state = replace(self._state, note=note)

    def show_pages(self, pages: Sequence[Page]) -> None:
        """Show pages of text in place of the board. Any key turns a page."""
        self._state = replace(self._state, pages=pages, note=None)

    def _add_letter(self, before: tuple[str, ...], letter: str) -> None:
        board = self._state.board
        typed = (*before, *_tiles_for(letter, board.alphabet))
        if len(typed) <= board.letters:
            self._edit(typed)
            self._accent_may_follow = True

    def _edit(self, typed: tuple[str, ...]) -> None:
        self._state = replace(self._state, typed=typed, note=None)
        self._word_refusal = None

    def _guess(self) -> None:
        if self._word_refusal is None:
            try:
                self._game.guess("".join(self._state.typed))
            except BadGuess as refusal:
                self._word_refusal = Message(refusal.one_line, "bad")
            else:
                self._reveal()
                return
        self.show_note(self._word_refusal)  # The word stays, to be corrected.
        if self._animate:
            self._animation = animation.Animation(animation.shake(), self._clock())

    def _reveal(self) -> None:
        """Show the guess that has just been accepted."""
        game, board = self._game, self._game.board
        frames = animation.reveal(board) if self._animate else []
        self._state = replace(self._state, board=board, typed=(), note=None)
        self._nudge_refusal = None
        if board.is_finished and isinstance(game, CoachedGame):
            self._state = replace(
                self._state, choices=playing.choices(enter_plays_on=game.offers_another)
            )
            frames = frames or animation.pause_before_verdict(board)
        elif board.is_finished and self._animate:
            frames += animation.last_look()
        self._animation = animation.Animation(frames, self._clock())

    def _nudge(self) -> None:
        if self._nudge_refusal is None:
            try:
                board = self._game.nudge()
            except Refusal as refusal:
                self._nudge_refusal = Message(refusal.detail, "warning")
            else:
                if board.nudges == self._state.board.nudges:
                    self._nudge_refusal = playing.NO_MORE_NUDGES
                self._state = replace(self._state, board=board)
        self.show_note(self._nudge_refusal)

    def _choose(self, key: str) -> Choice | None:
        """Return what a key chooses, unless it is part of a guess that was typed too late.

        Such a guess starts before the verdict is on screen, or with a letter that chooses nothing.
        It lasts until the player pauses.
        """
        on_enter = Choice.PRACTICE if self._game.offers_another else Choice.FINISH
        by_key = {"c": Choice.COPY, "r": Choice.REVIEW, "p": Choice.PRACTICE}
        choice = on_enter if key in keyboard.ENTER else by_key.get(key.lower())
        now = self._clock()
        is_too_soon = not self.state.revealed.is_finished or now < self._typing_until
        if is_too_soon or (choice is None and keyboard.is_letter(key)):
            self._typing_until = now + _TYPING_PAUSE_SECONDS
            return None
        return choice if self._state.choices else None


def _tiles_for(letter: str, alphabet: Alphabet) -> Sequence[str]:
    """Return the tiles that a typed letter fills. In French, é fills E, and œ fills O and E.

    A letter that is outside the alphabet fills a tile too, so that the guess is refused.
    """
    if alphabet.spells(normalized := alphabet.normalize(letter)):
        return normalized
    capital = unicodedata.normalize("NFC", letter.upper())
    # The capital of ß is SS, which would be accepted in place of the letter that was typed.
    return [letter if alphabet.spells(capital) or len(capital) > len(letter) else capital]
