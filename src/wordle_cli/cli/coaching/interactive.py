"""`solve --interactive`, which reads one clue on each line and gives advice after each."""

import sys
from collections.abc import Callable, Sequence

import click

from wordle_cli.cli.io.input import typed_lines
from wordle_cli.cli.io.output import is_terminal, reader_needed_after, write
from wordle_cli.cli.printer import Printer
from wordle_cli.domain.alphabet import Alphabet
from wordle_cli.domain.hints import Row
from wordle_cli.errors import BadInput, InvalidOptions, Refusal
from wordle_cli.readers.clues import read_clue
from wordle_cli.solver.solution import Solution
from wordle_cli.views.advice import SolutionView, interactive_help

_UNDO = ("undo", "u", "back")
_QUIT = ("quit", "q", "exit")
_HELP = ("help", "?")


class InteractiveSolver:
    """Keeps the clues that the user has typed so far. A bad line leaves them as they were."""

    def __init__(
        self,
        printer: Printer,
        advise: Callable[[Sequence[Row]], Solution],
        clues: Sequence[Row],
        alphabet: Alphabet,
    ) -> None:
        self._alphabet = alphabet
        self._printer = printer
        self._advise = advise
        self._at_terminal = is_terminal(sys.stdin)
        self._solution = advise(clues)

    def run(self) -> None:
        """Read lines until the user quits, the input ends, or a game at a terminal is solved."""
        self._printer.show(SolutionView(self._solution))
        if self._at_terminal:
            self._printer.show_on_stderr(interactive_help(self._solution))
        self._prompt()
        for number, line in typed_lines(blank_too=True):
            request = line.strip().lower()
            if request in _QUIT:
                return
            if request:
                with reader_needed_after(number):
                    self._reply(request, line)
            if self._solution.is_solved and self._at_terminal:
                return
            self._prompt()

    def _reply(self, request: str, line: str) -> None:
        if request in _HELP:
            self._printer.show_on_stderr(interactive_help(self._solution))
            return
        try:
            self._solution = self._advise(self._clues_after(request, line))
        except (BadInput, Refusal) as error:
            self._printer.show_error(error)
        except InvalidOptions as error:
            self._printer.show_error(BadInput(error.with_flags()))
        except click.UsageError as error:
            self._printer.show_error(BadInput(error.message))
        else:
            self._printer.show(SolutionView(self._solution))

    def _clues_after(self, request: str, line: str) -> Sequence[Row]:
        clues = self._solution.clues
        if request not in _UNDO:
            return [*clues, read_clue(line, self._solution.best[0].word, self._alphabet)]
        if not clues:
            raise BadInput("There is no clue to take back.")
        return clues[:-1]

    def _prompt(self) -> None:
        if self._at_terminal:
            write(sys.stderr, f"\nClue {len(self._solution.clues) + 1}: ")
