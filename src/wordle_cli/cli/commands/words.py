"""The host's commands for the dictionary."""

from typing import NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle, command
from wordle_cli.cli.io.input import read_words
from wordle_cli.cli.options.common import BUILTIN_LENGTH, INPUT_FILE, encoding_option, shell_option
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.vocabulary import parse_difficulty
from wordle_cli.errors import BadInput
from wordle_cli.views.view import View
from wordle_cli.views.words import (
    Imported,
    ImportedView,
    WordAddedView,
    WordListingView,
    WordsRemovedView,
)


@command(dashes_in_arguments=True)  # So that -3 is a bad difficulty, not an unknown option.
@click.argument("word")
@click.argument("difficulty")
def add_word(app: App, word: str, difficulty: str) -> View:
    """Add a possible answer, from the next round.

    DIFFICULTY, from 1 to 100, is the number of attempts that each player gets at it.

    \b
    Example:
      wordle add-word apple 4
    """
    with app.change() as state:
        return WordAddedView(state.league.add_word(word, difficulty))


@command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def remove_word(app: App, words: tuple[str, ...]) -> View:
    """Take words out, from the next round.

    \b
    Example:
      wordle remove-word apple maple
    """
    with app.change() as state:
        return WordsRemovedView(state.league.remove_words(*words))


class _Import(NamedTuple):
    file: str | None  # None for the built-in words,
    lengths: set[int]  # of these lengths.
    guess_only: bool
    replace: bool


def _import(
    _: App,
    file: str | None,
    builtin: bool,
    length: tuple[int, ...],
    guess_only: bool,
    replace: bool,
) -> _Import:
    if builtin == (file is not None):
        raise click.UsageError("Give either a FILE or --builtin.")
    if length and not builtin:
        raise click.UsageError("--length goes with --builtin.")
    if replace and guess_only:
        raise click.UsageError("--replace with --guess-only would leave no answer.")
    return _Import(file, {*length} or {CLASSIC_LENGTH}, guess_only, replace)


@command()
@bundle(
    "request",
    _import,
    click.argument("file", required=False, type=INPUT_FILE),
    click.option("--builtin", is_flag=True, help="Import the built-in words instead of a file."),
    click.option(
        "--length",
        type=BUILTIN_LENGTH,
        multiple=True,
        metavar="4..8",
        help="The built-in words' letters, instead of 5. Repeat it for several.",
    ),
    click.option("--guess-only", is_flag=True, help="Accept the words as guesses, but draw none."),
    click.option("--replace", is_flag=True, help="Make every earlier answer guess-only."),
)
@click.option("--difficulty", metavar="N", help="Give every word this one, whatever the file says.")
@shell_option("--keep-going", is_flag=True, help="Skip bad lines instead of stopping.")
@encoding_option
def import_words(
    app: App, request: _Import, difficulty: str | None, keep_going: bool, encoding: str
) -> View:
    """Add a word list, or the built-in words.

    FILE has WORD or WORD DIFFICULTY on each line. It may also be a CSV file with a header, a JSON
    array, or a run of words between commas or spaces.

    \b
    Examples:
      wordle import-words --builtin
      wordle import-words --builtin --length 4 --length 6
      wordle import-words spelling.csv --replace
      wordle import-words /usr/share/dict/words --guess-only --keep-going
    """
    file, lengths, guess_only, replace = request
    attempts = None if difficulty is None else parse_difficulty(difficulty)
    if file is None:
        with app.change() as state:
            retired = state.league.keep_only(builtin=lengths) if replace else 0
            changes = state.league.import_builtin(lengths, attempts, guess_only)
        return ImportedView(Imported(changes, retired))

    found = read_words(file, encoding, guess_only or attempts is not None, keep_going)
    words = found.words if attempts is None else dict.fromkeys(found.words, attempts)
    if replace and not words:
        raise BadInput(f"{file} has no words, so --replace would leave no answer.")
    with app.change() as state:
        retired = state.league.keep_only(words) if replace else 0
        changes = state.league.import_words(words, guess_only)
    notes = found.skipped, found.header, found.title, found.lacks_difficulties, found.might_be_run
    return ImportedView(Imported(changes, retired, *notes))


@command()
def words(app: App) -> View:
    """List the dictionary, marking what still waits.

    \b
    Example:
      wordle words
    """
    return WordListingView(LeagueQueries(app.read_league()).words())
