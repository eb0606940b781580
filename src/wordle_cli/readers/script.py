"""Splitting a line of a script into its fields: the verb, its arguments and its options."""

import re

from wordle_cli.domain.names import DOUBLE_QUOTES
from wordle_cli.readers.source import Limit

SCRIPT_LIMIT = Limit("a script", 32)

# A word processor may turn the hyphens of an option into dashes.
_DASHES = "-–—"
_SPECIAL_CHARACTER = re.compile(f"[{_DASHES}{DOUBLE_QUOTES}#/]")
_FIELD = re.compile(
    rf"""(?:\#|//).*
       | [{DOUBLE_QUOTES}](?P<quoted>[^{DOUBLE_QUOTES}]*)[{DOUBLE_QUOTES}](?=\s|\#|//|$)
       | (?P<flag>(?:--|[–—]-?)[^\W\d]\S*)
       | (?P<bare>\S+)""",
    re.VERBOSE,
)


class Flag(str):
    """A field that is written like an option, such as --hard. A quoted field is never a flag."""

    def parts(self) -> tuple[str, str | None]:
        """Return the option's usual spelling, and the value after its = if it has one."""
        name, equals, value = self.partition("=")
        return "--" + name.lstrip(_DASHES).lower(), value if equals else None


class Malformed(Exception):
    """A line cannot be understood as a command. The exception's text says why."""


def fields_of(line: str) -> list[str]:
    """Split a line at spaces, keep quoted text together, and drop any comment."""
    if not _SPECIAL_CHARACTER.search(line):
        return line.split()
    fields = []
    for match in _FIELD.finditer(line):
        if match["quoted"] is not None:
            fields.append(match["quoted"])
        elif field := match["flag"] or match["bare"]:
            if any(quote in field for quote in DOUBLE_QUOTES):
                raise Malformed(f"a double quote is left open or stands inside {field}")
            fields.append(Flag(field) if match["flag"] else field)
    return fields
