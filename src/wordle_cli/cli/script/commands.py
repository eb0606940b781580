"""Replaying scripts."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.options import INPUT_FILE, encoding_option, seed_option
from wordle_cli.cli.script.demo import show_demo
from wordle_cli.cli.script.referee import Referee
from wordle_cli.domain.state import State
from wordle_cli.storage.session import MemorySession


@command()
@click.argument("file", type=INPUT_FILE)
@click.option("--fresh", is_flag=True, help="Use an empty league in memory, and save nothing.")
@seed_option
@click.option("--keep-going", is_flag=True, help="Skip malformed lines, and exit 0.")
@encoding_option
def run(
    app: App, file: str, fresh: bool, seed: int | None, keep_going: bool, encoding: str
) -> None:
    """Replay a script, or referee live from stdin.

    A FILE is checked first and saved once. With - for FILE, each line is answered as it arrives.

    \b
    Examples:
      wordle run --fresh examples/sample.txt
      echo 'GUESS Ada crane' | wordle run - --json
    """
    if fresh:
        app.session = MemorySession(State.empty(app.lexicon))
    referee = Referee(app, seed, keep_going)
    if file == "-":
        referee.listen(encoding)
    else:
        referee.replay(file, encoding)
    app.mention_missing_session()


@command()
def demo(app: App) -> None:
    """Watch a short league game. It touches no session.

    \b
    Example:
      wordle demo
    """
    show_demo(app)
