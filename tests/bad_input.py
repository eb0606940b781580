"""Expecting a file to be refused, in the words that the command uses."""

import re
from contextlib import contextmanager

import pytest

from wordle_cli.errors import BadInput


@contextmanager
def bad_input(match):
    with pytest.raises(BadInput) as caught:
        yield caught
    assert re.search(match, caught.value.detail)
