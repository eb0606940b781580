"""Replaying scripts."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import INPUT_FILE, command, encoding_option, seed_option
from wordle_cli.storage.session import MemorySession


@command()
@click.argument("file", type=INPUT_FILE)
@click.option("--fresh", is_flag=True, help="Use an empty league in memory, and save nothing.")
@seed_option
@click.option("--keep-going", is_flag=True, help="Skip malformed lines, and exit 0.")
@encoding_option
def run(app: App, file: str, fresh: bool, seed: int, keep_going: bool, encoding: str) -> None:
    """Replay a script, or referee live from stdin.

    A FILE is checked first and saved once. With - for FILE, each line is answered as it arrives.

    \b
    Examples:
      wordle run --fresh examples/sample.txt
      echo 'GUESS Ada crane' | wordle run - --json
    """
    from wordle_cli.cli.referee import Referee

    session = MemorySession(app.lexicon) if fresh else app.session
    referee = Referee(app, session, seed, keep_going)
    if file == "-":
        referee.listen(encoding)
    else:
        referee.replay(file, encoding)


@command()
def demo(app: App) -> None:
    """Watch a short league game. It touches no session.

    \b
    Example:
      wordle demo
    """
    from wordle_cli.cli.demo import show_demo

    show_demo(app)
