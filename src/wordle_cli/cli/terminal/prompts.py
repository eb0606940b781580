"""The game as questions and answers, for a screen reader or a terminal that can't be drawn on."""

import sys

from wordle_cli.cli.app import App
from wordle_cli.cli.files import typed_lines
from wordle_cli.cli.output import reader_needed_after, write
from wordle_cli.cli.sitting import Sitting
from wordle_cli.cli.terminal.keys import HELP
from wordle_cli.domain.refusals import BadGuess
from wordle_cli.views import playing
from wordle_cli.views.blocks import Blocks, Squares, Tiles, flattened
from wordle_cli.views.formats.spoken import SpokenFormat


class Prompted:
    def __init__(self, app: App, at_keyboard: bool) -> None:
        self._printer = app.printer
        self._voice = SpokenFormat(app.settings)
        self._at_keyboard = at_keyboard
        self._lines = typed_lines(blank_too=True)
        self._line = 0

    def play(self, sitting: Sitting) -> None:
        self._say(playing.welcome(sitting.board))
        while not sitting.board.is_finished:
            reply = self._ask(playing.prompt(sitting.board))
            if reply is None:
                break
            if reply == HELP:
                self._say(playing.recap(sitting.board))
            elif reply:
                self._guess(sitting, reply)
        story = flattened(sitting.view().story())
        self._say(it for it in story if not isinstance(it, Tiles | Squares))  # Heard already.

    def wants_another(self) -> bool:
        if not self._at_keyboard:
            return False
        reply = self._ask("Another word? Yes or no:")
        return reply is not None and reply.lower() in ("", "y", "yes")

    def _guess(self, sitting: Sitting, word: str) -> None:
        try:
            board = sitting.guess(word)
        except BadGuess as refusal:
            self._printer.show_error(refusal)
        else:
            self._say([Tiles(board.rows[-1:])])

    def _ask(self, question: str) -> str | None:
        """None at the end of input."""
        self._write(question + (" " if self._at_keyboard else "\n"))
        if line := next(self._lines, None):
            self._line, text = line
            return text.strip()
        self._write("\n" * self._at_keyboard)
        return None

    def _say(self, blocks: Blocks) -> None:
        self._write(self._voice.chat(blocks))

    def _write(self, text: str) -> None:
        with reader_needed_after(self._line):
            write(sys.stdout, text)
