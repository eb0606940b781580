"""Writing a command line that can be pasted into the user's shell."""

import re
import shlex
import sys
from collections.abc import Mapping, Sequence
from itertools import chain


def shell_line(command: str, arguments: Sequence[str], options: Mapping[str, str]) -> str:
    """Add arguments and options to a command. They may be users' text, so they are quoted."""
    words = [*chain.from_iterable(options.items())]
    if any(argument.startswith("-") for argument in arguments):
        words = [*words, "--", *arguments]
    else:
        words = [*arguments, *words]
    return " ".join((command, *map(quote, words)))


def quote(word: str) -> str:
    return _quote_for_windows(word) if sys.platform == "win32" else shlex.quote(word)


def _quote_for_windows(word: str) -> str:
    """Quote an argument for cmd.exe.

    It does not understand single quotes, and `subprocess.list2cmdline` leaves & and ( unquoted.
    """
    if re.fullmatch(r"[\w./:\\-]+", word):
        return word
    word = re.sub(r'\\+(?="|$)', r"\g<0>\g<0>", word)  # These would escape the quote after them.
    return '"{}"'.format(word.replace('"', '""'))
