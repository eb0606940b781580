"""Parsing the lines of a script into commands that are ready to run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from wordle_cli.cli.app import App
from wordle_cli.cli.league.script.verbs import VERBS, Arguments, Verb
from wordle_cli.domain.hints import HINTS
from wordle_cli.domain.wording import nearest, printable, quoted
from wordle_cli.errors import MalformedLine, Refusal
from wordle_cli.readers.script import Flag, Malformed, fields_of
from wordle_cli.readers.source import Line
from wordle_cli.views import columns
from wordle_cli.views.blocks import NOTHING, KeyValues, Table
from wordle_cli.views.errors import ErrorView
from wordle_cli.views.formats.plain import key_value_lines, table_lines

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
            first = text.split()[0]
            if first.upper() in VERBS or not _is_reply(text):
                yield InvalidLine(number, first, str(cause))


def _take_verb(fields: list[str]) -> Verb:
    """Remove the first field that is not a flag, and return the verb that it names."""
    place = 0
    while isinstance(fields[place], Flag) and place + 1 < len(fields):
        place += 1
    name = fields.pop(place)
    if (verb := VERBS.get(name.upper())) is None:
        raise Malformed(f"{quoted(name)} is not a command")
    return verb


# Recognising replies. Each kind is written out with these placeholders, which then become patterns.
_NUMBER, _TEXT = "\1", "\2"
_PATTERNS = str.maketrans({_NUMBER: r"[\d.]+", _TEXT: ".+"})
_DASHES = "[-–—]+"  # A word processor turns hyphens into any of these, and joins them.


def _is_reply(text: str) -> bool:
    """Recognise our own plain replies, so that a script may have them between its lines."""
    return _reply_pattern().fullmatch(" ".join(text.split())) is not None


@cache
def _reply_pattern() -> re.Pattern[str]:
    written = [NOTHING, *key_value_lines(KeyValues(dict.fromkeys(columns.LABELS, _TEXT)))]
    for table in columns.TABLES:
        written += table_lines(Table(table, [[_NUMBER if it.numeric else _TEXT for it in table]]))
    patterns = [re.sub(r"(\\-)+", _DASHES, re.escape(it)).translate(_PATTERNS) for it in written]
    patterns += [rf"{re.escape(it.rstrip('.'))}(\.|: .+)?" for it in _refusal_messages(Refusal)]
    hint = f"[{''.join(HINTS)}]"
    return re.compile("|".join([*patterns, f"{hint}( {hint})*"]), re.IGNORECASE)


def _refusal_messages(kind: type[Refusal]) -> Iterator[str]:
    if hasattr(kind, "message"):
        yield kind.message
    for subclass in kind.__subclasses__():
        yield from _refusal_messages(subclass)
