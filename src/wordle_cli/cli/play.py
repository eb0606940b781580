"""Playing a board to its end, in the manner that suits the format and the terminal."""

import sys
from collections.abc import Callable

from wordle_cli.cli.app import App
from wordle_cli.cli.files import typed_lines
from wordle_cli.cli.output import is_terminal, reader_needed_after
from wordle_cli.cli.sitting import Attendant, Sitting
from wordle_cli.domain.refusals import NoRound
from wordle_cli.domain.reports import BoardReport
from wordle_cli.errors import Refusal
from wordle_cli.views.formats.base import Manner

Sequel = Callable[[BoardReport], Sitting]  # The game to offer after a finished one.


def play_out(app: App, sitting: Sitting, sequel: Sequel | None = None) -> None:
    at_keyboard = is_terminal(sys.stdin)
    manner = app.printer.format.manner(at_keyboard, is_terminal(sys.stdout))
    for_a_person = at_keyboard or manner is not Manner.LINES
    if for_a_person and sitting.board.is_finished:
        app.printer.show(sitting.view())
        return
    if manner is not Manner.LINES:
        app.printer.tell_notices()  # They hold now, and later would push the verdict off screen.
    attendant = _attendant(app, manner, at_keyboard)
    attendant.play(sitting)
    while sequel and sitting.board.is_finished and attendant.wants_another():
        sitting = sequel(sitting.board)
        attendant.play(sitting)


def _attendant(app: App, manner: Manner, at_keyboard: bool) -> Attendant:
    """Only the one in use is imported."""
    match manner:
        case Manner.SCREEN:
            from wordle_cli.cli.terminal.game import OnScreen

            return OnScreen(app)
        case Manner.PROMPTS:
            from wordle_cli.cli.terminal.prompts import Prompted

            return Prompted(app, at_keyboard)
        case Manner.LINES:
            return _ByLines(app, at_keyboard)


class _ByLines:
    """A guess a line, and the whole board in reply."""

    def __init__(self, app: App, at_keyboard: bool) -> None:
        self._printer = app.printer
        self._at_keyboard = at_keyboard

    def play(self, sitting: Sitting) -> None:
        guessed = False
        for line, word in typed_lines():
            guessed = True
            with reader_needed_after(line):
                self._answer(sitting, word)
            if sitting.board.is_finished and self._at_keyboard:
                break
        if not guessed:
            self._printer.show(sitting.view())

    def wants_another(self) -> bool:
        return False

    def _answer(self, sitting: Sitting, word: str) -> None:
        try:
            sitting.guess(word)
        except NoRound:
            raise  # Every later line would get the same.
        except Refusal as refusal:
            self._printer.show_error(refusal)
        else:
            self._printer.show(sitting.view())
