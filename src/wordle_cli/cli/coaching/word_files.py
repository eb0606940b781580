"""The options that tell `solve` which words its game has."""

from typing import NamedTuple

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import bundle
from wordle_cli.cli.io.input import read_words
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option
from wordle_cli.domain.alphabet import MAX_LETTERS
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.solving import builtin_words
from wordle_cli.views.notices import left_out


class WordFiles(NamedTuple):
    """The words of each file that was given. They are all of one length."""

    length: int | None  # If a file or an option settles it.
    answers: list[str] | None
    guesses: list[str] | None
    against: list[str] | None
    took_stdin: bool

    def vocabulary(self, lexicon: BuiltinLexicon, length: int) -> Vocabulary:
        """The built-in words stand in for a missing list, but never add to one's own answers."""
        if self.answers:
            return Vocabulary(self.answers, self.guesses or self.answers)
        builtin = builtin_words(lexicon, length)
        return Vocabulary(builtin.answers, self.guesses or builtin.guesses)


def _word_files(
    app: App,
    answers: str | None,
    guesses: str | None,
    against: str | None,
    length: int | None,
    keep_going: bool,
    encoding: str,
) -> WordFiles:
    paths = (answers, guesses, against)
    if paths.count("-") > 1:
        raise click.UsageError("Only one list can come from stdin.")
    lists: dict[str | None, list[str]] = {}
    letters = length
    for path in paths:
        if path is not None:
            found = read_words(path, encoding, ignore_difficulties=True, keep_going=keep_going)
            app.printer.add_notice(left_out(path, found.header, found.skipped))
            lists[path] = [word for word in found.words if length in (None, len(word))]
            if not lists[path]:
                kind = f"words of {count(length, 'letter')}" if length else "words"
                raise BadInput(f"{path} has no {kind}. Give a list with one word on each line.")
            letters = letters or len(lists[path][0])
            _require_length(letters, lists[path], path)
    return WordFiles(
        letters, lists.get(answers), lists.get(guesses), lists.get(against), "-" in paths
    )


def _require_length(letters: int, words: list[str], path: str) -> None:
    for word in words:
        if len(word) != letters:
            raise BadInput(
                f"{word} in {path} does not have {count(letters, 'letter')}. "
                "Give words of one length only, or pick one with --length."
            )


word_file_options = bundle(
    "files",
    _word_files,
    click.option(
        "--answers", type=INPUT_FILE, metavar="FILE", help="The only answers, all equally likely."
    ),
    click.option(
        "--guesses", type=INPUT_FILE, metavar="FILE", help="The other words to guess with."
    ),
    click.option(
        "--against",
        type=INPUT_FILE,
        metavar="FILE",
        help="With --all, play these words by taking the advice, without having seen them.",
    ),
    click.option(
        "--length",
        type=click.IntRange(1, MAX_LETTERS),
        metavar="N",
        help="Take the words of N letters, built in or from a mixed list.",
    ),
    click.option("--keep-going", is_flag=True, help="Skip a list's bad lines and use the rest."),
    encoding_option,
)
