"""Running a command line. This is the one place where errors become exit statuses."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.group import wordle
from wordle_cli.cli.io.output import OutputClosed, is_terminal, write
from wordle_cli.errors import MalformedScript, Refusal, SessionError, WordleError

DONE, REFUSED, BAD_USAGE, BAD_SESSION, INTERRUPTED = 0, 1, 2, 3, 130


def run(args: Sequence[str]) -> int:
    app = App()
    try:
        status = _run(app, args)
        app.printer.show_notices()
    except KeyboardInterrupt:
        if is_terminal(sys.stderr):  # A pipe gets nothing more, since its reader may have stalled.
            write(sys.stderr, "\n")
            app.printer.show_notices()
        return INTERRUPTED
    return status


def _run(app: App, args: Sequence[str]) -> int:
    try:
        _invoke(app, args)
    except WordleError as error:
        with suppress(OutputClosed, OSError):
            app.printer.show_error(error)
        if isinstance(error, SessionError):
            return BAD_SESSION
        return REFUSED if isinstance(error, Refusal) else BAD_USAGE
    except click.ClickException as error:
        error.show()
        return BAD_USAGE
    except MalformedScript:
        return BAD_USAGE
    except OutputClosed:
        return DONE  # The work is saved before it is shown.
    except OSError as error:
        write(sys.stderr, f"Input or output failed: {error.strerror}. What was saved is kept.\n")
        return BAD_USAGE
    except MemoryError:
        write(sys.stderr, "There is not enough memory for that. What was saved is kept.\n")
        return BAD_USAGE
    return DONE


def _invoke(app: App, args: Sequence[str]) -> None:
    """Click's `main` serves only for completion, since it writes to stderr after any Ctrl-C."""
    if os.environ.get("_WORDLE_COMPLETE"):
        import_module("wordle_cli.cli.completion")  # It replaces Click's own for bash.
        wordle.main(args, "wordle", obj=app)
    with (
        suppress(click.exceptions.Exit),  # After --help or --version.
        wordle.make_context("wordle", list(args), obj=app) as context,
    ):
        wordle.invoke(context)
