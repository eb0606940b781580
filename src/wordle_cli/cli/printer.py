"""Showing things in the chosen format: results on stdout, and talk on stderr."""

import sys

from wordle_cli.cli.io.output import progress_bars_enabled, write
from wordle_cli.cli.settings import Settings
from wordle_cli.errors import WordleError
from wordle_cli.views.blocks import Block, Blocks
from wordle_cli.views.formats import format_named
from wordle_cli.views.view import View


class Printer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._notices: list[Block] = []
        self.format = self.plain = format_named("plain", settings)

    def choose_format(self) -> None:
        """Until this has worked, an error about the settings themselves comes out as plain."""
        self.format = format_named(self._settings.format, self._settings)
        progress_bars_enabled.set(self.format.redraws)

    def show(self, view: View) -> None:
        write(sys.stdout, self.format.result(view))
        write(sys.stderr, self.format.stderr(view))

    def show_on_stderr(self, blocks: Blocks) -> None:
        write(sys.stderr, self.format.render(blocks))

    def show_error(self, error: WordleError) -> None:
        from wordle_cli.views.errors import ErrorView  # Only a failure pays for this import.

        if self.format.errors_are_results:
            self._notices.clear()  # The object is the whole answer.
            self.show(ErrorView(error))
        else:
            self.show_on_stderr(ErrorView(error).in_full())

    def add_notice(self, notice: Blocks) -> None:
        """It waits, since scripts take the first line of stderr for a refusal's message."""
        self._notices += notice

    def show_notices(self) -> None:
        notices, self._notices = self._notices, []
        self.show_on_stderr(notices)
