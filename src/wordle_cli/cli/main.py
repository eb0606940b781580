"""Running a command line."""

import os
from collections.abc import Sequence
from importlib import import_module

from wordle_cli.cli.app import App
from wordle_cli.cli.exit_status import status_of
from wordle_cli.cli.group import wordle


def run(args: Sequence[str]) -> int:
    """Run the command line, and return its exit status."""
    app = App()
    return status_of(app, lambda: _invoke(app, args))


def _invoke(app: App, args: Sequence[str]) -> None:
    """Run the command without Click's `main`, which always writes to stderr after Ctrl-C."""
    if os.environ.get("_WORDLE_COMPLETE"):
        import_module("wordle_cli.cli.completion")  # Importing it registers our bash class.
        wordle.main(args, "wordle", obj=app)  # This prints the completions, and exits.
    with wordle.make_context("wordle", list(args), obj=app) as context:
        wordle.invoke(context)
