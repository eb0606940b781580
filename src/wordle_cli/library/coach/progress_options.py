"""The options of `progress`. They are apart from it, because the solver is slow to import."""

from typing import TypedDict

from wordle_cli.domain.interfaces import ProgressCallback


class ProgressOptions(TypedDict, total=False):
    """The keyword arguments that say which games to review, and how."""

    last: int
    on_progress: ProgressCallback
