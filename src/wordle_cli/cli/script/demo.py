"""The reference game, with each command shown before its reply."""

import sys

from wordle_cli.cli.app import App
from wordle_cli.cli.output import write
from wordle_cli.cli.script.steps import Step, parse_script
from wordle_cli.domain.state import State
from wordle_cli.views.blocks import Message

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
    format, players = app.printer.format, app.holding(State.empty(app.lexicon), seed=0)
    for step in parse_script(app, enumerate(SCRIPT, 1)):
        assert isinstance(step, Step)
        reply = format.reply(step.run(players), step.line)
        write(sys.stdout, format.echo(SCRIPT[step.line - 1]) + reply)
    write(sys.stdout, format.chat([Message(""), Message(_YOUR_TURN)]))
