"""Advice on any Wordle."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.coaching.conversation import Conversation
from wordle_cli.cli.coaching.word_files import WordFiles, word_file_options
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import attempts_option, hard_options
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.library.solving import Rules, opening
from wordle_cli.readers.clues import read_clue
from wordle_cli.solver.reports import AllGames, Solution
from wordle_cli.solver.solver import Solver
from wordle_cli.views.advice import AllGamesView, SolutionView
from wordle_cli.views.view import View


class Coach:
    """The solver for the words that were given, or for the built-in ones as long as the clues."""

    def __init__(self, app: App, files: WordFiles, rules: Rules) -> None:
        self._files = files
        self._opening = cache(
            lambda length: opening(app.lexicon, files.vocabulary(app.lexicon, length), rules)
        )

    def advise(self, clues: Sequence[Row]) -> Solution:
        length = self._files.length or (len(clues[0].word) if clues else CLASSIC_LENGTH)
        for clue in clues:
            if len(clue.word) != length:
                letters = count(length, "letter")
                raise click.UsageError(f"{clue.word} does not have the answers' {letters}.")
        with self._solver(length) as solver:
            return solver.advise(clues)

    def play_all(self, first: str | None) -> AllGames:
        with self._solver(self._files.length or CLASSIC_LENGTH) as solver:
            if self._files.against:
                return solver.play_against(self._files.against, first)
            return solver.play_all(first)

    @contextmanager
    def _solver(self, length: int) -> Iterator[Solver]:
        with progress_bar("Searching") as progress:
            yield Solver(*self._opening(length), progress)


def _clues(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[Row]:
    try:
        return list(map(read_clue, texts))
    except BadInput as error:
        raise click.BadParameter(error.detail) from None


@command()
@click.argument("clues", metavar="[GUESS=HINTS]...", nargs=-1, callback=_clues)
@click.option("-i", "--interactive", is_flag=True, help="Take a clue a line, and answer each.")
@hard_options("Suggest only guesses that hard mode accepts.")
@attempts_option
@click.option("--all", "play_all", is_flag=True, help="Play every answer to its end.")
@click.option("--first", metavar="WORD", help="With --all, open with this word.")
@word_file_options
def solve(
    app: App,
    clues: list[Row],
    interactive: bool,
    hard: HardRule | None,
    attempts: int | None,
    play_all: bool,
    first: str | None,
    files: WordFiles,
) -> View | None:
    """List the words that fit, and the best next guesses.

    It helps with any Wordle. Write the hints for the right place, another place and an incorrect
    letter as C, P and I; as G, Y and B; as 2, 1 and 0; or as squares.

    \b
    Examples:
      wordle solve CRANE=IPIII SKIRT=CPCCI
      wordle solve crane:bybbg --hard-rule times
      wordle solve -i
      wordle solve --all --first SALET
    """
    if play_all and (clues or interactive):
        raise click.UsageError("--all plays from the start, so it takes no GUESS=HINTS or -i.")
    if not play_all and (first is not None or files.against):
        raise click.UsageError(f"{'--against' if files.against else '--first'} goes with --all.")
    if interactive and files.took_stdin:
        raise click.UsageError("-i reads its clues from stdin, so give the words in a file.")
    exact = files.answers is not None or (play_all and files.against is None)
    coach = Coach(app, files, Rules(hard, attempts or CLASSIC_ATTEMPTS, exact))
    if play_all:
        return AllGamesView(coach.play_all(first))
    if not interactive:
        return SolutionView(coach.advise(clues))
    Conversation(app.printer, coach.advise, clues).hold()
    return None
