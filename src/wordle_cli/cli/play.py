"""Playing one board to its end: on screen with a terminal, and a line at a time without."""

import os
import sys
from collections.abc import Callable

from wordle_cli.cli.app import App
from wordle_cli.cli.files import typed_lines
from wordle_cli.cli.output import is_terminal, reader_needed_after
from wordle_cli.domain.game import Game, State
from wordle_cli.domain.refusals import NoRound
from wordle_cli.domain.reports import BoardReport
from wordle_cli.errors import Refusal
from wordle_cli.views.view import View

Present = Callable[[BoardReport], View]


class Sitting:
    """A player at one board. Each guess is saved before anything is shown of it."""

    def __init__(self, app: App, state: State, game: Game, present: Present) -> None:
        self._app = app
        self._game = game.sit_down(state)
        self._present = present
        self.board = self._game.board(state)

    def guess(self, word: str) -> BoardReport:
        with self._app.change() as state:
            self.board = self._game.guess(state, word)
        return self.board

    def play(self) -> None:
        printer, at_terminal = self._app.printer, is_terminal(sys.stdin)
        can_draw = (
            printer.format.draws and is_terminal(sys.stdout) and os.environ.get("TERM") != "dumb"
        )
        if at_terminal and self.board.is_finished:
            self._show()
        elif at_terminal and can_draw:
            from wordle_cli.cli.terminal.game import InteractiveGame

            InteractiveGame(self.board, self.guess, self._app.settings.high_contrast).play()
            self._show()
        else:
            self._play_lines()

    def _play_lines(self) -> None:
        guessed = False
        for line, word in typed_lines():
            guessed = True
            with reader_needed_after(line):
                self._answer(word)
            if self.board.is_finished and is_terminal(sys.stdin):
                break
        if not guessed:
            self._show()

    def _answer(self, word: str) -> None:
        try:
            self.guess(word)
        except NoRound:
            raise  # Every later line would get the same.
        except Refusal as refusal:
            self._app.printer.show_error(refusal)
        else:
            self._show()

    def _show(self) -> None:
        self._app.printer.show(self._present(self.board))
