"""Lines of a script to commands."""

import re
from collections.abc import Iterable, Iterator
from sys import intern
from typing import NamedTuple

from wordle_cli.domain.players import DOUBLE_QUOTES
from wordle_cli.domain.wording import count, nearest, quoted
from wordle_cli.errors import MalformedLine, Refusal
from wordle_cli.readers.lines import Limit, Line
from wordle_cli.readers.verbs import VERBS, Table, Verb

SCRIPT_LIMIT = Limit("a script", 32)

# A word processor turns hyphens into any of these.
_DASHES = "-–—"
_NEEDS_CARE = re.compile(f"[{_DASHES}{DOUBLE_QUOTES}#/]")
_FIELD = re.compile(
    rf"""(?:\#|//).*
       | [{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}](?=\s|\#|//|$)
       | (?P<flag>(?:--|[–—]-?)[^\W\d]\S*)
       | (?P<bare>\S+)""",
    re.VERBOSE,
)

# The plain replies, so that a transcript replays as it is.
_REPLY = "|".join(
    (
        r"Number of (letters|attempts) = \d+|Hard mode( = on|: .+)|Word of the day = [A-Z]+",
        r"[CPI]( [CPI])*",
        rf"\d+ [{_DASHES}] .+ [{_DASHES}] Score = [\d.]+|[{_DASHES}]+",
        r"Round = \d+ \((open|closed)\)|Any word = on",
        rf".+ [{_DASHES}] (playing|won|lost|not started) [{_DASHES}] \d+ used",
        r"(Incorrect word|Already played this round|Out of chances|No round in progress)\.?",
        r"Unknown (player|word)|Invalid (name|word|difficulty)|Already registered|Empty dictionary",
    )
)


class Command(NamedTuple):
    line: int
    verb: Verb
    values: tuple[str | bool | None, ...]

    def run(self, table: Table) -> object:
        """Its report. In a script, a refusal is a reply like any other."""
        try:
            return self.verb.call(table, *self.values)
        except Refusal as refusal:
            return refusal


class Mistake(NamedTuple):
    """A malformed line."""

    line: int
    first_field: str
    cause: str

    def explain(self) -> MalformedLine:
        """Finding the nearest verb is slow, so it waits until the line is reported."""
        verb = VERBS[nearest(self.first_field.upper(), tuple(VERBS), likeness=0) or "GUESS"]
        return MalformedLine(self.line, f"{self.cause}. The nearest form is: {verb.form}")


class _Malformed(Exception):
    pass


def parse_script(lines: Iterable[Line]) -> Iterator[Command | Mistake]:
    for number, text in lines:
        try:
            fields, flags = _split(text) if _NEEDS_CARE.search(text) else (text.split(), [])
            if fields or flags:
                yield _command(number, fields, flags)
        except _Malformed as cause:
            words = text.split()
            if not re.fullmatch(_REPLY, " ".join(words), re.IGNORECASE):
                yield Mistake(number, words[0], str(cause))


def _split(text: str) -> tuple[list[str], list[str]]:
    """A line's fields and its flags."""
    fields, flags = [], []
    for match in _FIELD.finditer(text):
        if match["quoted"] is not None:
            fields.append(match["quoted"])
        elif match["flag"]:
            flags.append("--" + match["flag"].lstrip(_DASHES).lower())
        elif match["bare"]:
            if any(quote in match["bare"] for quote in DOUBLE_QUOTES):
                raise _Malformed(f"a double quote is left open or stands inside {match['bare']}")
            fields.append(match["bare"])
    return fields, flags


def _command(number: int, fields: list[str], flags: list[str]) -> Command:
    name, *arguments = fields or flags
    verb = VERBS.get(name.upper())
    if verb is None:
        raise _Malformed(f"{quoted(name)} is not a command")
    for flag in flags:
        if flag not in verb.flags:
            raise _Malformed(f"{verb.name} has no flag {quoted(flag)}")
    missing = len(verb.arguments) - len(arguments)
    if not 0 <= missing <= verb.optional:
        advice = " (a name with spaces goes in double quotes)"
        needs_quotes = missing < 0 and "player" in verb.arguments
        raise _Malformed(
            f"{verb.name} has {count(len(arguments), 'field')} after it"
            f"{advice if needs_quotes else ''}"
        )
    if verb.choices:
        choice = verb.choices.get(arguments[0].upper().replace("-", "_"))
        if choice is None:
            raise _Malformed(f"{verb.name} does not take {quoted(arguments[0])}")
        arguments = [choice]
    if missing or verb.flags:
        return Command(
            number, verb, (*arguments, *[None] * missing, *[flag in flags for flag in verb.flags])
        )
    # A script repeats a few names and words, and a long one is held whole.
    return Command(number, verb, tuple(map(intern, arguments)))
