"""Parsing the lines of a script into commands that are ready to run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordle_cli.cli.app import App
from wordle_cli.cli.script.verbs import VERBS, Arguments, Verb
from wordle_cli.domain.wording import nearest, quoted
from wordle_cli.errors import MalformedLine
from wordle_cli.readers.script import Flag, Malformed, fields_of
from wordle_cli.readers.source import Line
from wordle_cli.views.errors import ErrorView
from wordle_cli.views.text import printable
from wordle_cli.views.transcript import is_reply

# For suggestions only. People also write a verb as its subcommand's name, or as its first word.
_SPELLINGS = {str(it.command.name).upper().replace("-", "_"): it for it in VERBS.values()} | VERBS
_SPELLINGS |= {name.partition("_")[0]: verb for name, verb in VERBS.items()}
# A looser match could suggest END_ROUND, say, to someone who meant nothing of the kind.
_MIN_LIKENESS = 0.75


class ValidLine(NamedTuple):
    """A line that is ready to run."""

    number: int
    verb: Verb
    arguments: Arguments


@dataclass(frozen=True, slots=True)
class InvalidLine:
    """A line that is not a valid command."""

    number: int
    first_field: str
    cause: str

    def view(self) -> ErrorView:
        """Explain the line. This searches for the nearest verb, which is slow."""
        typed = self.first_field.upper().replace("-", "_")
        near = nearest(typed, tuple(_SPELLINGS), _MIN_LIKENESS)
        advice = (
            f"The nearest form is: {_SPELLINGS[near].form}" if near else "HELP lists the verbs."
        )
        return ErrorView(MalformedLine(f"Line {self.number}: {self.cause}. {advice}"))

    def message(self) -> str:
        """Return the explanation as a line of text for stderr."""
        return printable(self.view().detail()) + "\n"


ScriptLine = ValidLine | InvalidLine


def parse_script(app: App, lines: Iterable[Line]) -> Iterator[ScriptLine]:
    """Parse each line. Skip blank lines, comments, and the replies in a pasted transcript."""
    for number, text in lines:
        try:
            if fields := fields_of(text):
                verb = _take_verb(fields)
                yield ValidLine(number, verb, verb.parse(app, fields))
        except Malformed as cause:
            if not is_reply(text):
                yield InvalidLine(number, text.split()[0], str(cause))


def _take_verb(fields: list[str]) -> Verb:
    """Remove the first field that is not a flag, and return the verb that it names."""
    place = 0
    while isinstance(fields[place], Flag) and place + 1 < len(fields):
        place += 1
    name = fields.pop(place)
    if (verb := VERBS.get(name.upper())) is None:
        raise Malformed(f"{quoted(name)} is not a command")
    return verb
