"""Wordle for the terminal, and a Python library with all that the command can do.

    >>> from wordle_cli import League, SoloPlayer, solve, tally

`__all__` has the public names, which library/public.py lists and docs/library.md describes. All
modules inside this package are internal, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.1.0"

if TYPE_CHECKING:
    from wordle_cli.library.public import *  # noqa: F403
else:
    # Every command runs this file as it starts, so the library is loaded only when it is used.
    def __getattr__(name: str) -> object:
        public = import_module("wordle_cli.library.public")
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(public, name)

    def __dir__() -> list[str]:
        return [*globals(), *__getattr__("__all__")]
