"""Playing one board to its end: on screen with a terminal, and a line at a time without."""

import os
import sys
from collections.abc import Callable

from wordle_cli.cli.app import App
from wordle_cli.cli.files import opened
from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.errors import Refusal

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
    with opened("-") as source:
        for word in (text for lines in source.batches() for _, text in lines if text.strip()):
            guessed = True
            try:
                board = submit(word)
            except Refusal as refusal:
                if refusal.code == "no_round":
                    raise
                app.show(refusal)
            else:
                show(board)
                if board.status is not Status.PLAYING and sys.stdin.isatty():
                    return
    if not guessed:
        show(board)
