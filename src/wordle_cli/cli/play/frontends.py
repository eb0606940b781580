"""Playing a board to its end, in the way that suits the format and the terminal."""

import sys

from wordle_cli.cli.app import App
from wordle_cli.cli.io.input import typed_lines
from wordle_cli.cli.io.output import is_terminal, reader_needed_after
from wordle_cli.cli.play.games import Game
from wordle_cli.cli.play.playthrough import Frontend, Playthrough
from wordle_cli.domain.refusals import NoRound
from wordle_cli.errors import Refusal
from wordle_cli.views.formats.base import PlayMode


def play_to_end(app: App, game: Game) -> None:
    """Play the game, and any further ones that the player asks for."""
    playthrough = Playthrough(game)
    at_keyboard = is_terminal(sys.stdin)
    play_mode = app.printer.format.play_mode(at_keyboard, is_terminal(sys.stdout))
    for_a_person = at_keyboard or play_mode is not PlayMode.LINES
    if for_a_person and playthrough.board.is_finished:
        app.printer.show(playthrough.view())
        return
    if play_mode is not PlayMode.LINES:
        app.printer.show_notices()  # At the end, they would push the verdict off the screen.
    _frontend(app, play_mode, at_keyboard).play(playthrough)


def _frontend(app: App, play_mode: PlayMode, at_keyboard: bool) -> Frontend:
    """Make the frontend for a play mode. Only that one is imported, to keep start-up fast."""
    match play_mode:
        case PlayMode.SCREEN:
            from wordle_cli.cli.play.screen_frontend import ScreenFrontend

            return ScreenFrontend(app)
        case PlayMode.PROMPTS:
            from wordle_cli.cli.play.prompt_frontend import PromptFrontend

            return PromptFrontend(app, at_keyboard)
        case PlayMode.LINES:
            return LineFrontend(app, at_keyboard)


class LineFrontend:
    """Reads one guess from each line of stdin, and replies with the whole board."""

    def __init__(self, app: App, at_keyboard: bool) -> None:
        self._printer = app.printer
        self._at_keyboard = at_keyboard

    def play(self, playthrough: Playthrough) -> None:
        guessed = False
        for line, word in typed_lines():
            guessed = True
            with reader_needed_after(line):
                self._reply(playthrough, word)
            if playthrough.board.is_finished and self._at_keyboard:
                break
        if not guessed:
            self._printer.show(playthrough.view())

    def _reply(self, playthrough: Playthrough, word: str) -> None:
        try:
            playthrough.guess(word)
        except NoRound:
            raise  # Every later line would be refused in the same way.
        except Refusal as refusal:
            self._printer.show_error(refusal)
        else:
            self._printer.show(playthrough.view())
