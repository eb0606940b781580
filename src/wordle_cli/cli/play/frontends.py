"""The frontends that a game is played in. The one for the whole screen has its own module."""

import sys
from typing import Protocol

from wordle_cli.cli.app import App
from wordle_cli.cli.io.input import typed_lines
from wordle_cli.cli.io.output import is_terminal, reader_needed_after, write
from wordle_cli.cli.play.game import CoachedGame, Game
from wordle_cli.domain.refusals import BadGuess, NameChangedOwner, NoRound, UnknownKey
from wordle_cli.domain.solo.nudges import NudgeReport
from wordle_cli.errors import Refusal
from wordle_cli.views import playing
from wordle_cli.views.blocks import Blocks, ShareGrid, Tiles, flattened
from wordle_cli.views.formats.base import PlayMode
from wordle_cli.views.formats.spoken import SpokenFormat
from wordle_cli.views.solo.games import NudgeView


class Frontend(Protocol):
    """Takes a player's guesses and shows the replies: on screen, by prompts or by lines."""

    def play(self, game: Game) -> None:
        """Play this game, and any further ones that the player asks for, until they leave."""


def play_to_end(app: App, game: Game) -> None:
    """Play the game, and any further ones that the player asks for."""
    at_keyboard = is_terminal(sys.stdin)
    play_mode = app.printer.format.play_mode(
        at_keyboard=at_keyboard, at_screen=is_terminal(sys.stdout)
    )
    for_a_person = at_keyboard or play_mode is not PlayMode.LINES
    if for_a_person and game.board.is_finished:
        app.printer.show(game.view())
        return
    if play_mode is not PlayMode.LINES:
        app.printer.show_notices()  # At the end, they would push the verdict off the screen.
    _frontend(app, play_mode).play(game)


def _frontend(app: App, play_mode: PlayMode) -> Frontend:
    match play_mode:
        case PlayMode.SCREEN:
            # It needs rich, which is slow to import.
            from wordle_cli.cli.play.screen_frontend import ScreenFrontend

            return ScreenFrontend(app)
        case PlayMode.PROMPTS:
            return PromptFrontend(app)
        case PlayMode.LINES:
            return LineFrontend(app)


class LineFrontend:
    """Reads one guess from each line of stdin, and replies with the whole board."""

    def __init__(self, app: App) -> None:
        self._printer = app.printer
        self._at_keyboard = is_terminal(sys.stdin)

    def play(self, game: Game) -> None:
        guessed = False
        for line, word in typed_lines():
            guessed = True
            with reader_needed_after(line):
                self._reply(game, word)
            if game.board.is_finished and self._at_keyboard:
                break
        if not guessed:
            self._printer.show(game.view())

    def _reply(self, game: Game, word: str) -> None:
        try:
            game.guess(word)
        except (NoRound, UnknownKey, NameChangedOwner):
            raise  # Every later line would be refused in the same way.
        except Refusal as refusal:
            self._printer.show_error(refusal)
        else:
            self._printer.show(game.view())


class PromptFrontend:
    """Asks for one guess at a time, and answers in whole sentences."""

    def __init__(self, app: App) -> None:
        self._printer = app.printer
        self._format = SpokenFormat(app.settings)
        self._at_keyboard = is_terminal(sys.stdin)
        self._lines = typed_lines(blank_too=True)
        self._line = 0

    def play(self, game: Game) -> None:
        self._play_one(game)
        while isinstance(game, CoachedGame) and self._wants_another(game):
            self._play_one(game := game.next_practice())

    def _play_one(self, game: Game) -> None:
        self._say(playing.welcome(game.board, has_nudges=game.has_nudges))
        while not game.board.is_finished:
            reply = self._ask(playing.prompt(game.board))
            if reply is None:
                break
            if reply == playing.HELP_KEY:
                self._say(playing.recap(game.board))
            elif reply == playing.NUDGE_KEY:
                self._nudge(game)
            elif reply:
                self._guess(game, reply)
        # The player has just heard the rows, so they are not read out again.
        ending = flattened(game.view().human())
        self._say(block for block in ending if not isinstance(block, Tiles | ShareGrid))

    def _wants_another(self, last: Game) -> bool:
        if not (self._at_keyboard and last.board.is_finished and last.offers_another):
            return False
        reply = self._ask("Another word? Yes or no:")
        return reply is not None and reply.lower() in ("", "y", "yes")

    def _nudge(self, game: Game) -> None:
        try:
            board = game.nudge()
        except Refusal as refusal:
            self._printer.show_error(refusal)
        else:
            self._say(NudgeView(NudgeReport.of(board)).human())

    def _guess(self, game: Game, word: str) -> None:
        try:
            board = game.guess(word)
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
