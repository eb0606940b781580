"""The reference game, with each command shown before its reply."""

import sys

from wordle_cli.cli.app import App
from wordle_cli.cli.output import write
from wordle_cli.domain.state import State
from wordle_cli.readers.script import Command, parse_script
from wordle_cli.readers.verbs import Table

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


def show_demo(app: App) -> None:
    table = Table(State.empty(app.lexicon).league, app.today, seed=0)
    echo = {"plain": "{}\n", "rich": "\n> {}\n", "json": ""}[app.format]
    for command in parse_script(enumerate(SCRIPT, 1)):
        assert isinstance(command, Command)
        reply = app.view.reply(command.run(table), command.line)
        write(sys.stdout, echo.format(SCRIPT[command.line - 1]) + reply)
    if app.format == "rich":
        write(sys.stdout, "\nYour turn: `wordle` plays today's puzzle, `wordle --help` the rest.\n")
