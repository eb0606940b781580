"""Replaying scripts."""

import sys

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import write
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option, seed_option
from wordle_cli.cli.script.parser import Step, parse_script
from wordle_cli.cli.script.runner import ScriptRunner
from wordle_cli.domain.session_state import SessionState
from wordle_cli.storage.session import MemorySession
from wordle_cli.views.blocks import Message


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
        app.session = MemorySession(SessionState.empty(app.lexicon))
    referee = ScriptRunner(app, seed, keep_going)
    if file == "-":
        referee.listen(encoding)
    else:
        referee.replay(file, encoding)
    app.warn_if_no_session()


@command()
def demo(app: App) -> None:
    """Watch a short league game. It touches no session.

    \b
    Example:
      wordle demo
    """
    show_demo(app)


SCRIPT = """\
ADD_WORD_TO_DICTIONARY FLY 5
ADD_WORD_TO_DICTIONARY PLAY 5
ADD_WORD_TO_DICTIONARY APPLE 4
ADD_WORD_TO_DICTIONARY ROGUE 6
ADD_WORD_TO_DICTIONARY FLOOD 5
ADD_WORD_TO_DICTIONARY FLIPKART 7
REGISTER Hermione
REGISTER Ron
START_NEW_WORDLE APPLE
GUESS Hermione BLOOD
GUESS Hermione FLOOD
GUESS Hermione APPLE
GUESS Hermione ROGUE
GUESS Ron FLOOD
GUESS Ron FLOOD
GUESS Ron FLOOD
GUESS Ron FLOOD
GUESS Ron FLOOD
SCORECARD CUR_ROUND
START_NEW_WORDLE ROGUE
SCORECARD CUR_ROUND
SCORECARD ALL_TIME
""".splitlines()
_YOUR_TURN = "Your turn: `wordle` plays today's puzzle, `wordle --help` the rest."


def show_demo(app: App) -> None:
    format, players = (
        app.printer.format,
        app.for_script(MemorySession(SessionState.empty(app.lexicon)), seed=0),
    )
    for step in parse_script(app, enumerate(SCRIPT, 1)):
        assert isinstance(step, Step)
        reply = format.reply(step.run(players), step.line)
        write(sys.stdout, format.echo(SCRIPT[step.line - 1]) + reply)
    write(sys.stdout, format.human_text([Message(""), Message(_YOUR_TURN)]))
