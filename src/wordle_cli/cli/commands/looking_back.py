"""Looking at one player's games: in the league with PLAYER, and otherwise in the daily."""

import sys

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import command
from wordle_cli.cli.output import write
from wordle_cli.cli.subject import Subject, with_subject
from wordle_cli.domain.share import share as share_of
from wordle_cli.views.text import share_text


@command()
@with_subject
def board(app: App, subject: Subject) -> None:
    """Show a board.

    \b
    Examples:
      wordle board
      wordle board Ada --round 3
    """
    app.show(subject.board())


@command()
@with_subject
@click.option("--link", is_flag=True, help="Add a link that opens a post on X.")
@click.option("--copy", is_flag=True, help="Send it to the terminal's clipboard.")
def share(app: App, subject: Subject, link: bool, copy: bool) -> None:
    """Show a finished board as squares, without its letters.

    \b
    Examples:
      wordle share --copy
      wordle share Ada --link
    """
    report = share_of(subject.board(), link)
    app.show(report)
    if copy:
        _copy(share_text(report, app.high_contrast))


def _copy(text: str) -> None:
    """OSC 52 asks the terminal to fill the clipboard, which works over SSH too."""
    from base64 import b64encode

    terminal = next((stream for stream in (sys.stdout, sys.stderr) if stream.isatty()), None)
    if terminal:
        write(terminal, f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")
        write(sys.stderr, "Sent to the terminal's clipboard.\n")
    else:
        write(sys.stderr, "Not copied: --copy needs a terminal.\n")


@command()
@with_subject
def stats(app: App, subject: Subject) -> None:
    """Show wins, streaks and wins by attempts.

    --round and --date show them as they stood then.

    \b
    Examples:
      wordle stats
      wordle stats Ada
    """
    app.show(subject.stats())
