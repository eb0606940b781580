"""Writing in the chosen format: results go to stdout, and messages go to stderr."""

import sys

from wordle_cli.cli.io.output import progress_bars_enabled, write
from wordle_cli.cli.settings import Settings
from wordle_cli.errors import WordleError
from wordle_cli.views.blocks import Block, Blocks, Message
from wordle_cli.views.formats import format_named
from wordle_cli.views.view import View


class Printer:
    """Shows views, errors and notices.

    A notice waits until the command has replied. Scripts read the first line of stderr as the
    message of a refusal, so nothing may come before that.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._notices: list[Block] = []
        self._warnings: list[Block] = []
        self._warnings_given: set[str] = set()
        self.format = self.plain = format_named("plain", settings)

    def choose_format(self) -> None:
        """Switch from plain to the user's format. An error in the settings is shown as plain."""
        self.format = format_named(self._settings.format, self._settings)
        progress_bars_enabled.set(self.format.redraws)

    def show(self, view: View) -> None:
        as_plain = view.is_for_a_file and not self.format.errors_are_results
        format = self.plain if as_plain else self.format
        write(sys.stdout, format.result(view))
        write(sys.stderr, format.stderr(view))

    def show_on_stderr(self, blocks: Blocks) -> None:
        write(sys.stderr, self.format.render(blocks))

    def show_error(self, error: WordleError) -> None:
        from wordle_cli.views.errors import ErrorView  # Only a failure pays for this import.

        view = ErrorView(error, self._settings.advice)
        if self.format.errors_are_results:
            self._notices.clear()  # They were about a reply that will not be given.
            self.show(view)
        else:
            self.show_on_stderr(view.in_full())

    def add_notice(self, notice: Blocks) -> None:
        """Keep a remark about the reply, to show after it."""
        self._notices += notice

    def add_advice(self, advice: Blocks) -> None:
        """Keep a notice that only a person needs. A program that reads JSON does not get it."""
        if not self.format.errors_are_results:
            self.add_notice(advice)

    def warn_once(self, warning: str) -> None:
        """Keep a warning to show after any reply or error. A long game does not repeat it."""
        if warning not in self._warnings_given:
            self._warnings_given.add(warning)
            self._warnings.append(Message(self._settings.advice(warning), "warning"))

    def show_notices(self) -> None:
        """Show the notices and warnings that are waiting."""
        waiting = self._notices + self._warnings
        self._notices, self._warnings = [], []
        self.show_on_stderr(waiting)
