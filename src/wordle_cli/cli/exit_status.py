"""The one place where errors become exit statuses."""

import sys
from collections.abc import Callable
from contextlib import suppress

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.io.output import OutputClosed, is_terminal, write
from wordle_cli.domain.wording import printable
from wordle_cli.errors import MalformedScript, Refusal, SessionError, WordleError

DONE, REFUSED, BAD_USAGE, BAD_SESSION, INTERRUPTED = 0, 1, 2, 3, 130


def status_of(app: App, action: Callable[[], None]) -> int:
    """Run the action, show any error and the notices, and return the exit status."""
    try:
        status = _run(app, action)
        app.printer.show_notices()
    except KeyboardInterrupt:
        # Write nothing more to a pipe. If its reader has stopped, the write would never end.
        if is_terminal(sys.stderr):
            write(sys.stderr, "\n")
            app.printer.show_notices()
        return INTERRUPTED
    return status


def _run(app: App, action: Callable[[], None]) -> int:
    try:
        action()
    except click.exceptions.Exit as exit:  # As after --help or --version.
        return exit.exit_code
    except WordleError as error:
        with suppress(OutputClosed, OSError):
            app.printer.show_error(error)
        if isinstance(error, SessionError):
            return BAD_SESSION
        return REFUSED if isinstance(error, Refusal) else BAD_USAGE
    except click.ClickException as error:
        _show_usage_error(app, error)
        return BAD_USAGE
    except MalformedScript:
        return BAD_USAGE  # The script's runner has already explained each line.
    except OutputClosed:
        return DONE  # Nothing is lost, because a change is saved before it is shown.
    except OSError as error:
        write(sys.stderr, f"Input or output failed: {error.strerror}. What was saved is kept.\n")
        return BAD_USAGE
    except MemoryError:
        write(sys.stderr, "There is not enough memory for that. What was saved is kept.\n")
        return BAD_USAGE
    return DONE


def _show_usage_error(app: App, error: click.ClickException) -> None:
    """The message may repeat an argument, so escape anything that could control a terminal."""
    message = printable(app.settings.advice(error.format_message()))
    click.UsageError(message, getattr(error, "ctx", None)).show()
