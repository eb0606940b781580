"""The host's commands for the dictionary."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import INPUT_FILE, command, encoding_option
from wordle_cli.domain.reports import Imported
from wordle_cli.domain.words import parse_difficulty


@command(dashes_in_arguments=True)  # So that -3 is a bad difficulty, not an unknown option.
@click.argument("word")
@click.argument("difficulty")
def add_word(app: App, word: str, difficulty: str) -> None:
    """Add a possible answer, from the next round.

    DIFFICULTY, from 1 to 100, is the number of attempts that each player gets at it.

    \b
    Example:
      wordle add-word apple 4
    """
    with app.change() as state:
        report = state.league.add_word(word, difficulty)
    app.show(report)


@command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def remove_word(app: App, words: tuple[str, ...]) -> None:
    """Take words out, from the next round.

    \b
    Example:
      wordle remove-word apple maple
    """
    with app.change() as state:
        report = state.league.remove_words(*words)
    app.show(report)


@command()
@click.argument("file", required=False, type=INPUT_FILE)
@click.option("--builtin", is_flag=True, help="Import the daily's words instead of a file.")
@click.option("--difficulty", metavar="N", help="Give every word this one, whatever the file says.")
@click.option("--guess-only", is_flag=True, help="Accept the words as guesses, but draw none.")
@click.option("--keep-going", is_flag=True, help="Skip bad lines instead of stopping.")
@encoding_option
def import_words(
    app: App,
    file: str | None,
    builtin: bool,
    difficulty: str | None,
    guess_only: bool,
    keep_going: bool,
    encoding: str,
) -> None:
    """Add a word list, or the built-in words.

    FILE has WORD or WORD DIFFICULTY on each line. It may also be a CSV file with a header, a JSON
    array, or a run of words between commas or spaces.

    \b
    Examples:
      wordle import-words --builtin
      wordle import-words spelling.csv
      wordle import-words /usr/share/dict/words --guess-only --keep-going
    """
    from wordle_cli.cli.files import read_words

    if builtin == (file is not None):
        raise click.UsageError("Give either a FILE or --builtin.")
    attempts = None if difficulty is None else parse_difficulty(difficulty)
    if file is None:
        with app.change() as state:
            report = Imported(state.league.import_builtin(attempts, guess_only))
    else:
        found = read_words(file, encoding, guess_only or attempts is not None, keep_going)
        words = found.words if attempts is None else dict.fromkeys(found.words, attempts)
        with app.change() as state:
            changes = state.league.import_words(words, guess_only)
        report = Imported(
            changes, found.skipped, found.header, found.title, found.lacks_difficulties
        )
    app.show(report)


@command()
def words(app: App) -> None:
    """List the dictionary, marking what still waits.

    \b
    Example:
      wordle words
    """
    app.show(app.read().league.words())
