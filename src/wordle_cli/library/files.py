"""How the library reports a file that can't be used."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordle_cli.errors import BadInput, UnusableFile
from wordle_cli.readers.unclear import UnclearFile


@contextmanager
def bad_input_as_value_error() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        text = error.with_arguments if isinstance(error, UnclearFile) else error.detail
        raise UnusableFile(text) from error
