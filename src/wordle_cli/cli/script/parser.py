"""The lines of a script as steps to run, and as mistakes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordle_cli.cli.app import App
from wordle_cli.cli.script.verbs import VERBS, Arguments, Verb
from wordle_cli.domain.wording import nearest, quoted
from wordle_cli.errors import MalformedLine, Refusal
from wordle_cli.readers.script import Flag, Malformed, fields_of
from wordle_cli.readers.source import Line
from wordle_cli.views.errors import ErrorView
from wordle_cli.views.transcript import is_reply
from wordle_cli.views.view import View

# People also write a verb as its subcommand is written, or by its first word.
_KNOWN_AS = {str(it.command.name).upper().replace("-", "_"): it for it in VERBS.values()} | VERBS
_KNOWN_AS |= {name.partition("_")[0]: it for name, it in VERBS.items()}
_NEAR = 0.75  # Any further, and a suggestion might close a round for one who meant no such thing.


class Step(NamedTuple):
    line: int
    verb: Verb
    arguments: Arguments

    def run(self, app: App) -> View:
        """In a script, a refusal is a reply like any other."""
        try:
            view = self.verb.command.callback(app, *self.arguments)
        except Refusal as refusal:
            return ErrorView(refusal)
        assert view is not None, "only a command that returns its view can be a verb"
        return view


class Mistake(NamedTuple):
    """A malformed line."""

    line: int
    first_field: str
    cause: str

    def explain(self) -> ErrorView:
        """Finding the nearest verb is slow, so it waits until the line is reported."""
        near = nearest(self.first_field.upper().replace("-", "_"), tuple(_KNOWN_AS), _NEAR)
        advice = f"The nearest form is: {_KNOWN_AS[near].form}" if near else "HELP lists the verbs."
        return ErrorView(MalformedLine(f"Line {self.line}: {self.cause}. {advice}"))


def parse_script(app: App, lines: Iterable[Line]) -> Iterator[Step | Mistake]:
    for number, text in lines:
        try:
            if fields := fields_of(text):
                verb = _take_verb(fields)
                yield Step(number, verb, verb.parse(app, fields))
        except Malformed as cause:
            if not is_reply(text):
                yield Mistake(number, text.split()[0], str(cause))


def _take_verb(fields: list[str]) -> Verb:
    """The first field that is not a flag."""
    place = 0
    while isinstance(fields[place], Flag) and place + 1 < len(fields):
        place += 1
    name = fields.pop(place)
    if (verb := VERBS.get(name.upper())) is None:
        raise Malformed(f"{quoted(name)} is not a command")
    return verb
