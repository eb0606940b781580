"""The options of `solve` that read lists of words."""

from typing import NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.io.input import read_word_lists
from wordle_cli.cli.options.columns import all_words_option, sheet_option
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option, language_option
from wordle_cli.domain.alphabet import MAX_LETTERS, Alphabet, LanguageCode
from wordle_cli.library.coach.solver_options import GameToSolve, SolverOptions
from wordle_cli.views.files import left_out


class WordFiles(NamedTuple):
    """The words of the files that were given as options."""

    options: SolverOptions
    alphabet: Alphabet
    against: list[str] | None
    took_stdin: bool


def _read_word_files(
    app: App,
    *,
    answers: str | None,
    guesses: str | None,
    against: str | None,
    length: int | None,
    language: LanguageCode | None,
    all_words: bool,
    sheets: tuple[str, ...],
    keep_going: bool,
    encoding: str,
) -> WordFiles:
    paths = (answers, guesses, against)
    if paths.count("-") > 1:
        raise click.UsageError("Only one list can come from stdin.")
    game = GameToSolve(length=length, language=language)
    given = list(dict.fromkeys(path for path in paths if path is not None))
    if (all_words or sheets) and not given:
        raise click.UsageError("--all-words and --sheet work only with a FILE of words.")
    lists = read_word_lists(
        given,
        encoding,
        ignore_difficulties=True,
        keep_going=keep_going,
        alphabet=game.alphabet,
        sheets=sheets,
        all_words=all_words,
    )
    found = dict(zip(given, lists, strict=True))
    for path, word_list in found.items():
        app.printer.add_notice(left_out(path, word_list))

    def read(path: str | None) -> list[str] | None:
        return None if path is None else game.select(path, found[path].words)

    options = SolverOptions(
        answers=read(answers), guesses=read(guesses), length=length, language=language
    )
    return WordFiles(options, game.alphabet, read(against), took_stdin="-" in paths)


word_file_options = bundle(
    "files",
    _read_word_files,
    click.option(
        "--answers",
        type=INPUT_FILE,
        metavar="FILE",
        help="A list of the possible answers, to use instead of the built-in words.",
    ),
    click.option(
        "--guesses",
        type=INPUT_FILE,
        metavar="FILE",
        help="A list of the other words that may be guessed.",
    ),
    click.option(
        "--against",
        type=INPUT_FILE,
        metavar="FILE",
        help="With --all, test the advice on these answers, without showing them to the solver.",
    ),
    click.option(
        "--length",
        type=click.IntRange(1, MAX_LETTERS),
        metavar="N",
        help="Word length. Default: the length of the clues or the lists, or else 5.",
    ),
    language_option("The language of --answers, if it is not English."),
    all_words_option,
    sheet_option,
    click.option("--keep-going", is_flag=True, help="Skip a list's bad lines and use the rest."),
    encoding_option,
)
