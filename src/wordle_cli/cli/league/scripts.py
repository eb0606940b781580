"""The commands that run a script: the user's own, or the built-in demo."""

import sys

import click

from wordle_cli.cli.app import App, ScriptApp
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import write
from wordle_cli.cli.league.script.parser import ValidLine, parse_script
from wordle_cli.cli.league.script.runner import ScriptRunner
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option, seed_option
from wordle_cli.library.session import MemorySession
from wordle_cli.views.blocks import Message

DEMO_SCRIPT = """\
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
_YOUR_TURN = "Your turn: `wordle` plays today's puzzle, and `wordle --help` lists every command."


@command()
@click.argument("file", type=INPUT_FILE)
@click.option("--fresh", is_flag=True, help="Start from an empty league, and save nothing.")
@seed_option
@click.option("--keep-going", is_flag=True, help="Skip malformed lines, and run the rest.")
@encoding_option
def run(
    app: App, file: str, fresh: bool, seed: int | None, keep_going: bool, encoding: str
) -> None:
    """Run league commands from a file or from stdin.

    A script has one command on each line, such as `GUESS Ada crane`. The line HELP lists them all.

    A FILE is checked before any of it runs, and its changes are saved together. If FILE is -, each
    line of stdin gets its reply as soon as it arrives, which suits a chat bot.

    \b
    Examples:
      wordle run --fresh examples/sample.txt
      echo 'GUESS Ada crane' | wordle run - --json
    """
    if fresh:
        app.session = MemorySession()
    runner = ScriptRunner(app, seed, keep_going=keep_going)
    if file == "-":
        runner.run_stdin(encoding)
    else:
        runner.run_file(file, encoding)
    app.warn_if_no_session()


@command()
def demo(app: App) -> None:
    """Watch a short league game. Nothing is saved.

    \b
    Example:
      wordle demo
    """
    format = app.printer.format
    script_app = ScriptApp(app, MemorySession(), seed=0)
    for line in parse_script(app, enumerate(DEMO_SCRIPT, 1)):
        assert isinstance(line, ValidLine)
        reply = format.reply(line.verb.run(script_app, line.arguments), line.number)
        write(sys.stdout, format.echo(DEMO_SCRIPT[line.number - 1]) + reply)
    write(sys.stdout, format.human_text([Message(""), Message(_YOUR_TURN)]))
