"""Opening the files that users name."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from wordle_cli.cli.io.output import progress_bar
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Line, Source
from wordle_cli.readers.word_lists.word_list import WordList, read_word_list


@contextmanager
def opened(path: str, encoding: str = "utf-8") -> Iterator[Source]:
    """The file at `path`, or stdin for "-"."""
    if path == "-":
        yield Source("stdin", cast(io.BufferedIOBase, sys.stdin.buffer), encoding)
        return
    try:
        with open(path, "rb") as file:
            yield Source(path, file, encoding)
    except OSError as error:
        raise BadInput(f"{path} can't be read: {error.strerror}. Check its path.") from None


def typed_lines(blank_too: bool = False) -> Iterator[Line]:
    """Each line of stdin, as soon as it arrives."""
    with opened("-") as source:
        # A stray byte spoils only its own line, as any other slip does.
        for lines in replace(source, errors="replace").batches():
            yield from (line for line in lines if blank_too or line[1].strip())


def read_words(path: str, encoding: str, ignore_difficulties: bool, keep_going: bool) -> WordList:
    with opened(path, encoding) as source, progress_bar("Reading words") as progress:
        return read_word_list(source, ignore_difficulties, keep_going, progress)
