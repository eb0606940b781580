"""What to tell a user about how their file was read."""

from collections.abc import Sequence

from wordle_cli.domain.lists import ListFile
from wordle_cli.domain.wording import count, first_few
from wordle_cli.views.blocks import Blocks, Message

_NAMED_IN_SUMMARY = 5


def how_it_was_read(file: ListFile, entries: Sequence[str]) -> Blocks:
    """Name the first entries, so that a wrong column is seen at once, and what was left out."""
    if entries:
        yield Message(f"The list has {first_few(entries, 3)}.")
    yield from some_of("Left out the title: ", file.title)
    yield from some_of("Left out the header: ", [file.header] if file.header else [])
    yield from _sheets_left_out(file)


def some_of(label: str, lines: Sequence[str]) -> Blocks:
    """Show the first few lines, and say how many more there are."""
    named = lines if len(lines) <= _NAMED_IN_SUMMARY + 1 else lines[:_NAMED_IN_SUMMARY]
    for line in named:
        yield Message(label + line.expandtabs(1), "quiet")
    if rest := len(lines) - len(named):
        yield Message(f"{label}{count(rest, 'more line')}; --json lists them all.", "quiet")


def left_out(path: str, file: ListFile) -> Blocks:
    """Say in brief which parts of a word list were not used."""
    if file.header:
        yield Message(f"The header of {path} was left out: {file.header.expandtabs(1)}", "quiet")
    yield from _sheets_left_out(file)
    if skipped := file.skipped:
        yield Message(f"Skipped {count(len(skipped), 'line')} of {path}. {skipped[0]}", "quiet")


def games_left_out(file: ListFile) -> Blocks:
    """Name every line that was skipped, since each may be a game and no JSON lists them."""
    yield from _sheets_left_out(file)
    yield from (Message(f"Skipped: {line}", "warning") for line in file.skipped)


def _sheets_left_out(file: ListFile) -> Blocks:
    yield from (Message(f"There is no list in {name}.", "warning") for name in file.unused_sheets)
    yield from (Message(f"Left out the hidden {name}.", "warning") for name in file.hidden_sheets)
