"""How long work tells of its progress, without knowing who watches."""

from collections.abc import Callable

Progress = Callable[[int, int], None]  # Takes the work done and the work in all.


def silent(done: int, total: int) -> None:
    """The progress that nobody watches."""
