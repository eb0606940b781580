"""Running a command line. This is the one place where errors become exit statuses."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.group import wordle
from wordle_cli.cli.output import OutputClosed, prepare_streams, silence, write
from wordle_cli.errors import MalformedScript, Refusal, SessionError, WordleError

DONE, REFUSED, BAD_USAGE, BAD_SESSION, INTERRUPTED = 0, 1, 2, 3, 130


def run(args: Sequence[str]) -> int:
    prepare_streams()
    app = App()
    status = _run(app, args)
    app.printer.tell_notices()
    return status


def _run(app: App, args: Sequence[str]) -> int:
    try:
        return wordle.main(args, "wordle", standalone_mode=False, obj=app) or DONE
    except WordleError as error:
        with suppress(OutputClosed, OSError):
            app.printer.show_error(error)
        if isinstance(error, SessionError):
            return BAD_SESSION
        return REFUSED if isinstance(error, Refusal) else BAD_USAGE
    except click.ClickException as error:
        with suppress(OSError):
            error.show()
        return BAD_USAGE
    except MalformedScript:
        return BAD_USAGE
    except click.Abort:
        return INTERRUPTED
    except OutputClosed:
        return DONE  # The work is saved before it is shown.
    except SystemExit:  # Click's own: after a completion, or when help meets a closed pipe.
        if "_WORDLE_COMPLETE" in os.environ:
            raise
        return DONE
    except OSError as error:
        silence(sys.stdout)
        write(sys.stderr, f"Input or output failed: {error.strerror}. What was saved is kept.\n")
        return BAD_USAGE
