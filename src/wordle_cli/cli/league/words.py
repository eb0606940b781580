"""The host's commands that change and list the dictionary."""

from typing import Any

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Keywords, command, keywords
from wordle_cli.cli.io.input import read_word_lists
from wordle_cli.cli.options.columns import (
    ColumnPairs,
    all_words_option,
    column_option,
    sheet_option,
)
from wordle_cli.cli.options.common import (
    BUILTIN_LENGTH,
    INPUT_FILE,
    encoding_option,
    language_option,
    non_script_option,
)
from wordle_cli.domain.alphabet import LANGUAGES, Alphabet, LanguageCode
from wordle_cli.domain.lists import WordList
from wordle_cli.domain.vocabulary import parse_difficulty, parse_number
from wordle_cli.errors import BadInput
from wordle_cli.library.arguments import check_import
from wordle_cli.views.league.words import (
    ImportedView,
    WordAddedView,
    WordListingView,
    WordsRemovedView,
)
from wordle_cli.views.view import View

_language_option = language_option(
    "The language of the words. It is saved, and can't change after the first round starts."
)


@command(dashes_in_arguments=True)  # So that -3 is a bad difficulty, not an unknown option.
@click.argument("word")
@click.argument("difficulty")
@click.option("--meaning", metavar="TEXT", help="What the word means. It is shown with the answer.")
@_language_option
def add_word(
    app: App, word: str, difficulty: str, meaning: str | None, language: LanguageCode | None
) -> View:
    """Add one answer to the dictionary.

    DIFFICULTY is the number of attempts that each player gets, from 1 to 100. The word can be drawn
    from the next round on. Add a word again to change its difficulty or its meaning. If you write
    the word with an article or an accent, players see that spelling with the answer.

    \b
    Examples:
      wordle add-word apple 4
      wordle add-word misty 6 --meaning "full of thin fog"
    """
    attempts = parse_number(difficulty)
    return WordAddedView(app.league.add_word(word, attempts, meaning=meaning, language=language))


@command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def remove_word(app: App, words: tuple[str, ...]) -> View:
    """Remove words from the dictionary.

    From the next round on, they are neither drawn nor accepted as guesses.

    \b
    Example:
      wordle remove-word apple maple
    """
    return WordsRemovedView(app.league.remove_word(*words))


def _alphabet(app: App, language: LanguageCode | None) -> Alphabet:
    return LANGUAGES[language] if language else app.snapshot.state.league.dictionary.alphabet


def _check_import(file: str | None, **options: Any) -> None:  # noqa: ANN401
    check_import(has_words=file is not None, **options)


@command()
@keywords(
    click.argument("file", required=False, type=INPUT_FILE),
    click.option("--builtin", is_flag=True, help="Import the built-in words instead of a file."),
    click.option(
        "--length",
        type=BUILTIN_LENGTH,
        multiple=True,
        metavar="4..8",
        help="With --builtin, the word length. Repeat it for more lengths. Default: 5.",
    ),
    click.option(
        "--guess-only", is_flag=True, help="Accept the words as guesses, but never as answers."
    ),
    click.option(
        "--replace",
        is_flag=True,
        help="Make these the only answers. The others become guess-only words, or are deleted if "
        "the language changes. A backup is made first.",
    ),
    check=_check_import,
)
@click.option("--difficulty", metavar="N", help="Allow N attempts at every word that is imported.")
@_language_option
@column_option("word", "meaning", "difficulty")
@sheet_option
@all_words_option
@non_script_option("--keep-going", is_flag=True, help="Skip bad lines, and import the rest.")
@encoding_option
def import_words(
    app: App,
    options: Keywords,
    difficulty: str | None,
    language: LanguageCode | None,
    columns: ColumnPairs,
    sheets: tuple[str, ...],
    all_words: bool,
    keep_going: bool,
    encoding: str,
) -> View:
    """Add a word list, or the built-in words, to the dictionary.

    FILE, or - for stdin, has one word on each line. A number after a word is its difficulty: the
    attempts that each player gets, which is 6 by default. FILE can also be a JSON array, many words
    on each line, or a table with columns named word, difficulty and meaning. A table is a CSV file,
    a Markdown table, an Excel workbook (.xlsx) or a JSON array of objects. If it has other headings
    or none, use --column. A word keeps its spelling, such as "el árbol" or "die Wolke, -n".

    You can play the words at once with `wordle practice --own-words`. The league uses them from its
    next round on.

    \b
    Examples:
      wordle import-words --builtin
      wordle import-words --builtin --length 4 --length 6
      wordle import-words spelling.csv --replace
      wordle import-words palabras.txt --language es
      wordle import-words unit3.csv --language de --column word=Deutsch
      wordle import-words term.xlsx --sheet "Week 2"
      wordle import-words animals.txt --all-words
      wordle import-words /usr/share/dict/words --guess-only --keep-going
    """
    attempts = None if difficulty is None else parse_difficulty(difficulty)
    options, found = dict(options), None
    file = options.pop("file")
    if (columns or sheets or all_words) and file is None:
        raise click.UsageError("--column, --sheet and --all-words work only with a FILE.")
    if file is not None:
        [found] = read_word_lists(
            [file],
            encoding,
            ignore_difficulties=options["guess_only"] or attempts is not None,
            keep_going=keep_going,
            alphabet=_alphabet(app, language),
            columns=columns,
            sheets=sheets,
            all_words=all_words,
        )
        if options["replace"] and not found.words:
            raise BadInput(f"{file} has no words, so --replace would leave no answer.")
    imported = app.league.import_words(
        found.words if found else None,
        difficulty=attempts,
        meanings=found.meanings if found else None,
        spellings=found.spellings if found else None,
        language=language,
        **options,
    )
    return ImportedView(imported, found or WordList())


@command()
def words(app: App) -> View:
    """List the words in the dictionary.

    Each word has its difficulty. It is marked as waiting if a change to it takes effect in the next
    round. The built-in words are counted, but not listed.

    \b
    Example:
      wordle words
    """
    return WordListingView(app.league_to_read().words())
