"""The frontends that a game is played in. The one for the whole screen has its own module."""

import sys
from typing import Protocol

from wordle_cli.cli.app import App
from wordle_cli.cli.io.input import typed_lines
from wordle_cli.cli.io.output import is_terminal, reader_needed_after, write
from wordle_cli.cli.play.games import Game, Playthrough
from wordle_cli.domain.refusals import BadGuess, NoRound
from wordle_cli.errors import Refusal
from wordle_cli.views import playing
from wordle_cli.views.blocks import Blocks, ShareGrid, Tiles, flattened
from wordle_cli.views.formats.base import PlayMode
from wordle_cli.views.formats.spoken import SpokenFormat
from wordle_cli.views.solo import NudgeView


class Frontend(Protocol):
    """Takes a player's guesses and shows the replies: on screen, by prompts or by lines."""

    def play(self, playthrough: Playthrough) -> None:
        """Play this game, and any further ones that the player asks for, until they leave."""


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
    match play_mode:
        case PlayMode.SCREEN:
            # It needs rich, which is slow to import.
            from wordle_cli.cli.play.screen_frontend import ScreenFrontend

            return ScreenFrontend(app)
        case PlayMode.PROMPTS:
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


class PromptFrontend:
    """Asks for one guess at a time, and answers in whole sentences."""

    def __init__(self, app: App, at_keyboard: bool) -> None:
        self._printer = app.printer
        self._format = SpokenFormat(app.settings)
        self._at_keyboard = at_keyboard
        self._lines = typed_lines(blank_too=True)
        self._line = 0

    def play(self, playthrough: Playthrough) -> None:
        self._play_one(playthrough)
        while self._wants_another(playthrough) and (practice := playthrough.next_practice()):
            playthrough = practice
            self._play_one(playthrough)

    def _play_one(self, playthrough: Playthrough) -> None:
        self._say(playing.welcome(playthrough.board, playthrough.has_nudges))
        while not playthrough.board.is_finished:
            reply = self._ask(playing.prompt(playthrough.board))
            if reply is None:
                break
            if reply == playing.HELP_KEY:
                self._say(playing.recap(playthrough.board))
            elif reply == playing.NUDGE_KEY:
                self._nudge(playthrough)
            elif reply:
                self._guess(playthrough, reply)
        # The player has just heard the rows, so they are not read out again.
        ending = flattened(playthrough.view().human())
        self._say(block for block in ending if not isinstance(block, Tiles | ShareGrid))

    def _wants_another(self, last: Playthrough) -> bool:
        if not (self._at_keyboard and last.board.is_finished and last.offers_another):
            return False
        reply = self._ask("Another word? Yes or no:")
        return reply is not None and reply.lower() in ("", "y", "yes")

    def _nudge(self, playthrough: Playthrough) -> None:
        try:
            board = playthrough.nudge()
        except Refusal as refusal:
            self._printer.show_error(refusal)
        else:
            self._say(NudgeView(board).human())

    def _guess(self, playthrough: Playthrough, word: str) -> None:
        try:
            board = playthrough.guess(word)
        except BadGuess as refusal:
            self._printer.show_error(refusal)
        else:
            self._say([Tiles(board.rows[-1:])])

    def _ask(self, question: str) -> str | None:
        """Return the player's reply, or None at the end of input."""
        self._write(question + (" " if self._at_keyboard else "\n"))
        if line := next(self._lines, None):
            self._line, text = line
            return text.strip()
        self._write("\n" * self._at_keyboard)
        return None

    def _say(self, blocks: Blocks) -> None:
        self._write(self._format.human_text(blocks))

    def _write(self, text: str) -> None:
        with reader_needed_after(self._line):
            write(sys.stdout, text)
