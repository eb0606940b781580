"""Reading input: the files that users name, and the lines that they type."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from wordle_cli.cli.io.output import progress_bar, write
from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.lists import WordList
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Line, Source


@contextmanager
def opened(path: str, encoding: str = "utf-8") -> Iterator[Source]:
    """Open the file at `path`, or stdin if the path is "-"."""
    if path == "-":
        yield stdin(encoding)
        return
    with unreadable_as_bad_input(path), open(path, "rb") as file:
        yield Source(path, file, encoding)


def stdin(encoding: str) -> Source:
    return Source("stdin", cast(io.BufferedIOBase, sys.stdin.buffer), encoding)


@contextmanager
def unreadable_as_bad_input(name: str) -> Iterator[None]:
    """`name` is for an error that does not name its file."""
    try:
        yield
    except OSError as error:
        path = error.filename or name
        raise BadInput(f"{path} can't be read: {error.strerror}. Check its path.") from None


def typed_lines(*, blank_too: bool = False) -> Iterator[Line]:
    """Yield each line of stdin as soon as it arrives."""
    with opened("-") as source:
        # A byte that is not text spoils only its own line, as a typing mistake would.
        for lines in replace(source, errors="replace").batches():
            yield from (line for line in lines if blank_too or line[1].strip())


def ask(question: str) -> str | None:
    """Ask on stderr, and return the line that is typed, or None if the input ends."""
    write(sys.stderr, f"{question} ")
    for _, reply in typed_lines(blank_too=True):
        return reply.strip()
    write(sys.stderr, "\n")
    return None


def confirm(question: str) -> bool:
    return (ask(f"{question} [y/N]") or "").lower() in ("y", "yes")


def read_word_lists(
    paths: Sequence[str],
    encoding: str,
    *,
    ignore_difficulties: bool,
    keep_going: bool,
    alphabet: Alphabet = ENGLISH,
    columns: Sequence[tuple[str, str]] | None = None,
    sheets: Sequence[str] = (),
    all_words: bool = False,
) -> list[WordList]:
    """`columns` is None for a command that has no --column."""
    if not paths:
        return []
    # Most commands do not need these.
    from wordle_cli.readers.tables.sheet_choice import SheetChoice
    from wordle_cli.readers.word_lists.word_list import WordListReader

    found, choice = [], SheetChoice(sheets)
    for path in paths:
        with opened(path, encoding) as source, progress_bar("Reading words") as progress:
            reader = WordListReader(
                alphabet=alphabet,
                columns=columns,
                sheets=choice,
                all_words=all_words,
                ignore_difficulties=ignore_difficulties,
                keep_going=keep_going,
                progress=progress,
            )
            found.append(reader.read(source))
    choice.check_all_found()
    return found
