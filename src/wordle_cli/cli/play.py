"""Playing one board to its end: on screen with a terminal, and a line at a time without."""

import os
import sys
from collections.abc import Callable, Iterator

from wordle_cli.cli.app import App
from wordle_cli.cli.files import opened
from wordle_cli.cli.output import reader_needed_after
from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.errors import Refusal
from wordle_cli.readers.lines import Line

Submit = Callable[[str], BoardReport]  # Makes a guess and saves it.
Show = Callable[[BoardReport], None]


def play_game(app: App, board: BoardReport, submit: Submit, show: Show) -> None:
    at_terminal = sys.stdin.isatty()
    can_draw = app.format == "rich" and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if at_terminal and board.status is not Status.PLAYING:
        show(board)
    elif at_terminal and can_draw:
        from wordle_cli.cli.interactive import InteractiveGame

        show(InteractiveGame(board, submit, app.high_contrast).play())
    else:
        _play_lines(app, board, submit, show)


def _play_lines(app: App, board: BoardReport, submit: Submit, show: Show) -> None:
    guessed = False
    for line, word in _guesses():
        guessed = True
        with reader_needed_after(line):
            try:
                board = submit(word)
            except Refusal as refusal:
                if refusal.code == "no_round":
                    raise
                app.show(refusal)
            else:
                show(board)
        if board.status is not Status.PLAYING and sys.stdin.isatty():
            break
    if not guessed:
        show(board)


def _guesses() -> Iterator[Line]:
    with opened("-") as source:
        # A guess with a stray byte in it is just an incorrect word.
        for lines in source._replace(errors="replace").batches():
            yield from (line for line in lines if line[1].strip())
