"""The `solve` command: advice on any Wordle, all at once or one clue at a time."""

import sys
from collections.abc import Callable, Sequence

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.coach.word_files import WordFiles, word_file_options
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import typed_lines
from wordle_cli.cli.io.output import is_terminal, progress_bar, reader_needed_after, write
from wordle_cli.cli.options.common import (
    attempts_option,
    mode_options,
)
from wordle_cli.cli.printer import Printer
from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.hints import Row
from wordle_cli.errors import BadInput, InvalidOptions, Refusal
from wordle_cli.library.coach import solving
from wordle_cli.library.coach.solver_options import SolverOptions
from wordle_cli.readers.clues import read_clue, read_clues
from wordle_cli.views.coach.advice import SolutionView, SolverGamesView, interactive_help
from wordle_cli.views.view import View

_UNDO = ("undo", "u", "back")
_TRY = "try"
_QUIT = ("quit", "q", "exit")
_HELP = ("help", "?")


def _read_clues(texts: Sequence[str], alphabet: Alphabet) -> list[Row]:
    try:
        return read_clues(texts, alphabet)
    except BadInput as error:
        raise click.BadParameter(error.detail, param_hint="'[GUESS=HINTS]...'") from None


@command()
@click.argument("texts", metavar="[GUESS=HINTS]...", nargs=-1)
@click.option(
    "-i",
    "--interactive",
    is_flag=True,
    help="Type one clue on each line, and get advice after each.",
)
@click.option(
    "--try",
    "tried",
    multiple=True,
    metavar="WORD",
    help="Rate your own idea for the next guess. Repeat it to compare several words.",
)
@mode_options("Suggest only guesses that hard mode accepts. Default: your hard setting.")
@attempts_option
@click.option(
    "--all", "play_all", is_flag=True, help="Play a game for every answer, and count the guesses."
)
@click.option("--first", metavar="WORD", help="With --all, use this word as the first guess.")
@word_file_options
def solve(
    app: App,
    *,
    texts: Sequence[str],
    interactive: bool,
    tried: Sequence[str],
    mode: HardModeChoice,
    attempts: int | None,
    play_all: bool,
    first: str | None,
    files: WordFiles,
) -> View | None:
    """List the words that fit, and the best next guesses.

    It helps with any Wordle. Give each guess, then a space or =, and then a hint for each letter:
    G for green, Y for yellow and B for black or grey. You can also write the hints as C, P and I,
    as 2, 1 and 0, or as coloured squares.

    \b
    Examples:
      wordle solve crane bybbb skirt gyggb
      wordle solve CRANE=BYBBG --hard-rule times
      wordle solve crane bybbb --try moist --try third
      wordle solve --try adieu --try stare
      wordle solve -i
      wordle solve --answers palabras.txt --language es señor bybbg
      wordle solve --all --first SALET
    """
    clues = _read_clues(texts, files.alphabet)
    if play_all and (clues or interactive):
        raise click.UsageError("--all plays whole games, so it takes no GUESS=HINTS or -i.")
    if play_all and tried:
        raise click.UsageError("--all plays whole games, so give its first guess with --first.")
    if not play_all and (first is not None or files.against):
        raise click.UsageError(
            f"{'--against' if files.against else '--first'} works only with --all."
        )
    if interactive and files.took_stdin:
        raise click.UsageError("-i reads its clues from stdin, so give the words in a file.")
    options = files.options | SolverOptions(
        hard_rule=mode.rule, attempts=attempts or CLASSIC_ATTEMPTS
    )
    if play_all:
        with progress_bar("Searching") as bar:
            games = solving.solve_all(
                first=first, against=files.against, on_progress=bar, **options
            )
        return SolverGamesView(games)

    def advise(clues: Sequence[Row], tried: Sequence[str]) -> SolutionView:
        with progress_bar("Searching") as bar:
            return SolutionView(solving.solve(clues, tried=tried, on_progress=bar, **options))

    advice = advise(clues, tried)
    if not interactive:
        return advice
    InteractiveSolver(app.printer, advise, advice, files.alphabet).run()
    return None


class InteractiveSolver:
    """Keeps the clues that the user has typed so far. A bad line leaves them as they were."""

    def __init__(
        self,
        printer: Printer,
        advise: Callable[[Sequence[Row], Sequence[str]], SolutionView],
        advice: SolutionView,
        alphabet: Alphabet,
    ) -> None:
        self._alphabet = alphabet
        self._printer = printer
        self._advise = advise
        self._at_terminal = is_terminal(sys.stdin)
        self._advice = advice

    def run(self) -> None:
        """Read lines until the user quits, the input ends, or a game at a terminal is solved."""
        self._printer.show(self._advice)
        if self._at_terminal:
            self._printer.show_on_stderr(interactive_help(self._advice.report))
        self._prompt()
        for number, line in typed_lines(blank_too=True):
            request = line.strip().lower()
            if request in _QUIT:
                return
            if request:
                with reader_needed_after(number):
                    self._reply(request, line)
            if self._advice.report.is_solved and self._at_terminal:
                return
            self._prompt()

    def _reply(self, request: str, line: str) -> None:
        if request in _HELP:
            self._printer.show_on_stderr(interactive_help(self._advice.report))
            return
        try:
            self._advice = self._advice_after(request, line)
        except (BadInput, Refusal) as error:
            self._printer.show_error(error)
        except InvalidOptions as error:
            self._printer.show_error(BadInput(error.with_flags()))
        else:
            self._printer.show(self._advice)

    def _advice_after(self, request: str, line: str) -> SolutionView:
        clues = self._advice.report.clues
        if request in _UNDO:
            if not clues:
                raise BadInput("There is no clue to take back.")
            return self._advise(clues[:-1], ())
        try:
            clue = read_clue(line, self._advice.report.best[0].word, self._alphabet)
        except BadInput:  # A clue comes first, because TRY is a guess in a game of three letters.
            first, *words = line.split()
            if first.lower() != _TRY:
                raise
            if not words:
                raise BadInput(f"After {_TRY}, type the word that you want to rate.") from None
            return self._advise(clues, words)
        return self._advise([*clues, clue], ())

    def _prompt(self) -> None:
        if self._at_terminal:
            write(sys.stderr, f"\nClue {len(self._advice.report.clues) + 1}: ")
